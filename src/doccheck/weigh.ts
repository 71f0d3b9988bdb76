/** How strongly the shape and company of a name say that it is a path in this project. */
import { nameOf, parentOf, resolveFrom, type Project, type Scope } from './project.ts'
import { extensionOf, isPicture, parseReference, shapeOf, type Reference } from './reference.ts'
import { findSuccessor } from './suggest.ts'
import type { PathMention } from './types.ts'
import { asksToRead, isIndefinite, speaksOfOtherNames } from './wording.ts'

const MAX_SIBLINGS = 30
/** Standing alone, a name such as `server.ts` or `notes.md` is as likely a kind of file as a file. */
const COMMON_NOUN = /^(?:[A-Z]?[a-z]+)(?:\.\w+)+$/

/** A `suspect` name is missing unless the code explains it. */
type Weight = 'missing' | 'suspect' | 'warn'

export type Question = Scope & Reference & PathMention

/** Whether its first segment is a folder at one of the places where it may start. */
export function isRooted({ project, folders, path }: Question): boolean {
  const [first = ''] = path.split('/')
  return path.includes('/') && folders.some(folder => project.isFolder(resolveFrom(folder, first)))
}

/** How sure a reader would be that this text, which resolves to nothing, names something in this project. */
export function weigh(question: Question): Weight | undefined {
  const { project, path, shape, form, absolute } = question
  if (form === 'link') return 'missing'
  const folders = path.split('/').slice(0, -1)
  const isListOfFiles = folders.some(name => shapeOf(name) !== 'unknown' && !project.endingIn(name).some(one => project.isFolder(one)))
  if (isListOfFiles) return undefined
  const hasParent = folders.length > 0 && project.endingIn(parentOf(path)).some(folder => project.isFolder(folder))
  if (shape === 'unknown') return weighWithoutExtension(question, hasParent)
  // Routes and paths in a container also start with a slash.
  if (absolute) return hasParent && (shape === 'source' || shape === 'document' || form === 'entry') ? 'missing' : 'warn'
  if (isPicture(path) && !hasParent) return 'warn'
  if (isRooted(question) || form === 'program') return 'missing'
  if (form === 'text' || form === 'argument') return hasParent && shape !== 'folder' ? 'missing' : undefined
  if (form === 'pointer') return shape === 'folder' ? undefined : 'missing'
  if (hasParent || (form === 'entry' && realShare(question) > 0.5)) return 'missing'
  if (isFromElsewhere(question)) return 'warn'
  if (shape === 'document' && asksToRead(question.setting)) return 'missing'
  if (!isVouchedFor(question)) return 'warn'
  const isCode = shape === 'source' && project.hasExtension(extensionOf(path))
  return isCode || (shape === 'document' && folders.length > 0) ? 'missing' : 'suspect'
}

/** A name with no folder of this project in it could be anybody's, unless it is listed, stands beside real files or has a successor. */
function isVouchedFor(question: Question): boolean {
  const { project, path, shape, form, ref } = question
  if (ref.startsWith('./') || (form === 'entry' && !(shape === 'source' && COMMON_NOUN.test(path)))) return true
  const company = realShare(question)
  return (shape === 'source' ? company > 0 : company >= 0.5) || findSuccessor(project, path) !== undefined
}

function weighWithoutExtension(question: Question, hasParent: boolean): Weight | undefined {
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
  // A package's name and a word is how imports and Cargo features are written.
  const isPartOfPackage = segments.length === 2 && question.folders.some(folder => isPackage(project, resolveFrom(folder, parentOf(path))))
  return isDoubtful || isPartOfPackage ? 'warn' : 'missing'
}

function isPackage(project: Project, folder: string): boolean {
  return ['Cargo.toml', 'package.json'].some(manifest => project.has(resolveFrom(folder, manifest)))
}

/** A renamed folder leaves the end of a path in place. A deep path with neither end here is likelier another project's. */
function isFromElsewhere({ project, path }: Question): boolean {
  const segments = path.split('/')
  return segments.length > 2 && [segments.slice(0, 1), segments.slice(-2)].every(part => project.endingIn(part.join('/')).length === 0)
}

/** How many of the paths beside this one exist. A name in the company of real files is meant as one. */
function realShare({ project, siblings = [], ref }: Question): number {
  const others = siblings.slice(0, MAX_SIBLINGS).filter(sibling => sibling !== ref)
  return others.filter(other => project.endingIn(parseReference(other)?.path ?? other).length > 0).length / Math.max(1, others.length)
}

/** What to look for in the code, unless the text alone settles it. */
export function needleOf(question: Question, weight: Weight): string | undefined {
  const { path, shape, form, absolute, setting } = question
  if (form === 'link' || form === 'pointer') return undefined
  if (weight !== 'missing') {
    const isVague = shape === 'unknown' || shape === 'source' || (shape === 'document' && COMMON_NOUN.test(path)) || isIndefinite(setting)
    return absolute || isVague || isPicture(path) || isFromElsewhere(question) ? undefined : nameOf(path)
  }
  // A path without an extension may end in a function.
  if (shape === 'unknown' && form === 'span' && /^[a-z]+(?:_[a-z]+|[A-Z][a-z]+)+$/.test(nameOf(path))) return nameOf(path)
  const isPlainlyOurs =
    (path.split('/').length > 2 && shape === 'folder' && isRooted(question)) ||
    (shape === 'source' && (path.includes('/') || (form === 'entry' && !path.endsWith('.js'))))
  return isPlainlyOurs ? undefined : path
}
