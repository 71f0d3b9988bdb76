/** Resolves a path as a reader would: from the document, from the root, then wherever in the project it fits. */
import { explainAbsence, IGNORED, isLeftOut, judgeAbsent } from './absence.ts'
import { expandBraces } from './glob.ts'
import { isOutside, nameOf, parentOf, resolveFrom, upFrom, type Scope } from './project.ts'
import { BLANK, hasBlank, parseReference, shapeOf, toReference } from './reference.ts'
import type { PathMention, Verdict } from './types.ts'
import { unverifiable, worstOf } from './verdicts.ts'
import { isRooted, type Question } from './weigh.ts'
import { excuse, namesFolder } from './wording.ts'

const MAX_PATHS = 200

/** Undefined when nothing suggests that the text is a path at all. */
export async function checkPath(scope: Scope, mention: PathMention): Promise<Verdict | undefined> {
  const { form, ref, setting } = mention
  const reference = form === 'link' ? toReference(linkTarget(ref)) : parseReference(withoutSigil(scope, ref))
  if (!reference) return undefined
  const verdicts: (Verdict | undefined)[] = []
  for (const path of expandBraces(reference.path)) {
    const question = { ...scope, ...mention, ...reference, path, shape: reference.shape === 'folder' ? reference.shape : shapeOf(path) }
    verdicts.push(await (form === 'link' ? resolveLink(question) : resolve(question)))
  }
  // In a glob, braces list what may occur; in a path, what does.
  const worst = (reference.path.includes('*') ? verdicts.find(verdict => verdict?.status === 'ok') : undefined) ?? worstOf(verdicts)
  if (!worst) return undefined
  // A link is meant to be followed, whatever its sentence says.
  return { ...(form === 'link' ? worst : excuse(worst, setting, 'path')), paths: verdicts.flatMap(verdict => verdict?.paths ?? []) }
}

function linkTarget(href: string): string {
  const path = href.replace(/[#?].*|:\d+(?:-\d+)?$/, '')
  try {
    return decodeURIComponent(path).replaceAll('\\', '/')
  } catch {
    return path
  }
}

/** Drops the `@` of a pointer or of an import alias, unless a folder is really named so. */
function withoutSigil({ project }: Scope, ref: string): string {
  return project.endingIn(ref.split('/')[0] ?? '').length > 0 ? ref : ref.replace(/^@\/?/, '')
}

function candidatesOf({ absolute, folders, path }: Question): string[] {
  return (absolute ? [''] : folders).map(folder => resolveFrom(folder, path))
}

async function resolveLink(question: Question): Promise<Verdict | undefined> {
  const candidates = candidatesOf(question)
  const [own = ''] = candidates
  const found = candidates.find(candidate => question.project.has(candidate))
  if (found === own) return { status: 'ok', note: '', paths: [own] }
  if (found !== undefined) return { status: 'warn', note: `found at ${found}, but a link starts from its own file`, paths: [found] }
  if (isOutside(own)) return unverifiable('outside the project')
  const isSitePage = question.absolute ? !isRooted(question) : question.shape === 'unknown' && !isRooted(question)
  if (!isSitePage) return judgeAbsent(question, [own])
  return (await explainAbsence(question.project, [own])) ?? unverifiable('may be a page of a web site')
}

async function resolve(question: Question): Promise<Verdict | undefined> {
  const { project, path } = question
  const candidates = candidatesOf(question)
  const exact = candidates.find(candidate => project.has(candidate))
  if (exact !== undefined) return { status: 'ok', note: '', paths: [exact] }
  if (question.absolute && !isRooted(question)) return undefined
  const found = findElsewhere(question)
  if (found) return found
  const inside = candidates.filter(candidate => !isOutside(candidate))
  if (inside.length === 0) return unverifiable('outside the project, or relative to a folder that is not named')
  return /[*?]/.test(path) || hasBlank(path) ? resolvePattern(question) : judgeAbsent(question, inside)
}

function findElsewhere(question: Question): Verdict | undefined {
  const { folders, setting } = question
  const tail = question.path.replace(/^(?:\.\.\/)+/, '')
  const matches = matchTail(question, tail)
  if (matches.length === 0) return undefined
  const baseOf = (path: string) => path.split('/').slice(0, -tail.split('/').length).join('/')
  const named = matches.filter(path => upFrom(baseOf(path)).some(folder => namesFolder(setting, folder)))
  const below = (named.length > 0 ? named : matches).filter(path => path.startsWith(`${folders[0]}/`))
  const paths = [below, named, matches].find(list => list.length > 0) ?? []
  const others = paths.length > 1 ? ` and ${paths.length - 1} more` : ''
  return { status: 'ok', note: `found at ${paths[0]}${others}`, paths: paths.slice(0, MAX_PATHS) }
}

/** By last segments; as the ending of names; as an import would, without the extension or with the compiled file's; or below the project's own name. */
function matchTail({ project, shape }: Question, tail: string): string[] {
  const exact = project.endingIn(tail)
  if (exact.length > 0) return exact
  if (/^[_.-][^/]+$/.test(tail)) return project.matching(`*${tail}`)
  const [first = '', ...rest] = tail.split('/')
  if (rest.length > 0 && project.isCalled(first) && project.has(rest.join('/'))) return [rest.join('/')]
  const endsIn = (path: string, ending: string) => `/${path}`.endsWith(`/${ending}`)
  const namesakes = project.namedLike(nameOf(tail))
  if (shape !== 'unknown') return namesakes.filter(path => endsIn(path.replace(/\.([cm]?)tsx?$/, '.$1js'), tail))
  const withoutSymbol = tail.replace(/\.\w+$/, '')
  return namesakes.filter(path => [tail, withoutSymbol].some(ending => endsIn(path.replace(/(?<=[^/])\.\w+$/, ''), ending)))
}

async function resolvePattern(question: Question): Promise<Verdict | undefined> {
  const { project, path, shape } = question
  const isTemplate = hasBlank(path)
  if (!isTemplate) {
    const paths = project.matching(path.replace(/^(?:\.\.\/)+/, ''))
    if (paths.length > 0) return { status: 'ok', note: `${paths.length} matching`, paths: paths.slice(0, MAX_PATHS) }
  }

  const fixed = parentOf(path.replaceAll(BLANK, '*').replace(/[*?].*/, ''))
  const prefix = fixed === '' ? undefined : await resolve({ ...question, path: fixed, shape: 'folder', form: 'span' })
  if (shape === 'unknown' && prefix?.status !== 'ok' && !isRooted(question)) return undefined
  // A template shows where new things go, and their folder may come with the first of them.
  if (prefix && prefix.status !== 'ok')
    return isTemplate && prefix.status !== 'unverifiable' ? { status: 'warn', note: prefix.note } : prefix
  if (isTemplate || !prefix) return unverifiable('a pattern for names, not one path')
  const samples = prefix.paths?.map(folder => folder + path.slice(fixed.length).replaceAll('*', 'x')) ?? []
  if (await isLeftOut(project, samples)) return IGNORED
  return { status: isRooted(question) && shape !== 'unknown' ? 'missing' : 'warn', note: 'no file matches' }
}
