/** A command asks a manifest for a name. */
import { namesFolder } from '../extract/excuses.ts'
import type { Context } from '../extract/passages.ts'
import type { Arguments } from '../extract/shell.ts'
import type { Lookup } from '../lookup.ts'
import { parentOf, resolveFrom, upFrom } from '../project/paths.ts'
import type { Scope } from '../project/project.ts'
import { allManifests, lookUpIn, type TaskSystem } from './manifests.ts'

/** Reads as a task's name rather than a program's. */
export const USUAL_TASK =
  /:|(?:^|[-_])(?:build|tests?|lint|dev|start|format|fmt|check|typecheck|clean|watch|docs|e2e|fix|preview|coverage|generate|types)(?:$|[-_])/

export interface Invocation extends Scope, Arguments {
  program: string
  args: readonly string[]
  /** The command itself says where it runs, so no other folder can be meant. */
  isPinned: boolean
  /** The manifest that an option names. */
  manifest?: string | undefined
  context: Context
}

export interface Outcome {
  /** The worst of them is the command's. */
  lookups?: readonly (Lookup | undefined | Promise<Lookup | undefined>)[]
  /** A command that this one runs in turn. */
  wraps?: readonly string[]
  /** Paths that must exist. */
  requires?: readonly string[]
  /** Words that may be paths. */
  passes?: readonly string[]
  /** Where those are resolved, if the command moves. */
  folders?: readonly string[]
}

/** One program's command line. Each list of options is separated by spaces. */
export interface Runner {
  /** Options that take a value, besides those below. */
  valued?: string
  /** Options that name the folder to run in. */
  folder?: string
  /** Options that name the manifest, or another file that must exist. */
  file?: string
  /** Options whose values a manifest must define. */
  selects?: Record<string, TaskSystem>
  /** The subcommands with which `selects` holds. Default: all. */
  selectsWith?: RegExp
  /** After so many operands, the options are another program's. */
  maxOperands?: number
  check(invocation: Invocation): Outcome | Promise<Outcome>
}

/** The manifest that the program would load, from each folder where it may be run. Git may ignore it. */
export function ownManifests({ project, folders, manifest }: Invocation, system: TaskSystem): string[] {
  const loaded = folders.flatMap(folder => {
    const steps = system.staysInFolder ? [folder] : upFrom(folder)
    const files = steps.flatMap(step => system.manifests.map(name => resolveFrom(step, name)))
    return manifest ?? files.find(file => project.has(file) || project.source.hasUnlisted(file)) ?? []
  })
  return [...new Set(loaded)]
}

/** Looks where the command runs and then, as a reader would, in the project's other folders. */
export async function lookUp(invocation: Invocation, system: TaskSystem, name: string): Promise<Lookup> {
  const { project, isPinned, context } = invocation
  const ownFiles = ownManifests(invocation, system)
  const own = await lookUpIn(project, system, name, ownFiles)
  if (own.state !== 'absent' || isPinned) return own
  const namedFiles = allManifests(project, system.manifests).filter(file => namesFolder(context, parentOf(file)))
  const named = await lookUpIn(project, system, name, namedFiles)
  if (named.state !== 'absent') return named
  const anywhere = await lookUpIn(project, system, name)
  if (anywhere.state !== 'found') return ownFiles.length === 0 ? anywhere : own
  return { ...anywhere, state: 'misplaced', detail: `${anywhere.detail}, but the text does not say to run it there` }
}

/** For programs that also run what the reader has installed. Such a name is missing only if history proves it. */
export function orInstalled(lookup: Lookup): Lookup {
  return lookup.state === 'absent' ? { ...lookup, confidence: 'weak' } : lookup
}

/** Like `orInstalled`, except that a near miss of one of the project's own names is surely wrong. */
export function orInstalledUnlessMisspelt(lookup: Lookup, name: string): Lookup {
  return name.length > 5 && lookup.suggest?.() !== undefined ? lookup : orInstalled(lookup)
}
