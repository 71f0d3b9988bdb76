/** Which of the watched changes make a new screen, and when each is ready to be shown. */
import type { Frame } from '../ffmpeg/decode.ts'
import { grow, type Box } from '../../shared/geometry.ts'
import { CELL } from './look.ts'
import { backgroundShare, cellComparer, cellsIn, differenceIn, patchesOf, type Difference, type Patch } from './pixels.ts'
import type { Tuning } from './tuning.ts'
import { ANIMATION_MS, CLEAN, DISMISSED, fitsInset, hasInk, isAnimation, isSmall, PENDING, type Watch } from './watch.ts'

const WORD_GAP_CELLS = 3
/** Longer than most pauses in typing, and shorter than the blink of a caret. */
const TYPING_MS = 450
/** A small change this soon after another nearby belongs to a pointer, a spinner or typing. */
const TWITCH_MS = 260
const BLINK_MS = { least: 380, most: 700 }
/** In source pixels. */
const MIN_POINTER_HEIGHT = 14
const CREEP_MS = 2500
const CARET_WIDTH = 3
/** A small change must pass the threshold by this factor. */
const CLEAR_CHANGE = 1.5
/** In a camera's picture a change is an overlay only if it is this strong, and its surroundings were quiet for this long. */
const OVERLAY_CONTRAST = 60
const OVERLAY_QUIET_MS = 1200

export interface Change extends Patch {
  difference: Difference
  small: boolean
  /** When the last of its cells changed. */
  lastMs: number
  /** Nothing is left where something was. */
  erased: boolean
}

/** A frame that has been recorded, and stays on show until the next. */
export interface Moment {
  watch: Watch
  frame: Frame
  /** Infinite if nothing follows. */
  untilMs: number
  next: Frame | undefined
  onScreen: boolean
  tuning: Tuning
}

/** The changes to show now. Those that are ready but not worth showing are dismissed. */
export function readyChanges(moment: Moment): Change[] {
  const { watch, onScreen, untilMs } = moment
  if (!watch.state.includes(PENDING)) return []
  const running = watch.zones.filter(zone => isAnimation(zone) && untilMs < Infinity)
  const changes = pendingChanges(moment, new Set(running.flatMap(zone => cellsIn(zone.box, watch.grid))))
  const ready = changes.filter(change => hasSettled(change, moment))
  const shown = ready.filter(change => (onScreen ? isNewScreen(change, moment) : isOverlay(change, moment)))
  for (const change of ready) if (!shown.includes(change)) for (const cell of change.cells) watch.state[cell] = DISMISSED
  // The place that something has left is shown along with the place where it arrives.
  const isArriving = changes.some(change => !change.small && !ready.includes(change))
  return isArriving && shown.every(change => change.erased) ? [] : shown
}

/** Whether something larger than a pointer is creeping over a plain background, and so will never settle. */
export function isCreeping(moment: Moment): boolean {
  const { watch, frame } = moment
  const isFresh = (cell: number) => frame.ms - (watch.firstChangedAt[cell] ?? 0) < CREEP_MS
  const isStale = (cell: number) => frame.ms - (watch.changedAt[cell] ?? 0) >= CREEP_MS
  const changes = pendingChanges(moment, new Set()).filter(
    change => !change.small && !isSudden(change, watch) && plainness(change, moment) >= 0.5,
  )
  return changes.some(({ cells }) => cells.filter(isFresh).length >= 3) && changes.some(({ cells }) => cells.some(isStale))
}

function pendingChanges({ watch, frame }: Moment, excluded: ReadonlySet<number>): Change[] {
  const unseen: number[] = []
  for (let cell = 0; cell < watch.state.length; cell++) if (watch.state[cell] !== CLEAN && !excluded.has(cell)) unseen.push(cell)
  return patchesOf(unseen, watch.grid, frame, WORD_GAP_CELLS)
    .filter(patch => patch.cells.some(cell => watch.state[cell] === PENDING))
    .map(patch => {
      const difference = differenceIn(watch.seen, frame, patch.box, watch.threshold)
      const lastMs = patch.cells.reduce((latest, cell) => Math.max(latest, watch.changedAt[cell] ?? 0), 0)
      const erased = hasInk(watch, watch.seen, patch.box) && !hasInk(watch, frame, grow(difference.box, CELL / 2, frame))
      return { ...patch, difference, small: isSmall(watch, difference), lastMs, erased }
    })
}

function hasSettled(change: Change, { watch, frame, next, untilMs, tuning }: Moment): boolean {
  const shareChanged = (sinceMs: number) => change.cells.filter(cell => (watch.changedAt[cell] ?? 0) > sinceMs).length / change.cells.length
  const mayBeTyping = change.small || shareChanged(change.lastMs - ANIMATION_MS) < 0.7
  if (untilMs - change.lastMs >= (mayBeTyping ? TYPING_MS : tuning.settleMs)) return true
  // What has mostly come to rest is shown early if the next frame is about to wipe it out.
  if (!next || shareChanged(untilMs - (change.small ? TWITCH_MS : tuning.settleMs)) > 0.3) return false
  return differenceIn(frame, next, change.difference.box, watch.threshold).pixels >= 0.4 * change.difference.pixels
}

function isNewScreen(change: Change, moment: Moment): boolean {
  if (!fitsInset(change.box, moment.frame)) return true
  // Many programs hide the pointer while one types.
  if (change.small && (change.erased || isNoise(change, moment) || isRestless(change, moment))) return false
  // Text sits on a plain background. A webcam has none, and changes bit by bit.
  return plainness(change, moment) >= (isSudden(change, moment.watch) ? 0.25 : 0.5) || isOverlay(change, moment)
}

/** A keyframe redraws every letter a little differently, and here and there a pixel by enough to be noticed. */
function isNoise({ cells }: Change, { watch, frame }: Moment): boolean {
  return !cells.some(cellComparer(watch.seen, frame, watch.grid, CLEAR_CHANGE * watch.threshold))
}

/** A pointer, spinner, caret or the clock in a task bar. */
function isRestless(change: Change, { watch, frame, tuning }: Moment): boolean {
  const { cells, box, lastMs, difference } = change
  if (isTyped(difference.box, watch)) return false
  // A pointer can come from afar in one frame, but it is taller than the part of a letter that changes.
  const isPointerTall = difference.box.h * watch.reduction >= MIN_POINTER_HEIGHT
  if (isPointerTall && wasBusy(change, watch, 0.08 * frame.width, ANIMATION_MS)) return true
  const isRewritten = [watch.seen, frame].every(picture => hasInk(watch, picture, difference.box)) && difference.peak >= 3 * watch.threshold
  const isDigit = tuning.focus === 'detail' && !isPointerTall && isRewritten
  if ((!isDigit && wasBusy(change, watch, CELL, TWITCH_MS)) || isCaret(difference, watch)) return true
  const sinceMs = lastMs - Math.max(...cells.map(cell => watch.changedBefore[cell] ?? 0))
  const isBlink = sinceMs >= BLINK_MS.least && sinceMs <= BLINK_MS.most
  if (isBlink && differenceIn(watch.former, frame, box, watch.threshold).pixels === 0) return true
  const atEdge = box.y + box.h < 0.07 * frame.height || box.y > 0.93 * frame.height
  return atEdge && tuning.focus !== 'detail' && Math.abs(sinceMs - 1000) < 110
}

/** A few letters where there was nothing but, at most, the caret. A pointer on its own is not wider than it is tall. */
function isTyped({ x, y, w, h }: Box, watch: Watch): boolean {
  return h >= 3 && w >= 1.3 * h && !hasInk(watch, watch.seen, { x: x + CARET_WIDTH, y, w: w - CARET_WIDTH, h })
}

/** An upright bar or block, as tall as a line, whose rows all changed alike. */
function isCaret({ box, rows, pixels }: Difference, { reduction }: Watch): boolean {
  const inner = rows.slice(1, -1)
  const mean = inner.reduce((sum, row) => sum + row, 0) / inner.length
  const isUniform = inner.length >= 2 && inner.every(row => Math.abs(row - mean) <= 0.25 * Math.abs(mean))
  return isUniform && box.h * reduction >= 11 && box.w <= 0.75 * box.h && pixels >= 0.6 * box.w * box.h
}

/** A caption or label laid over a camera's picture: strong, and all at once, where nothing else is going on. */
function isOverlay(change: Change, { watch, tuning }: Moment): boolean {
  if (change.difference.peak < OVERLAY_CONTRAST || (change.small && tuning.focus !== 'detail') || !isSudden(change, watch)) return false
  return !wasBusy(change, watch, 2 * CELL, OVERLAY_QUIET_MS, cell => watch.state[cell] !== CLEAN)
}

function isSudden({ cells, lastMs }: Change, { changedAt, changedBefore }: Watch): boolean {
  const inOneStep = (cell: number) => changedAt[cell] === lastMs && lastMs - (changedBefore[cell] ?? 0) > ANIMATION_MS
  return cells.filter(inOneStep).length >= 0.8 * cells.length
}

/** Whether anything within `margin` pixels changed at another moment within `spanMs` of this change. */
function wasBusy({ box, lastMs }: Change, watch: Watch, margin: number, spanMs: number, counts = (_cell: number) => true): boolean {
  const isClose = (ms = -Infinity) => ms !== lastMs && Math.abs(ms - lastMs) <= spanMs
  const isBusy = (cell: number) => isClose(watch.changedBefore[cell]) || isClose(watch.changedAt[cell])
  const around = cellsIn(grow(box, margin, watch.seen), watch.grid)
  return around.some(cell => isBusy(cell) && counts(cell))
}

function plainness({ box }: { box: Box }, { watch, frame }: Moment): number {
  const around = grow(box, CELL / 2, frame)
  return Math.max(backgroundShare(frame, around), backgroundShare(watch.seen, around))
}
