/** From the name that a caller gave to the pages or parts that it can mean: exact forms first, then fragments. */
import { nameOf, shortTitle, slug, spellOutSigns, type Leaf } from '../map/page.ts'
import { linkTarget } from '../map/rows.ts'

export function selectPages<File extends { path: string; title?: string }>(files: readonly File[], given: string): File[] {
  const wanted = given
    .replaceAll('\\', '/')
    .replace(/^(?:.*\/)?docs\/features\/|^\.\//i, '')
    .replace(/\/$/, '')
  const fold = (path: string) => path.normalize().toLowerCase().replace(/\.md$/, '')
  const folded = fold(wanted)
  const words = slug(folded)
  const asLink = linkTarget('.', wanted)
  return firstMatches(files, [
    ({ path }) => path === wanted,
    ({ path }) => path === asLink || fold(path) === folded,
    ({ path }) => fold(nameOf(path)) === folded || fold(path) === `${folded}/readme`,
    ({ path, title = '' }) => words !== '' && [nameOf(path), shortTitle(title)].some(name => slug(name) === words),
    ({ path, title = '' }) => words !== '' && [fold(path), title].some(name => slug(name).includes(words)),
  ])
}

export function selectParts(leaves: readonly Leaf[], given: string): Leaf[] {
  const wanted = given.replace(/^#+\s*/, '')
  const loose = (text: string) => slug(spellOutSigns(text)).replaceAll('-and-', '-')
  const words = loose(wanted)
  return firstMatches(leaves, [
    ({ part }) => part.id === wanted,
    ({ part }) => part.title.toLowerCase() === wanted.toLowerCase(),
    ({ part }) => words !== '' && loose(part.id) === words,
    ({ part }) => (words === '' ? part.title.includes(wanted) : loose(part.title).includes(words)),
  ])
}

function firstMatches<Item>(items: readonly Item[], tests: ((item: Item) => boolean)[]): Item[] {
  for (const test of tests) {
    const matches = items.filter(test)
    if (matches.length > 0) return matches
  }
  return []
}
