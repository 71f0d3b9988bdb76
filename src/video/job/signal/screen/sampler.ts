/**
 * The sampler for screens. It keeps track of what the model has not seen, and shows that when it has come to rest or is about to be
 * lost, whichever is first. So typing and appended output wait, and a message that stands for one frame does not.
 */
import { boundsOf, areaOf, contains, grow, overlaps, scaleBox, type Box } from '../../../shared/geometry.ts'
import { resample } from '../../canvas/resample.ts'
import type { Frame } from '../../ffmpeg/decode.ts'
import { extendNote, MIN_STILL_MS, type Output, type ScreenEvent } from '../choices.ts'
import { CELL, cellBox, gridOf } from '../thumbnail.ts'
import { cellsIn, type Patch } from './cells.ts'
import { ChangeTracker, isAnimation, type Burst, type FrameDiff } from './changes.ts'
import { boxesOf, isAtRest, lossOf } from './due.ts'
import { FrameLines } from './frame-lines.ts'
import { billOf, frameChanges, smallTextHeight, type TilePlan } from './framing.ts'
import { MotionFollower } from './motion.ts'
import { Pacing } from './pacing.ts'
import { severityOfChange, unreadAmong, type Comparison } from './severity.ts'
import { LineMemory, type Line } from './signature.ts'
import type { ScreenTuning } from './tuning.ts'
import { UnseenCells } from './unseen.ts'

/** Enough to tell the first frame of an animation from a state. */
const LOOKAHEAD = { ms: 270, frames: 6 }
const OUTLINE_TOKENS = { first: 60, step: 24, other: 28 }
/** For a screen that starts without text. */
const USUAL_TEXT_HEIGHT = 14
/** A click is worth showing if it redraws this share of the screen. */
const CLICK_SHARE = 0.01
const CLICK_MS = { least: 50, most: 3000 }
/** With a change of this share of the screen, all others are shown too. */
const PAGE_SHARE = 0.1
const THINNED_GAP_MS = 3000

export class ScreenSampler {
  /** The pixels of frames that it has done with. Until then it owns each frame that it is given. */
  readonly spare: Uint8Array[]
  readonly #output: Output
  readonly #tracker: ChangeTracker
  readonly #unseen: UnseenCells
  readonly #pacing: Pacing
  readonly #memory = new LineMemory()
  readonly #ahead: FrameDiff[] = []
  #current: FrameLines
  #textHeight: number
  #burst: Burst | undefined
  #motion: MotionFollower | undefined
  #pointer: { box: Box; ms: number; from: Box } | undefined
  #stillSinceMs: number

  constructor(first: Frame, tuning: ScreenTuning, output: Output, spare: Uint8Array[]) {
    const grid = gridOf(first)
    this.#pacing = new Pacing(grid.width * grid.height, tuning)
    this.#output = output
    this.spare = spare
    const screen = boundsOf(first)
    this.#current = new FrameLines(first)
    this.#textHeight = smallTextHeight(this.#current.linesIn([screen]), USUAL_TEXT_HEIGHT)
    this.#tracker = new ChangeTracker(first, this.#textHeight)
    this.#unseen = new UnseenCells(first, this.#tracker.pointerSize)
    this.#stillSinceMs = first.ms
    this.#show('first', [screen])
  }

  get tuning(): ScreenTuning {
    return this.#pacing.tuning
  }

  set tuning(tuning: ScreenTuning) {
    this.#pacing.tuning = tuning
  }

  /** The frame that is being judged. All before it is settled. */
  get frame(): Frame {
    return this.#current.frame
  }

  /** The last frame taken in. */
  get newest(): Frame {
    return this.#tracker.last.frame
  }

  get bytes(): number {
    return (this.#ahead.length + this.spare.length + 5) * this.frame.data.length
  }

  add(frame: Frame): void {
    this.#ahead.push(this.#tracker.add(frame))
    const aheadMs = () => frame.ms - (this.#ahead[0]?.frame.ms ?? Infinity)
    while (this.#ahead.length > LOOKAHEAD.frames || aheadMs() >= LOOKAHEAD.ms) this.#advance()
  }

  /** Nothing follows, in this window: shows whatever is left. */
  finish(untilMs?: number): void {
    while (this.#ahead.length > 0) this.#advance()
    const left = this.#unseenPatches()
    if (left.length > 0) this.#show('final', boxesOf(left))
    this.#endStill(untilMs ?? this.frame.ms)
  }

  #advance(): void {
    const next = this.#ahead.shift()
    if (!next) return
    const nextLines = this.#current.followedBy(next.frame, boxesOf(next.changes))
    this.#review(next, nextLines)
    this.spare.push(this.frame.data)
    this.#current = nextLines
    this.#unseen.record(next)
    this.#burst = next.burst ?? this.#burst
    if (next.changes.some(({ kind }) => kind !== 'caret')) this.#endStill(next.frame.ms)
    const pointer = next.changes.filter(({ kind }) => kind === 'pointer')
    const last = this.#pointer?.box
    const arrival = pointer.find(({ box }) => !last || !overlaps(box, last)) ?? pointer[0]
    if (arrival) this.#pointer = { box: arrival.box, ms: next.frame.ms, from: this.#pointer?.from ?? arrival.box }
  }

  #review(next: FrameDiff, nextLines: FrameLines): void {
    const { frame } = this
    const burst = this.#burst && isAnimation(this.#burst) && this.#burst.lastMs > frame.ms ? this.#burst : undefined
    if (burst) this.#followMotion(burst, next.frame.ms)
    const isLarge = burst && areaOf(burst.box) >= 0.5 * frame.width * frame.height
    if (isLarge) return

    const patches = this.#unseenPatches(burst?.box)
    const situation = {
      comparison: this.#comparison,
      unseen: this.#unseen,
      pacing: this.#pacing,
      briefMs: this.#tracker.briefMs,
      next,
      nextLines,
    }
    const atRest = patches.filter(patch => isAtRest(situation, patch))
    const loss = lossOf(situation, patches)
    if (loss.dropsText) this.#noteThinned(next.frame.ms)
    const due = [...new Set([...atRest, ...loss.due])]
    const click = burst ? undefined : this.#clickAt(next)
    const pressed = click ? [click] : []
    if (due.length > 0) this.#show(atRest.length > 0 ? 'screen' : 'brief', [...boxesOf(this.#sameState(due, patches)), ...pressed])
    else if (click) this.#show('before', pressed)
  }

  #unseenPatches(moving?: Box): Patch[] {
    const { frame } = this
    const grid = gridOf(frame)
    const isMoving = (cell: number) => moving !== undefined && overlaps(moving, cellBox(cell, grid, frame))
    const patches = this.#unseen.patches(frame, cell => this.#tracker.insets.has(cell, frame.ms) || isMoving(cell))
    return patches.filter(patch => !isSliver(patch.box))
  }

  /** The patches to show with those that are due: all but details elsewhere, which may still come to nothing. */
  #sameState(due: readonly Patch[], patches: Patch[]): Patch[] {
    if (shareOf(due, this.frame) >= PAGE_SHARE) return patches
    const near = due.map(({ box }) => grow(box, 3 * this.#textHeight, this.frame))
    const drawnAt = new Set(due.map(({ cells }) => this.#unseen.lastRedrawMs(cells)).filter(Number.isFinite))
    return patches.filter(
      ({ box, cells }) =>
        near.some(area => overlaps(area, box)) ||
        drawnAt.has(this.#unseen.lastRedrawMs(cells)) ||
        severityOfChange(this.#comparison, box) === 'major',
    )
  }

  get #comparison(): Comparison {
    const { seen, shown } = this.#unseen
    return { current: this.#current, seen, shown, memory: this.#memory, pointerSize: this.#tracker.pointerSize }
  }

  /** The pointer, if it has travelled and come to rest just before something large happens. A highlight under it is only hovering. */
  #clickAt({ frame, changes, burst }: FrameDiff): Box | undefined {
    const pointer = this.#pointer
    if (!pointer || !burst || frame.ms - pointer.ms < CLICK_MS.least || frame.ms - pointer.ms > CLICK_MS.most) return undefined
    const size = this.#tracker.pointerSize
    if (overlaps(grow(pointer.from, size, frame), pointer.box)) return undefined
    const hovering = { x: 0, w: frame.width, y: pointer.box.y - size, h: pointer.box.h + 2 * size }
    const effects = changes.filter(({ kind, box }) => kind === 'large' && !contains(hovering, box))
    if (shareOf(effects, frame) < CLICK_SHARE) return undefined
    const box = grow(pointer.box, CELL, frame)
    // A pointer on bare background has pressed nothing.
    return this.#current.linesIn([box]).some(line => !contains(pointer.box, line.box)) ? box : undefined
  }

  #followMotion(burst: Burst, untilMs: number): void {
    if (this.#motion?.burst !== burst) this.#motion = new MotionFollower(burst)
    const verdict = this.#motion.judge(this.#current, this.#memory, this.#pacing)
    if (verdict?.event === 'thinned') this.#noteThinned(untilMs)
    else if (verdict) this.#show(verdict.event, verdict.areas)
  }

  #show(event: ScreenEvent, areas: readonly Box[]): void {
    const { frame } = this
    const lines = this.#current.linesIn(areas).filter(line => !this.#tracker.insets.holds(line.box, frame.ms))
    const tiles = this.#planTiles(event, areas, lines)
    const { overviewSize } = this.tuning
    const pictured = overviewSize ? [{ box: boundsOf(frame), scale: overviewSize.width / frame.width, isReadable: false }] : tiles
    for (const tile of pictured) this.#output.choices.push(choiceOf(frame, tile, event))

    if (event === 'step') {
      this.#pacing.charge([], frame.ms, billOf(tiles))
      for (const area of areas) this.#unseen.forget(frame.ms, area)
      return
    }
    const cells = new Set(areas.flatMap(area => cellsIn(grow(area, 2 * CELL, frame), frame)))
    if (event !== 'first') this.#pacing.charge(cells, frame.ms, billOf(tiles))
    this.#textHeight = smallTextHeight(lines, this.#textHeight)
    this.#remember(areas, lines, tiles)
  }

  #planTiles(event: ScreenEvent, areas: readonly Box[], lines: readonly Line[]): TilePlan[] {
    const scale = 1 - this.#pacing.pressure(this.frame.ms) / 2
    const subject = { current: this.#current, areas, textHeight: this.#textHeight, maxTokens: scale * this.tuning.maxTileTokens }
    const plan = (unread: readonly Line[], outlineTokens: number) =>
      frameChanges({ ...subject, unread, outlineTokens: scale * outlineTokens }, this.tuning)
    if (event === 'first') return plan(lines, OUTLINE_TOKENS.first)
    if (event === 'step') return plan([], OUTLINE_TOKENS.step)
    return plan(unreadAmong(this.#comparison, lines), OUTLINE_TOKENS.other)
  }

  /** A readable tile takes in more than the change that it was made for, and the model has seen that too. */
  #remember(areas: readonly Box[], lines: readonly Line[], tiles: readonly TilePlan[]): void {
    const { frame } = this
    const readable = tiles.filter(tile => tile.isReadable).map(({ box }) => box)
    const inView = this.#current.linesIn(readable).filter(line => readable.some(box => contains(box, line.box)))
    for (const line of new Set([...lines, ...inView])) this.#memory.add(line)
    for (const box of [...areas, ...readable.map(box => grow(box, -CELL, frame))]) this.#unseen.markSeen(frame, box)
    if (readable.some(box => this.#pointer && overlaps(box, this.#pointer.box))) this.#pointer = undefined
  }

  #noteThinned(untilMs: number): void {
    extendNote(this.#output, { type: 'thinned', startMs: this.frame.ms, endMs: untilMs }, THINNED_GAP_MS)
  }

  #endStill(ms: number): void {
    if (ms - this.#stillSinceMs >= MIN_STILL_MS) this.#output.notes.push({ type: 'still', startMs: this.#stillSinceMs, endMs: ms })
    this.#stillSinceMs = ms
  }
}

function shareOf(patches: readonly Patch[], { width, height }: Frame): number {
  return patches.reduce((sum, { box }) => sum + areaOf(box), 0) / (width * height)
}

/** A scroll bar or a border: upright, long and too narrow for a letter. */
function isSliver({ w, h }: Box): boolean {
  return w <= 3 * CELL && h >= 4 * w && h > 6 * CELL
}

function choiceOf(frame: Frame, { box, scale, isReadable }: TilePlan, event: ScreenEvent) {
  const even = (length: number) => Math.max(2, 2 * Math.round((length * scale) / 2))
  const picture = resample(frame, { width: even(box.w), height: even(box.h) }, box)
  const isWhole = box.w === frame.width && box.h === frame.height
  return {
    kind: isReadable ? ('F' as const) : ('P' as const),
    event,
    frame: { ...picture, data: picture.data === frame.data ? frame.data.slice() : picture.data, ms: frame.ms },
    isTile: true,
    part: isWhole ? undefined : scaleBox(box, 1 / frame.width, 1 / frame.height),
    rules: [],
  }
}
