import { globToRegExp } from './glob.ts'

export interface IgnoreRule {
  /** The folder of the file that holds the rule, with a trailing slash unless it is the root. */
  prefix: string
  pattern: RegExp
  negated: boolean
  foldersOnly: boolean
}

export function parseIgnoreRules(text: string, folder: string): IgnoreRule[] {
  const lines = text.split('\n').map(line => line.trim())
  return lines
    .filter(line => line !== '' && !line.startsWith('#'))
    .map(line => {
      const glob = line.replace(/^!/, '').replace(/\/$/, '')
      return {
        prefix: folder && `${folder}/`,
        pattern: globToRegExp(glob.replace(/^\//, ''), !glob.includes('/')),
        negated: line.startsWith('!'),
        foldersOnly: line.endsWith('/'),
      }
    })
}

/** `rules` are those of the folders above `path`, outermost first. The last that matches decides. */
export function isIgnoredBy(rules: readonly IgnoreRule[], path: string, isFolder: boolean): boolean {
  const rule = rules.findLast(({ prefix, pattern, foldersOnly }) => (isFolder || !foldersOnly) && pattern.test(path.slice(prefix.length)))
  return rule !== undefined && !rule.negated
}
