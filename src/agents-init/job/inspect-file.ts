/** The child's `check`, `sections` and `stats`. */
import { resolve } from 'node:path'
import type { FindingsCard } from '../../core/display/cards.ts'
import { followLinks, relativePath, staysInside } from '../../core/files.ts'
import type { JobContext } from '../../core/jobs/runner.ts'
import { asName } from '../../core/reply.ts'
import { openProject } from '../../doccheck/index.ts'
import { readDocument, type Place } from '../shared/instruction-files.ts'
import { perform, type Action } from './actions.ts'
import { DOUBTS, toCard } from './findings.ts'

interface Request {
  place: Place
  action: Action
  /** The file as the child names it. */
  label: string
}

interface Inspection {
  /** The file's real path. */
  path: string
  lines: string[]
  data: object
  card: FindingsCard | undefined
}

export async function inspectFile({ place, action, label }: Request, { signal }: JobContext): Promise<Inspection> {
  const { root, cwd } = place
  const named = resolve(cwd, label)
  if (!(await staysInside(root, named))) throw new Error(`${asName(label)} is outside this project. Name a file below ${asName(root)}.`)
  const source = await readDocument(named, label, root)
  const path = await followLinks(named)
  const file = relativePath(root, path)
  const project = () => openProject(root, signal)
  const { lines, data, check } = await perform(action, { source, label, file, project, shown: DOUBTS })
  return { path, lines, data, card: check && toCard(root, file, check) }
}
