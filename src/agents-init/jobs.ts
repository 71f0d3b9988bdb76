/** The row's work on whole projects, which runs in a worker. Each job lists the project afresh, as the child is changing it. */
import { resolve } from 'node:path'
import { messageOf } from '../core/errors.ts'
import { followLinks, relativePath, staysInside } from '../core/files.ts'
import type { ToolValue } from '../core/host/tools.ts'
import { parseMarkdown } from '../core/markdown.ts'
import { checkMentions, openProject, type CheckedMention } from '../doccheck/index.ts'
import { formatCall, oneLine, paginate, plural } from '../core/reply.ts'
import { perform } from './actions.ts'
import { DOUBTS, findLostLines, PROBLEMS, renderCheck, renderLostLines, tally } from './check.ts'
import { describeProject } from './facts.ts'
import { findInstructionFiles, readDocument, type Place } from './instruction-files.ts'
import { renderSize, sizeOf } from './stats.ts'
import type { AgentsMdArgs } from './tools.ts'

const MAX_REPLY_BYTES = 8000
const MAX_FACTS_BYTES = 6000
const MAX_VERDICT_LINES = 300

/** The text of each instruction file, by real path. */
export async function readInstructionFiles(place: Place, signal: AbortSignal): Promise<Map<string, string>> {
  const texts = new Map<string, string>()
  for (const { target } of await findInstructionFiles(await openProject(place.root, signal), place)) {
    await readDocument(target).then(
      text => texts.set(target, text),
      () => {},
    )
  }
  return texts
}

interface Inspection {
  place: Place
  args: AgentsMdArgs
  originals: Map<string, string> | undefined
}

export async function inspect({ place, args, originals }: Inspection, signal: AbortSignal): Promise<ToolValue> {
  const { action, file: label = 'AGENTS.md', offset = 0 } = args
  const project = () => openProject(place.root, signal)
  if (action === 'facts') return describeProject(await project(), place, MAX_FACTS_BYTES)

  const path = resolve(place.cwd, label)
  if (!(await staysInside(place.root, path))) throw new Error(`${oneLine(label)} is outside this project. Name a file below ${place.root}.`)
  const source = await readDocument(path, oneLine(label))
  const target = await followLinks(path)
  const file = relativePath(place.root, target)
  const { lines, data } = await perform(action, { source, label, file, project, shown: DOUBTS })
  const original = action === 'check' ? originals?.get(target) : undefined
  const lost = original === undefined ? undefined : findLostLines(original, source)
  const body = [...lines, ...(lost ? renderLostLines(lost) : [])].join('\n')
  const page = paginate(body, { maxBytes: MAX_REPLY_BYTES, offset, resume: next => formatCall('agents_md', { ...args, offset: next }) })
  return { ...data, ...(lost && { lost }), ...page }
}

/** The verdict on every instruction file, those with problems first. */
export async function checkProject(place: Place, signal: AbortSignal): Promise<string> {
  const project = await openProject(place.root, signal)
  const byTarget = Map.groupBy(await findInstructionFiles(project, place), found => found.target)
  if (byTarget.size === 0) return `${place.root} has no instruction file. Run /agentinit to write an AGENTS.md.`

  const verdicts: { lines: string[]; checked: CheckedMention[] }[] = []
  for (const [target, names] of byTarget) {
    signal.throwIfAborted()
    const label = names.map(name => name.file).join(' = ')
    try {
      const document = parseMarkdown(await readDocument(target, label))
      const checked = await checkMentions(project, document, { file: relativePath(place.root, target) })
      const size = sizeOf(document)
      verdicts.push({
        checked,
        lines: [...renderCheck(label, checked, PROBLEMS), ...(size.verdict === 'ok' ? [] : [`  size: ${renderSize(size)}`])],
      })
    } catch (error) {
      verdicts.push({ checked: [], lines: [`${oneLine(label)}: not checked`, `  ${oneLine(messageOf(error))}`] })
    }
  }
  const lines = verdicts.toSorted((a, b) => Number(a.lines.length === 1) - Number(b.lines.length === 1)).flatMap(verdict => verdict.lines)
  const hidden = lines.splice(MAX_VERDICT_LINES).length
  return [
    ...(verdicts.length > 1
      ? [`${plural(verdicts.length, 'instruction file')}: ${tally(verdicts.flatMap(verdict => verdict.checked))}`]
      : []),
    ...lines,
    ...(hidden > 0 ? [`${plural(hidden, 'more line')} left out. For one file in full, run: dsh-fieldkit agents-md check FILE`] : []),
  ].join('\n')
}
