/** Decides what it means that a path resolves to nothing: a fault, a doubt, something expected, or that it was never a path. */
import { nameOf, parentOf, resolveFrom, type Project, type Scope } from './project.ts'
import { extensionOf, hasBlank, isStandIn, parseReference, shapeOf, type Reference } from './reference.ts'
import { describeMiss, findOtherCase } from './suggest.ts'
import type { PathMention, Verdict } from './types.ts'
import { unverifiable } from './verdicts.ts'
import { asksToRead, isIndefinite, speaksOfElsewhere, speaksOfNaming, speaksOfOtherNames } from './wording.ts'

const BUILD_OUTPUT = /(?:^|\/)(?:node_modules|dist|build|target|out|coverage|vendor|tmp|\.git|\.venv|venv|\.next|__pycache__)(?:\/|$)/
const PERSONAL_FILE =
  /(?:^|\/)(?:\.env(?!.*\.(?:example|sample|template))[^/]*|\.mcp\.json|\.(?:claude|vscode|cursor|gemini)\/(?:settings|mcp)\.json)$|\.local(?:\.\w+)?$/
const TEMPLATE_MARK = /\.(?:example|sample|template|tmpl|dist|in|j2)(?=\.|$)/
const MAX_INNER_FOLDERS = 20
const MAX_SIBLINGS = 30

export const IGNORED = unverifiable('ignored by git or generated, so it need not exist')

export type Question = Scope & Reference & PathMention

/** Whether its first segment is a folder at one of the places where it may start. */
export function isRooted({ project, folders, path }: Question): boolean {
  const [first = ''] = path.split('/')
  return path.includes('/') && folders.some(folder => project.isFolder(resolveFrom(folder, first)))
}

/** Whether any of these is a path that a checkout is not expected to hold. */
export async function isLeftOut(project: Project, candidates: readonly string[]): Promise<boolean> {
  for (const path of candidates) {
    const hasTemplate = project.children(parentOf(path)).some(sibling => sibling.replace(TEMPLATE_MARK, '') === path)
    if (hasTemplate || BUILD_OUTPUT.test(project.absentPart(path)) || PERSONAL_FILE.test(path) || (await project.ignores(path))) return true
  }
  return false
}

/** The reason, if there is one, why a path that the listing lacks is no fault. */
export async function explainAbsence(project: Project, candidates: readonly string[]): Promise<Verdict | undefined> {
  for (const path of candidates) {
    // A disk that ignores case would find what a colleague's does not.
    if (!findOtherCase(project, path) && (await project.onDisk(path))) return { status: 'ok', note: '', paths: [path] }
    const existing = project.existingPart(path)
    const isOpaque = !project.isFolder(existing) && (await project.onDisk(existing)) !== 'file'
    if (isOpaque) return unverifiable(`inside ${existing}, a submodule or link`)
  }
  return (await isLeftOut(project, candidates)) ? IGNORED : undefined
}

/** `candidates` are the places where the path was expected. */
export async function judgeAbsent(question: Question, candidates: readonly string[]): Promise<Verdict | undefined> {
  const { project, path, form } = question
  const [first = '', ...rest] = path.split('/')
  const inner = rest.length > 0 && form !== 'link' ? project.endingIn(first).filter(folder => project.isFolder(folder)) : []
  const places = [...candidates, ...inner.slice(0, MAX_INNER_FOLDERS).map(folder => [folder, ...rest].join('/'))]
  const status = (await isDependency(question)) ? undefined : weigh(question)
  const explained = await explainAbsence(project, isRooted(question) ? candidates : places)
  if (status === undefined) return explained?.status === 'ok' ? explained : undefined
  if (explained) return explained

  const absentDepth = (place: string) => project.absentPart(place).split('/').length
  const closest = places.reduce((a, b) => (absentDepth(b) < absentDepth(a) ? b : a))
  if (isStandIn(project.absentPart(closest)) || hasBlank(path)) return unverifiable('a made-up name')
  if (!path.includes('/') && form !== 'link' && speaksOfNaming(question.setting)) return unverifiable('shows how to name files')
  const isWellPlaced = path.includes('/') && absentDepth(closest) === 1 && isRooted(question)
  if (form !== 'link' && !isWellPlaced && speaksOfElsewhere(question.setting)) return unverifiable('may lie outside the project')
  const needle = needleOf(question, status)
  return { status, note: describeMiss(project, closest), ...(needle && { needle }) }
}

/** What to look for in the code, unless the text alone settles it. */
function needleOf(question: Question, status: 'missing' | 'warn'): string | undefined {
  const { path, shape, form, absolute, setting } = question
  if (form === 'link' || form === 'pointer') return undefined
  if (status === 'warn') return absolute || shape === 'unknown' || shape === 'source' || isIndefinite(setting) ? undefined : nameOf(path)
  const isPlainlyOurs =
    (path.split('/').length > 2 && shape === 'folder' && isRooted(question)) ||
    (shape === 'source' && (path.includes('/') || (form === 'entry' && !path.endsWith('.js'))))
  return isPlainlyOurs ? undefined : path
}

/** Packages have names like `sql.js` and `pdfjs-dist/worker.js`. */
async function isDependency(question: Question): Promise<boolean> {
  const { project, folders, path } = question
  if (isRooted(question) || !/\.js$|\//.test(path)) return false
  const name = path.replace(/\/.*/, '').replaceAll(/\W/g, '.')
  const declaration = new RegExp(`["/](?:${name}|${name.replace(/\.js$/, '(?:js)?')})": *"[~^]?\\d`, 'i')
  const manifests = await Promise.all(folders.map(folder => project.read(resolveFrom(folder, 'package.json'))))
  return manifests.some(text => declaration.test(text))
}

/** How sure a reader would be that this text, which resolves to nothing, names something in this project. */
function weigh(question: Question): 'missing' | 'warn' | undefined {
  const { project, path, shape, form, absolute } = question
  if (form === 'link') return 'missing'
  const folders = path.split('/').slice(0, -1)
  const isListOfFiles = folders.some(name => shapeOf(name) !== 'unknown' && !project.endingIn(name).some(one => project.isFolder(one)))
  if (isListOfFiles) return undefined
  const hasParent = folders.length > 0 && project.endingIn(parentOf(path)).some(folder => project.isFolder(folder))
  if (shape === 'unknown') return weighWithoutExtension(question, hasParent)
  // Routes and paths in a container also start with a slash.
  if (absolute) return hasParent && (shape === 'source' || shape === 'document' || form === 'entry') ? 'missing' : 'warn'
  if (isRooted(question) || form === 'program') return 'missing'
  if (form === 'text' || form === 'argument') return hasParent && shape !== 'folder' ? 'missing' : undefined
  if (form === 'pointer') return shape === 'folder' ? undefined : 'missing'
  const company = realShare(question)
  if (hasParent || (form === 'entry' && company > 0.5)) return 'missing'
  // Standing alone, a name such as `server.ts` is as likely a kind of file as a file.
  const isParticular = company > 0 || /[/_-]|[a-z][A-Z]/.test(path)
  if (shape === 'source') return isParticular && project.hasExtension(extensionOf(path)) ? 'missing' : 'warn'
  return shape === 'document' && (folders.length > 0 || form === 'entry' || asksToRead(question.setting)) ? 'missing' : 'warn'
}

function weighWithoutExtension(question: Question, hasParent: boolean): 'missing' | 'warn' | undefined {
  const { project, path, form, setting } = question
  if (form === 'program') return isRooted(question) ? 'missing' : 'warn'
  const segments = path.split('/')
  const isListOfFolders = segments.every(segment => project.has(segment))
  if (question.absolute || form === 'pointer' || isListOfFolders) return undefined
  const isDeep = segments.length > 2 && hasParent
  if (!isDeep && (!isRooted(question) || speaksOfOtherNames(setting))) return undefined
  // It may end in a class, or in a kind of file that only exists once the project runs.
  const extension = extensionOf(path)
  const isDoubtful = extension === '' ? /^[A-Z][a-z]+[A-Z]/.test(nameOf(path)) : !project.hasExtension(extension)
  return isDoubtful ? 'warn' : 'missing'
}

/** How many of the paths beside this one exist. A name in the company of real files is meant as one. */
function realShare({ project, siblings = [], ref }: Question): number {
  const others = siblings.slice(0, MAX_SIBLINGS).filter(sibling => sibling !== ref)
  return others.filter(other => project.endingIn(parseReference(other)?.path ?? other).length > 0).length / Math.max(1, others.length)
}
