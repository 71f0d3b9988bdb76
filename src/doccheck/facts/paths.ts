/** Resolves a path as a reader would: from the document, from the root, then wherever in the project it fits. */
import { listSome } from '../../core/reply.ts'
import { nearestName } from '../../core/nearest.ts'
import { namesFolder } from '../extract/excuses.ts'
import type { PathMention } from '../extract/mentions.ts'
import { BLANK, hasBlank, parseReference, shapeOf, toReference, type Confidence, type Reference } from '../extract/reference.ts'
import { found, unknown, worstOf, type Claim, type Lookup } from '../lookup.ts'
import { expandBraces, isTooWild } from '../project/glob.ts'
import { isOutside, isSample, nameOf, parentOf, resolveFrom, stemOf, upFrom } from '../project/paths.ts'
import type { Project, Scope } from '../project/project.ts'

const MAX_PATHS = 200
const MAX_SIBLINGS = 30
const MAX_TITLE_LENGTH = 300

type Query = Scope & Reference & PathMention

export function pathClaims({ project: now, folders }: Scope, mention: PathMention): Claim[] {
  const { form, ref, line, context } = mention
  // The `@` of a pointer or of an import alias is dropped, unless a folder is really named so.
  const written = now.endingIn(ref.split('/')[0] ?? '').length > 0 ? ref : ref.replace(/^@\/?/, '')
  const reference = form === 'link' ? toReference(linkTarget(ref)) : parseReference(written)
  if (!reference) return []

  const lookUp = (project: Project) => {
    const lookups = expandBraces(reference.path).map(path => {
      const shape = reference.shape === 'folder' ? reference.shape : shapeOf(path)
      const query = { project, folders, ...mention, ...reference, path, shape }
      return form === 'link' ? resolveLink(query) : form === 'word' ? resolveWord(query) : resolve(query)
    })
    // In a glob, braces list what may occur; in a path, what does.
    const chosen = (reference.path.includes('*') ? lookups.find(lookup => lookup.state === 'found') : undefined) ?? worstOf(lookups)
    return chosen && { ...chosen, paths: chosen.state === 'absent' ? (chosen.paths ?? []) : lookups.flatMap(lookup => lookup.paths ?? []) }
  }
  return [{ line, context, ref, lookUp, kind: form === 'link' || form === 'pointer' ? form : ref.includes('*') ? 'glob' : 'path' }]
}

function linkTarget(href: string): string {
  const path = href.replace(/[#?].*|:\d+(?:-\d+)?$/, '')
  try {
    return decodeURIComponent(path).replaceAll('\\', '/')
  } catch {
    return path
  }
}

function candidatesOf({ absolute, folders, path }: Query): string[] {
  return (absolute ? [''] : folders).map(folder => resolveFrom(folder, path))
}

/** Whether its first segment is a folder at one of the places where it may start. */
function isRooted({ project, folders, path }: Query): boolean {
  return path.includes('/') && folders.some(folder => project.isFolder(resolveFrom(folder, path.split('/')[0] ?? '')))
}

function resolveLink(query: Query): Lookup {
  const candidates = candidatesOf(query)
  const [own = ''] = candidates
  const target = candidates.find(candidate => query.project.has(candidate))
  if (target === own) return found('', [own])
  if (target !== undefined)
    return { state: 'misplaced', detail: `found at ${target}, but a link starts from its own file`, paths: [target] }
  const mayBeWebPage = (query.absolute || query.shape === 'unknown') && !isRooted(query)
  return lookUpUnlisted(query.project, [own], mayBeWebPage ? 'weak' : 'hard')
}

function resolve(query: Query): Lookup {
  const { project, path } = query
  const candidates = candidatesOf(query)
  const exact = candidates.find(candidate => project.has(candidate))
  if (exact !== undefined) return found('', [exact])
  if (query.absolute && !isRooted(query)) return { state: 'absent', detail: 'not found', confidence: 'weak' }
  const elsewhere = findElsewhere(query)
  if (elsewhere) return elsewhere
  if (/[*?]/.test(path) || hasBlank(path)) return resolvePattern(query)
  return lookUpUnlisted(project, candidates, weigh(query))
}

/** A word with a dot or a slash could be anything. If it starts in a real folder and ends in a real name, it is a path with a wrong middle. */
function resolveWord(query: Query): Lookup {
  const { project, path, absolute, siblings } = query
  const lookup = resolve(query)
  const isPath = lookup.state === 'absent' && !absolute && isRooted(query) && project.endingIn(nameOf(path)).length > 0
  return { ...lookup, confidence: isPath ? 'plausible' : siblings ? 'weak' : 'word' }
}

function findElsewhere(query: Query): Lookup | undefined {
  const { project, folders, context } = query
  const [home = ''] = folders
  const tail = query.path.replace(/^(?:\.\.\/)+/, '')
  const matches = matchTail(query, tail)
  const titles = query.form === 'entry' && matches.length > 0 ? foldersInTitle(query) : []
  if (titles.length > 0 && !matches.some(path => upFrom(path).some(step => titles.includes(step))))
    return { state: 'misplaced', detail: `not in ${titles[0]}, but found at ${listSome(matches, 1)}`, paths: matches.slice(0, MAX_PATHS) }
  const baseOf = (path: string) => path.split('/').slice(0, -tail.split('/').length).join('/')
  const below = matches.filter(path => path.startsWith(`${home}/`))
  const named = (below.length > 0 ? below : matches)
    .slice(0, MAX_PATHS)
    .filter(path => upFrom(baseOf(path)).some(folder => namesFolder(context, folder)))
  // `cli/AGENTS.md` means files below `cli/`, so a file of the same name in a sibling package does not count.
  const isSpecific = tail === query.path && (tail.includes('/') || query.form === 'entry')
  const isScoped = home !== '' && isSpecific && holdsCode(project, home)
  const paths = [named, below, isScoped ? [] : matches].find(list => list.length > 0)
  if (!paths) return undefined
  const detail = `found at ${listSome(paths, 1)}`
  const isInPlace = named.some(path => tail.includes('/') || namesFolder(context, baseOf(path)))
  return { state: isInPlace ? 'found' : tail.includes('/') ? 'elsewhere' : 'loose', detail, paths: paths.slice(0, MAX_PATHS) }
}

/** The folders that a list is about: those in the line that introduces it, or else in its heading. */
function foldersInTitle({ project, context }: Query): string[] {
  const foldersIn = (text: string) =>
    (text.slice(0, MAX_TITLE_LENGTH).match(/[\w.-]+(?:\/[\w.-]*)+/g) ?? [])
      .flatMap(path => project.endingIn(toReference(path).path))
      .filter(path => project.isFolder(path))
  return [context.lead, context.heading].map(foldersIn).find(folders => folders.length > 0) ?? []
}

function holdsCode(project: Project, folder: string): boolean {
  const isCode = (path: string) => shapeOf(path) === 'source' || /\/(?:src|package\.json|\w+\.toml|go\.mod)$/.test(path)
  return project.once(`holds code:${folder}`, () => project.children(folder).some(isCode))
}

/** The paths that end in `tail`. It may also be the ending of names, like `_test.go`, or an import, with another extension or none. */
function matchTail({ project, shape }: Query, tail: string): string[] {
  const exact = project.endingIn(tail)
  if (exact.length > 0) return exact
  if (/^[_.-][^/]+$/.test(tail)) return project.matching(`*${tail}`)
  if (/\.[cm]?js$/.test(tail)) return ['ts', 'tsx'].flatMap(extension => project.endingIn(tail.slice(0, -2) + extension))
  return shape === 'unknown' ? [...new Set([tail, tail.replace(/\.\w+$/, '')].flatMap(one => project.importedAs(one)))] : []
}

function resolvePattern(query: Query): Lookup {
  const { project, path, shape } = query
  if (isTooWild(path)) return unknown('too many wildcards to match')
  const paths = hasBlank(path) ? [] : project.matching(path.replace(/^(?:\.\.\/)+/, ''))
  if (paths.length > 0) return found(`${paths.length} matching`, paths.slice(0, MAX_PATHS))
  const fixed = parentOf(path.replaceAll(BLANK, '*').replace(/[*?].*/, ''))
  const folder = fixed === '' ? undefined : resolve({ ...query, path: fixed, shape: 'folder', form: 'span', siblings: [] })
  const isVague = shape === 'unknown' && !isRooted(query)
  // A template shows where new things go, and their folder may come with the first of them.
  if (folder?.state === 'absent')
    return { ...folder, confidence: isVague ? 'weak' : hasBlank(path) ? 'plausible' : (folder.confidence ?? 'weak') }
  if (folder && !folder.paths) return folder
  if (hasBlank(path)) return { state: 'template', detail: '', ...(isVague && !folder && { confidence: 'weak' }) }
  const samples = folder?.paths?.map(start => start + path.slice(fixed.length).replaceAll('*', 'x')) ?? []
  if (samples.some(sample => project.source.ignores(sample))) return { state: 'ignored', detail: '' }
  const confidence = !folder ? 'weak' : isRooted(query) && shape !== 'unknown' ? 'anchored' : 'plausible'
  return { state: 'absent', detail: 'no file matches', confidence }
}

/** How sure it is that an absent name is a path of this project, by its shape and the names listed with it. */
function weigh(query: Query): Confidence {
  const { project, path, shape, form, ref } = query
  const segments = path.split('/')
  // A slash may also mean "or", as in `src/tests`. `.test.ts` is how names end.
  if (segments.every(name => project.has(name)) || (shape === 'source' && /^[._][^/]*$/.test(path))) return 'weak'
  // With its first folder absent too, the target of a `cd` may lie in another checkout.
  const mayBeElsewhere = shape === 'unknown' || (shape === 'folder' && segments.length > 1)
  if (form === 'program') return isRooted(query) || !mayBeElsewhere ? 'hard' : 'plausible'
  if (form === 'pointer') return shape === 'unknown' || shape === 'folder' ? 'weak' : 'hard'
  // Routes, branches and RPC methods have slashes too.
  if (shape === 'unknown' && (query.absolute || !isRooted(query))) return 'weak'
  if (isRooted(query) || project.endingIn(parentOf(path)).some(parent => project.isFolder(parent))) return 'anchored'
  if (form === 'text' || form === 'argument') return 'weak'
  return isAmongRealFiles(query) || ref.startsWith('./') ? 'anchored' : 'plausible'
}

function isAmongRealFiles({ project, form, siblings = [], ref }: Query): boolean {
  const others = siblings.slice(0, MAX_SIBLINGS).flatMap(sibling => (sibling !== ref && parseReference(sibling)) || [])
  const real = others.filter(other => project.endingIn(other.path).length > 0)
  return real.length * 2 >= others.length && (form === 'entry' || real.length > 0)
}

/** A path that the listing lacks at each of the `places` where it was expected. If absent, `paths` holds the likeliest place. */
export function lookUpUnlisted(project: Project, places: readonly string[], confidence: Confidence): Lookup {
  const inside = places.filter(place => !isOutside(place))
  if (inside.length === 0) return { ...unknown('outside the project'), confidence }
  const onDisk = inside.find(place => project.source.hasUnlisted(place))
  if (onDisk !== undefined) return found('', [onDisk])
  const opaque = inside.map(place => project.existingPart(place)).find(part => !project.isFolder(part) && shapeOf(part) === 'unknown')
  if (opaque !== undefined) return { ...unknown(`inside ${opaque}, a submodule or link`), confidence }
  // A rule such as `logs/*` leaves nothing of the folder for git to hold.
  const samples = inside.map(place => (shapeOf(place) === 'unknown' ? `${place}/x` : place))
  if (samples.some(sample => project.source.ignores(sample))) return { state: 'ignored', detail: '', confidence }
  const absentDepth = (place: string) => project.absentPart(place).split('/').length
  const closest = inside.reduce((a, b) => (absentDepth(b) < absentDepth(a) ? b : a))
  const suggest = () => findMoved(project, closest) ?? findMisspelt(project, closest)
  return { state: 'absent', detail: 'not found', confidence, paths: [closest], suggest }
}

/** The file of the same name that shares most folders with `path`, if one stands out. */
function findMoved(project: Project, path: string): string | undefined {
  const segments = new Set(path.split('/'))
  const shared = (other: string | undefined) => other?.split('/').filter(segment => segments.has(segment)).length ?? 0
  const namesakes = project.endingIn(nameOf(path)).filter(other => isSample(path) || !isSample(other))
  const [best, second] = namesakes.sort((a, b) => shared(b) - shared(a))
  // Folders and data files share names by chance.
  const least = /source|document/.test(shapeOf(path)) ? 1 : 2
  return shared(best) >= least && shared(best) > shared(second) ? best : undefined
}

/** The same path with a near miss of its first absent name, whatever the extension. */
function findMisspelt(project: Project, path: string): string | undefined {
  const [name = '', ...rest] = project.absentPart(path).split('/')
  const siblings = project.children(project.existingPart(path)).filter(sibling => project.has([sibling, ...rest].join('/')))
  const alike = siblings.filter(one => stemOf(one) === stemOf(name) || nameOf(one).includes('.') === name.includes('.'))
  const stem = nearestName(stemOf(name), alike.map(stemOf))
  const sibling = alike.find(one => stemOf(one) === stem)
  return sibling && [sibling, ...rest].join('/')
}
