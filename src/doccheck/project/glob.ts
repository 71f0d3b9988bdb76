import picomatch from 'picomatch/posix.js'

const MAX_EXPANSIONS = 64
const MAX_WILDCARDS = 6
const MAX_WILDCARDS_IN_NAME = 3

/** `a/{b,c}` as `a/b` and `a/c`. */
export function expandBraces(pattern: string): string[] {
  let patterns = [pattern]
  for (;;) {
    const expanded = patterns.flatMap(expandFirst)
    if (expanded.length === patterns.length || expanded.length > MAX_EXPANSIONS) return patterns
    patterns = expanded
  }
}

function expandFirst(pattern: string): string[] {
  const braces = /\{([^{},]*,[^{}]*)\}/.exec(pattern)
  return braces?.[1]?.split(',').map(choice => pattern.replace(braces[0], () => choice.trim())) ?? [pattern]
}

/** Globs become regular expressions, where each wildcard multiplies the time that a failing match can take. */
export function isTooWild(glob: string): boolean {
  const count = (text: string) => text.match(/\*+/g)?.length ?? 0
  return glob.length > 1000 || count(glob) > MAX_WILDCARDS || glob.split('/').some(name => count(name) > MAX_WILDCARDS_IN_NAME)
}

/** Matches whole paths, or with `anywhere` their last segments. A glob that is too wild matches nothing. */
export function globToRegExp(glob: string, anywhere = false): RegExp {
  if (glob === '' || isTooWild(glob)) return /(?!)/
  // Parentheses are part of many folder names, and picomatch would read them as a group.
  const escaped = glob.replaceAll(/[()|+\\"]/g, String.raw`\$&`)
  return picomatch.makeRe(anywhere ? `**/${escaped}` : escaped, { dot: true, nobrace: true, noextglob: true, nonegate: true })
}
