import { oneLine } from '../../../core/reply.ts'
import type { Span } from '../../shared/time.ts'

const CLOCK = String.raw`(?:(\d{1,3}):)?(\d{1,3}):(\d{1,2})(?:[.,](\d{1,9}))?`
const TIMING = new RegExp(String.raw`^\s*${CLOCK}\s*-{1,2}>\s*${CLOCK}`)
const DIALOGUE = new RegExp(String.raw`^Dialogue:[^,]*,\s*${CLOCK},\s*${CLOCK},(?:[^,]*,){6}(.*)`)
const MARKUP = /<\/?(?:[biusc]|v|font|ruby|rt|lang|span)(?:[.\s][^<>]{0,200})?>|<\d[\d:.]*>|\{\\[^{}]{0,500}\}/gi
const ENTITIES: Partial<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', lrm: '', rlm: '' }
/** Cues this close are one running caption. */
const RUNNING_MS = 120
const MAX_CUE_BYTES = 1000

export interface Cue extends Span {
  text: string
}

interface Block extends Span {
  lines: string[]
}

/** SRT, WebVTT or ASS, told apart by their lines. Each thing said comes once, in order, as plain text on one line. */
export function parseSubtitles(source: string): Cue[] {
  const blocks = readBlocks(source.split(/\r*\n|\r/)).map(block => ({ ...block, lines: block.lines.map(plainText).filter(Boolean) }))
  return collapse(blocks.filter(block => block.lines.length > 0).sort((a, b) => a.startMs - b.startMs))
}

function readBlocks(lines: readonly string[]): Block[] {
  const blocks: Block[] = []
  let open: Block | undefined
  for (const [index, line] of lines.entries()) {
    const timing = TIMING.exec(line)
    const dialogue = DIALOGUE.exec(line)
    const afterBlank = lines[index - 1]?.trim() === ''
    const isIdentifier = (afterBlank || /^\s*\d+\s*$/.test(line)) && TIMING.test(lines[index + 1] ?? '')
    if (timing) blocks.push((open = { ...spanOf(timing), lines: [] }))
    else if (dialogue) blocks.push({ ...spanOf(dialogue), lines: dialogueLines(dialogue[9] ?? '') })
    else if (afterBlank && /^(NOTE|STYLE|REGION)(\s|$)/.test(line)) open = undefined
    else if (!isIdentifier) open?.lines.push(line)
  }
  return blocks
}

function spanOf(match: RegExpExecArray): Span {
  const clock = ([hours = '0', minutes, seconds, fraction = '0']: (string | undefined)[]) =>
    Math.round((Number(hours) * 3600 + Number(minutes) * 60 + Number(`${seconds}.${fraction}`)) * 1000)
  const startMs = clock(match.slice(1, 5))
  return { startMs, endMs: Math.max(startMs, clock(match.slice(5, 9))) }
}

function dialogueLines(text: string): string[] {
  const isDrawing = /\\p[1-9]/.test(text)
  return isDrawing ? [] : text.replaceAll('\\h', ' ').split(/\\N/i)
}

function plainText(line: string): string {
  const unmarked = line.replaceAll(/<v(?:\.[^\s<>]{1,50})?\s([^<>]{1,80})>/g, '$1: ').replaceAll(MARKUP, '')
  const decoded = unmarked.replaceAll(/&(?:([a-z]{2,4})|#(\d{1,5}|x[\da-f]{1,4}));/gi, (entity, name?: string, code?: string) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name ?? ''] ?? entity),
  )
  return oneLine(decoded)
}

/** Rolling captions repeat the lines before, or grow a line word by word. */
function collapse(blocks: readonly Block[]): Cue[] {
  const cues: Cue[] = []
  for (const [index, { startMs, endMs, lines }] of blocks.entries()) {
    const last = cues.at(-1)
    const before = blocks[index - 1]
    const shown = before && startMs - before.endMs <= RUNNING_MS ? before.lines : []
    const { repeated, tail } = overlapOf(shown, lines)
    const fresh = lines.slice(repeated).join(' ')
    if (last && (tail || !fresh)) Object.assign(last, { text: last.text + tail, endMs: Math.max(last.endMs, endMs) })
    if (fresh) cues.push({ startMs, endMs, text: fresh })
  }
  return cues.map(cue => ({ ...cue, text: oneLine(cue.text, MAX_CUE_BYTES) }))
}

/** How many lines at the top of `lines` were at the bottom of `shown`, and what the last of them has gained. */
function overlapOf(shown: readonly string[], lines: readonly string[]): { repeated: number; tail: string } {
  for (let repeated = Math.min(shown.length, lines.length, 8); repeated > 0; repeated--) {
    const [earlier, now] = [shown.slice(-repeated).join('\n'), lines.slice(0, repeated).join('\n')]
    const tail = now.slice(earlier.length)
    // "No" followed by "Nothing" is two things said.
    if (now.startsWith(earlier) && !(/[a-z\d]$/i.test(earlier) && /^[a-z\d]/i.test(tail))) return { repeated, tail }
  }
  return { repeated: 0, tail: '' }
}
