/** When a change that the model has not seen is due: once it has come to rest, or just before it would be lost. */
import { contains, overlaps, type Box } from '../../../shared/geometry.ts'
import type { Patch } from './cells.ts'
import { isAnimation, type FrameDiff } from './changes.ts'
import { isText, type FrameLines } from './frame-lines.ts'
import type { Pacing } from './pacing.ts'
import { severityOfChange, severityOfLoss, unreadAmong, type Comparison, type Severity } from './severity.ts'
import type { UnseenCells } from './unseen.ts'

/** A change that has stood for this long when another comes may be its cause. */
const CAUSE_MS = 300
/** A counter or a spinner that never rests is shown this many times less often than text that keeps coming. */
const MINOR_WAITS = 4
/** People pause while they type, so a single line must rest this many times longer. */
const TYPING_RESTS = 1.5

/** The frame that is being judged, and the one after it. */
export interface Situation {
  comparison: Comparison
  unseen: UnseenCells
  pacing: Pacing
  next: FrameDiff
  nextLines: FrameLines
  /** A picture that lasts no longer than this may be one frame of an animation. */
  briefMs: number
}

export interface Loss {
  /** The patches to show now, before the next frame overwrites them. */
  due: Patch[]
  /** Text goes unshown, since its place changes too often. */
  dropsText: boolean
}

const NO_LOSS: Loss = { due: [], dropsText: false }

export function isAtRest(situation: Situation, patch: Patch): boolean {
  return isOverdue(situation, patch) || isCause(situation, patch) || hasSettled(situation, patch)
}

/** What never stops changing is still shown now and then. */
function isOverdue({ comparison, unseen, pacing }: Situation, { cells, box }: Patch): boolean {
  const { ms } = comparison.current.frame
  const waits = (ms - unseen.firstChangeMs(cells)) / pacing.stretch(pacing.tuning.maxWaitMs, ms)
  return waits >= MINOR_WAITS || (waits >= 1 && severityOfChange(comparison, box) === 'major')
}

/** A cause is shown before its effect: a command before its output, and a filled form before the answer. */
function isCause(situation: Situation, patch: Patch): boolean {
  const { next, briefMs } = situation
  if (next.burst?.startMs !== next.frame.ms) return false
  const isComplete = !isSingleLine(situation, patch) && !next.changes.some(change => overlaps(change.box, patch.box))
  const stoodMs = next.frame.ms - stillSinceMs(situation, patch)
  return stoodMs >= (isComplete ? briefMs : CAUSE_MS) && stoodMs >= holdMs(situation, patch)
}

function hasSettled(situation: Situation, patch: Patch): boolean {
  const { comparison, pacing, next } = situation
  const { ms } = comparison.current.frame
  const sinceMs = stillSinceMs(situation, patch)
  const restMs = pacing.stretch(pacing.tuning.restMs, ms) * (isSingleLine(situation, patch) ? TYPING_RESTS : 1)
  // The first frame after a change is the least sharp, so a later one is waited for, if one comes soon.
  if (ms - sinceMs < restMs / 4 && next.frame.ms - ms < restMs) return false
  const stoodMs = next.frame.ms - sinceMs
  return stoodMs >= restMs && stoodMs >= restMs + holdMs(situation, patch)
}

/** A pointer that wanders over a new panel must not keep it waiting, but typing keeps its line waiting. */
function stillSinceMs(situation: Situation, patch: Patch): number {
  return isSingleLine(situation, patch) ? situation.unseen.lastChangeMs(patch.cells) : situation.unseen.lastRedrawMs(patch.cells)
}

function isSingleLine({ comparison }: Situation, { box }: Patch): boolean {
  return box.h <= 1.5 * comparison.pointerSize
}

function holdMs({ comparison, pacing }: Situation, { cells, box }: Patch): number {
  return pacing.holdMs(cells, comparison.current.frame.ms, severityOfChange(comparison, box))
}

/** What the next frame would take away of `patches`. */
export function lossOf(situation: Situation, patches: readonly Patch[]): Loss {
  const { comparison, unseen, pacing, next } = situation
  const edits = next.changes.filter(({ kind }) => kind === 'large' || kind === 'small')
  const hit = patches.filter(patch => edits.some(({ box }) => overlaps(box, patch.box)))
  const pending = new Set(hit.flatMap(patch => patch.cells))
  const overwritten = edits.flatMap(edit => edit.cells).filter(cell => pending.has(cell))
  if (overwritten.length === 0) return NO_LOSS
  const severity = severityOfOverwrite(situation, boxesOf(hit), boxesOf(edits))
  if (severity === 'none') return NO_LOSS

  // Some part of a spinner always stands for a while, but the whole never does.
  const isIcon = hit.every(({ box }) => Math.max(box.w, box.h) <= 2 * comparison.pointerSize)
  const sinceMs = isIcon ? unseen.lastChangeMs([...pending]) : unseen.medianChangeMs(overwritten)
  const hasStood = next.frame.ms - sinceMs >= pacing.holdMs(overwritten, comparison.current.frame.ms, severity)
  return hasStood ? { due: hit, dropsText: false } : { due: [], dropsText: severity === 'unread' || severity === 'edit' }
}

/** Usually that of what the edits destroy. But some edits end a state while they destroy little of it, and then all of it counts. */
function severityOfOverwrite({ comparison, next, nextLines }: Situation, areas: readonly Box[], edits: readonly Box[]): Severity {
  const lost = severityOfLoss(comparison, areas, edits, nextLines)
  const startsAnimation = next.burst?.startMs === next.frame.ms && isAnimation(next.burst)
  const ticksRowOfNewPanel = areas.some(area => edits.every(edit => contains(area, edit) && edit.h < area.h / 2))
  if (lost === 'unread' || !(startsAnimation || ticksRowOfNewPanel)) return lost
  if (!areas.some(area => severityOfChange(comparison, area) === 'major')) return lost
  const unread = unreadAmong(comparison, comparison.current.linesIn(areas)).filter(isText)
  return unread.length > 1 ? 'unread' : 'major'
}

export function boxesOf(patches: readonly Patch[]): Box[] {
  return patches.map(patch => patch.box)
}
