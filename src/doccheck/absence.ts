/** Decides what it means that a path resolves to nothing: a fault, a doubt, something expected, or that it was never a path. */
import { nameOf, parentOf, resolveFrom, type Project } from './project.ts'
import { hasBlank, isStandIn } from './reference.ts'
import { describeMiss, findOtherCase } from './suggest.ts'
import type { Verdict } from './types.ts'
import { unverifiable } from './verdicts.ts'
import { isRooted, needleOf, weigh, type Question } from './weigh.ts'
import { showsOneOfMany, speaksOfElsewhere, speaksOfNaming } from './wording.ts'

const BUILD_OUTPUT = /(?:^|\/)(?:node_modules|dist|build|target|out|coverage|vendor|tmp|\.git|\.venv|venv|\.next|__pycache__)(?:\/|$)/
/** Unlike `build`, it holds no source even where some of it is committed. */
const DISTRIBUTION = /(?:^|\/)dist\//
const PERSONAL_FILE =
  /(?:^|\/)(?:\.env(?!.*\.(?:example|sample|template))[^/]*|\.mcp\.json|\.(?:claude|vscode|cursor|gemini)\/(?:settings|mcp)\.json)$|\.local(?:\.\w+)?$/
const TEMPLATE_MARK = /\.(?:example|sample|template|tmpl|dist|in|j2)(?=\.|$)/
const MAX_INNER_FOLDERS = 20

export const IGNORED = unverifiable('ignored by git or generated, so it need not exist')

/** Whether any of these is a path that a checkout is not expected to hold. */
export async function isLeftOut(project: Project, candidates: readonly string[]): Promise<boolean> {
  for (const path of candidates) {
    const hasTemplate = project.children(parentOf(path)).some(sibling => sibling.replace(TEMPLATE_MARK, '') === path)
    const isBuilt = BUILD_OUTPUT.test(project.absentPart(path)) || DISTRIBUTION.test(path)
    if (hasTemplate || isBuilt || PERSONAL_FILE.test(path) || (await project.ignores(path))) return true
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
  const weight = (await isDependency(question)) ? undefined : weigh(question)
  const explained = await explainAbsence(project, isRooted(question) ? candidates : places)
  if (weight === undefined) return explained?.status === 'ok' ? explained : undefined
  if (explained) return explained

  const absentDepth = (place: string) => project.absentPart(place).split('/').length
  const closest = places.reduce((a, b) => (absentDepth(b) < absentDepth(a) ? b : a))
  if (isStandIn(project.absentPart(closest)) || hasBlank(path)) return unverifiable('a made-up name')
  if (!path.includes('/') && form !== 'link' && speaksOfNaming(question.setting)) return unverifiable('shows how to name files')
  const isWellPlaced = path.includes('/') && absentDepth(closest) === 1 && isRooted(question)
  if (form !== 'link' && !isWellPlaced && speaksOfElsewhere(question.setting)) return unverifiable('may lie outside the project')
  const isSample = form === 'argument' && showsOneOfMany(question.setting) && project.endingIn(nameOf(path)).length === 0
  if (isSample && project.isFolder(parentOf(closest))) return { status: 'warn', note: 'not found, though it may only be an example' }
  const needle = needleOf(question, weight)
  const doubt = needle === undefined ? undefined : { needle, ifUnnamed: weight === 'warn' ? weight : ('missing' as const) }
  return { status: weight === 'missing' ? weight : 'warn', note: describeMiss(project, closest), ...(doubt && { doubt }) }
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
