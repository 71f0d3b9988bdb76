/** What init, adopt and regen hand back: a reply that is ready, or files to write and the words to report them in. */
import type { FilesCard } from '../../core/display/cards.ts'
import type { FileWrite } from '../../core/host/workspace.ts'
import { byteLength, clip, plural } from '../../core/reply.ts'
import { lines, bulletList, cleanName, paragraphs, listNames } from './replies.ts'

const MAX_NAMED_WRITES = 12
const MAX_FILES_IN_CARD = 200

export interface PlannedFile extends FileWrite {
  /** From the project's root. */
  name: string
  /** The name of an earlier file of the plan, without which this one must not be written. */
  after?: string
}

export interface Refusal {
  name: string
  reason: string
}

export interface Plan {
  /** The tool's JSON value. If there are `writes`, its text follows their report. */
  value: { text: string; root: string } & Record<string, unknown>
  writes?: {
    files: PlannedFile[]
    /** Refused before any write was tried. */
    refused: Refusal[]
    /** Ends the report, unless files were refused and none was written. */
    onSuccess: string
    /** The last line of a report that had to be cut. */
    more: string
  }
}

/** Writes each file through `write`, which gives a reason if it refuses. One refusal does not stop the rest. */
export async function applyPlan({ value, writes }: Plan, maxBytes: number, write: (file: PlannedFile) => Promise<string | undefined>) {
  if (!writes) return { wrote: [], refused: [], ...value }
  const wrote: string[] = []
  const refused = [...writes.refused]
  for (const file of writes.files) {
    const reason = file.after === undefined || wrote.includes(file.after) ? await write(file) : `${file.after} could not be written first`
    if (reason === undefined) wrote.push(file.name)
    else refused.push({ name: file.name, reason })
  }
  const report = lines(
    wrote.length > 0 ? `Wrote ${plural(wrote.length, 'file')}: ${listNames(wrote, MAX_NAMED_WRITES)}.` : 'Wrote nothing.',
    describeRefusals(refused),
  )
  const text = paragraphs(report, value.text, (wrote.length > 0 || refused.length === 0) && writes.onSuccess)
  // A refusal has its reason only in the text.
  const card = wrote.length > 0 && refused.length === 0 && filesCard(value.root, wrote, true)
  return { ...value, text: clipReport(text, maxBytes, writes.more), wrote, refused, ...(card && { card }) }
}

export function filesCard(root: string, files: string[], written = false): FilesCard {
  return { kind: 'files', root, written, files: files.slice(0, MAX_FILES_IN_CARD) }
}

export function describeRefusals(refused: Refusal[]): string {
  return bulletList(
    `Refused ${plural(refused.length, 'file')}:`,
    refused.map(({ name, reason }) => `${cleanName(name)}: ${cleanName(reason)}`),
  )
}

/** A report of writes cannot be paged, since making the call again would not give the same one. */
function clipReport(text: string, maxBytes: number, more: string): string {
  const ending = `\n${clip(more, maxBytes / 2)}`
  return byteLength(text) <= maxBytes ? text : clip(text, maxBytes - byteLength(ending)) + ending
}
