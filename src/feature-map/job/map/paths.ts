/** What a page means by a path. */
import { upFrom, type CheckedMention } from '../../../doccheck/index.ts'

export function isPath({ kind }: CheckedMention): boolean {
  return ['path', 'glob', 'link', 'pointer', 'tree'].includes(kind)
}

/** Of several files with one name, a page means those nearest to its other paths. */
export function narrowAmbiguous(mentions: CheckedMention[]): CheckedMention[] {
  const home = new Set(mentions.flatMap(({ paths: [only, other] }) => (only === undefined || other ? [] : upFrom(only))))
  const nearness = (file: string) => upFrom(file).find(folder => home.has(folder))?.length ?? 0
  return mentions.map(mention => {
    if (mention.paths.length < 2 || /[*{]/.test(mention.ref)) return mention
    const nearest = mention.paths.reduce((max, file) => Math.max(max, nearness(file)), 0)
    return { ...mention, paths: mention.paths.filter(file => nearness(file) === nearest) }
  })
}

/** A top folder such as `src` is too broad to be one feature's. */
export function isGenericFolder(folder: string): boolean {
  return /^(?:\.|src|source|lib|app|test|spec|doc|package|crate|module|internal|pkg|cmd|script)s?$/i.test(folder)
}
