/** Finds the libraries and tools that a document still names, and the manifests have dropped. */
import { sliceLines } from '../../core/markdown.ts'
import { found, type Claim, type Lookup } from '../lookup.ts'
import { openCommit } from '../project/commit.ts'
import { pinKey, pinsOf, readManifests } from '../project/pins.ts'
import type { Project } from '../project/project.ts'
import { readDocumentLog, type DocumentInput } from './document-log.ts'

/** Many libraries are named by a common word. This takes one that is code, has a digit or hyphen, or has a capital that no sentence explains. */
const LIBRARY = /(?<=`)@?[a-z][\w/-]{2,80}(?=`)|(?<![\w/.-])(?:@?[a-z]+[\d/-][\w/-]{0,80}|(?<!^|[.!?] )[A-Z][\w/-]{1,80}\w)/g
const NO_CONTEXT = { before: '', after: '', lead: '', heading: '', nearby: [] }

function dependencyClaim(ref: string, line: number): Claim {
  const lookUp = async (project: Project): Promise<Lookup> => {
    const isDeclared = await project.once(`declares:${ref}`, () => declares(project, ref))
    return { ...(isDeclared ? found('') : { state: 'absent', detail: 'not a dependency' }), confidence: 'word' }
  }
  return { kind: 'module', ref, line, context: NO_CONTEXT, lookUp }
}

/** `name` matches `LIBRARY`, so it is safe in a pattern. */
async function declares(project: Project, name: string): Promise<boolean> {
  const unpinned = new RegExp(String.raw`(?:^|["']@?)${name}(?:["'[/]| =|\.workspace)`, 'im')
  return (await pinsOf(project)).has(pinKey(name)) || (await readManifests(project)).some(({ text }) => unpinned.test(text))
}

/** Any word may name a dependency, so history says which to look for: those that were pinned when the documents were begun or last edited. */
export async function formerDependencyClaims(now: Project, inputs: readonly DocumentInput[]) {
  const edits = (await readDocumentLog(now, inputs))?.filter(change => change.owners.length > 0) ?? []
  const states = await Promise.all([...edits.slice(0, 1), ...edits.slice(1).slice(-1)].map(({ commit }) => openCommit(now, commit.id)))
  const [current, ...earlier] = await Promise.all([now, ...states.filter(state => state !== undefined)].map(pinsOf))
  // A tool that has a file of its own, like `bun.lock`, is still in use.
  const former = new Set(earlier.flatMap(pins => [...pins.keys()]).filter(key => !current?.has(key) && now.namedLike(key).length === 0))
  return (former.size === 0 ? [] : inputs).flatMap(input =>
    input.document.lineStarts.flatMap((_, index) => {
      const refs = new Set(sliceLines(input.document, index, index + 1).match(LIBRARY))
      return [...refs].filter(ref => former.has(pinKey(ref))).map(ref => ({ input, claim: dependencyClaim(ref, index + 1) }))
    }),
  )
}
