/**
 * The sampler for screens. It keeps track of what the model has not seen, and shows that when it has come to rest or is about to be
 * lost, whichever is first. So typing and appended output wait, and a message that stands for one frame does not.
 */
import { areaOf, contains, grow, overlaps, scaleBox, type Box } from '../../../shared/geometry.ts'
import { resample } from '../../canvas/resample.ts'
import type { Frame } from '../../ffmpeg/decode.ts'
import { extendNote, MIN_STILL_MS, type Output, type ScreenEvent } from '../choices.ts'
import { CELL, cellBox, gridOf } from '../thumbnail.ts'
import { cellsIn, type Patch } from './cells.ts'
import { ChangeTracker, isAnimation, type Burst, type Step } from './changes.ts'
import { unreadAmong, weighChange, weighLoss, type Evidence } from './fate.ts'
import { billOf, frameChanges, smallTextHeight, type TilePlan } from './framing.ts'
import { MotionFollower } from './motion.ts'
import { Pacing } from './pacing.ts'
import { isText, Page } from './page.ts'
import { LineMemory } from './signature.ts'
import type { ScreenTuning } from './tuning.ts'
import { UnseenCells } from './unseen.ts'

/** Enough to tell the first frame of an animation from a state. */
const LOOKAHEAD = { ms: 270, frames: 6 }
const OUTLINE_TOKENS = { page: 60, rest: 28, motion: 24 }
/** For a screen that starts without text. */
const USUAL_TEXT_HEIGHT = 14
/** A click is worth showing if it redraws this share of the screen. */
const CLICK_SHARE = 0.01
/** A change that has stood for this long when another comes may be its cause. */
const CAUSE_MS = 300
const CLICK_MS = { least: 50, most: 3000 }
/** A counter or a spinner that never rests is shown this many times less often than text that keeps coming. */
const MINOR_WAITS = 4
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
  readonly #ahead: Step[] = []
  #page: Page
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
    const screen = { x: 0, y: 0, w: first.width, h: first.height }
    this.#page = new Page(first)
    this.#textHeight = smallTextHeight(this.#page.linesIn([screen]), USUAL_TEXT_HEIGHT)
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
    return this.#page.frame
  }

  /** The last frame taken in. */
  get newest(): Frame {
    return this.#tracker.last.frame
  }

  get bytes(): number {
    return (this.#ahead.length + this.spare.length + 4) * this.frame.data.length
  }

  add(frame: Frame): void {
    this.#ahead.push(this.#tracker.add(frame))
    while (this.#ahead.length > LOOKAHEAD.frames || frame.ms - (this.#ahead[0]?.frame.ms ?? Infinity) >= LOOKAHEAD.ms) this.#advance()
  }

  /** Nothing follows, in this window: shows whatever is left. */
  finish(untilMs?: number): void {
    while (this.#ahead.length > 0) this.#advance()
    this.#showPatches(
      'final',
      this.#unseen.patches(this.frame, cell => this.#tracker.insets.has(cell, this.frame.ms)),
    )
    this.#endStill(untilMs ?? this.frame.ms)
  }

  #advance(): void {
    const next = this.#ahead.shift()
    if (!next) return
    const nextPage = this.#page.followedBy(
      next.frame,
      next.changes.map(({ box }) => box),
    )
    this.#review(next, nextPage)
    this.spare.push(this.frame.data)
    this.#page = nextPage
    this.#unseen.record(next)
    this.#burst = next.burst ?? this.#burst
    if (next.changes.some(({ kind }) => kind !== 'caret')) this.#endStill(next.frame.ms)
    const pointer = next.changes.filter(({ kind }) => kind === 'pointer')
    const last = this.#pointer?.box
    const arrival = pointer.find(({ box }) => !last || !overlaps(box, last)) ?? pointer[0]
    if (arrival) this.#pointer = { box: arrival.box, ms: next.frame.ms, from: this.#pointer?.from ?? arrival.box }
  }

  #review(next: Step, nextPage: Page): void {
    const { frame } = this
    const burst = this.#burst && isAnimation(this.#burst) && this.#burst.lastMs > frame.ms ? this.#burst : undefined
    if (burst) this.#followMotion(burst, next.frame.ms)
    const isLarge = burst && areaOf(burst.box) >= 0.5 * frame.width * frame.height
    if (isLarge) return
    const grid = gridOf(frame)
    const isMoving = (cell: number) => burst !== undefined && overlaps(burst.box, cellBox(cell, grid, frame))
    const patches = this.#unseen.patches(frame, cell => this.#tracker.insets.has(cell, frame.ms) || isMoving(cell))
    const due = new Set(patches.filter(patch => this.#hasRested(patch, next)))
    const event = due.size > 0 ? 'screen' : 'brief'
    for (const patch of this.#aboutToGo(patches, next, nextPage)) due.add(patch)
    const pointer = burst ? undefined : this.#clickAt(next)
    if (due.size === 0) return pointer && this.#show('before', [pointer])
    // What else has changed belongs to the same state, unless it is a detail somewhere else.
    const near = [...due].map(({ box }) => grow(box, 3 * this.#textHeight, frame))
    const drawnAt = new Set([...due].map(({ cells }) => this.#unseen.lastRedrawMs(cells)).filter(Number.isFinite))
    const belongs = ({ box, cells }: Patch) =>
      near.some(area => overlaps(area, box)) ||
      drawnAt.has(this.#unseen.lastRedrawMs(cells)) ||
      weighChange(this.#evidence, box) === 'major'
    const isPage = shareOf([...due], frame) >= PAGE_SHARE
    const shown = isPage ? patches : patches.filter(belongs)
    this.#showPatches(event, shown, pointer)
  }

  get #evidence(): Evidence {
    return { page: this.#page, seen: this.#unseen.seen, shown: this.#unseen.shown, memory: this.#memory, pointerSize: this.#tracker.pointerSize }
  }

  /** The pointer, if it has travelled and come to rest just before something large happens. A highlight under it is only hovering. */
  #clickAt({ frame, changes, burst }: Step): Box | undefined {
    const pointer = this.#pointer
    if (!pointer || !burst || frame.ms - pointer.ms < CLICK_MS.least || frame.ms - pointer.ms > CLICK_MS.most) return undefined
    const size = this.#tracker.pointerSize
    if (overlaps(grow(pointer.from, size, frame), pointer.box)) return undefined
    const hovering = { x: 0, w: frame.width, y: pointer.box.y - size, h: pointer.box.h + 2 * size }
    const effects = changes.filter(({ kind, box }) => kind === 'large' && !contains(hovering, box))
    if (shareOf(effects, frame) < CLICK_SHARE) return undefined
    const box = grow(pointer.box, CELL, frame)
    // A pointer on bare background has pressed nothing.
    return this.#page.linesIn([box]).some(line => !contains(pointer.box, line.box)) ? box : undefined
  }

  #hasRested({ cells, box }: Patch, next: Step): boolean {
    if (isSliver(box)) return false
    const { ms } = this.frame
    const waits = (ms - this.#unseen.firstChangeMs(cells)) / this.#pacing.stretch(this.tuning.maxWaitMs, ms)
    if (waits >= MINOR_WAITS || (waits >= 1 && weighChange(this.#evidence, box) === 'major')) return true
    // A pointer that wanders over a new panel must not keep it waiting, but typing keeps its line waiting, and for longer.
    const isLine = box.h <= 1.5 * this.#tracker.pointerSize
    const sinceMs = isLine ? this.#unseen.lastChangeMs(cells) : this.#unseen.lastRedrawMs(cells)
    const stoodMs = next.frame.ms - sinceMs
    const hold = () => this.#pacing.holdMs(cells, ms, weighChange(this.#evidence, box))
    // A cause is shown before its effect: a command before its output, and a filled form before the answer.
    const isComplete = !isLine && !next.changes.some(change => overlaps(change.box, box))
    if (next.burst?.startMs === next.frame.ms && stoodMs >= (isComplete ? this.#tracker.briefMs : CAUSE_MS) && stoodMs >= hold())
      return true
    const restMs = this.#pacing.stretch(this.tuning.restMs, ms) * (isLine ? 1.5 : 1)
    // The first frame after a change is the least sharp, so a later one is waited for, if one comes soon.
    if (ms - sinceMs < restMs / 4 && next.frame.ms - ms < restMs) return false
    return stoodMs >= restMs && stoodMs >= restMs + hold()
  }

  #aboutToGo(patches: readonly Patch[], next: Step, nextPage: Page): Patch[] {
    const edits = next.changes.filter(({ kind }) => kind === 'large' || kind === 'small')
    const hit = patches.filter(patch => !isSliver(patch.box) && edits.some(({ box }) => overlaps(box, patch.box)))
    const pending = new Set(hit.flatMap(patch => patch.cells))
    const cells = edits.flatMap(edit => edit.cells).filter(cell => pending.has(cell))
    if (cells.length === 0) return []

    const boxesOf = (some: readonly Patch[]) => some.map(({ box }) => box)
    const loss = weighLoss(this.#evidence, boxesOf(hit), boxesOf(edits), nextPage)
    // The first step of an animation takes nothing away yet, but the state will not be seen again.
    const startsAnimation = next.burst?.startMs === next.frame.ms && isAnimation(next.burst)
    const isMajor = () => hit.some(({ box }) => weighChange(this.#evidence, box) === 'major')
    const hasUnread = () => unreadAmong(this.#evidence, this.#page.linesIn(boxesOf(hit))).filter(isText).length > 1
    // A new panel is a state of its own, even if the next frame only ticks one of its rows.
    const isTouchedUp = hit.some(({ box }) => edits.every(edit => contains(box, edit.box) && edit.box.h < box.h / 2))
    const weight = (startsAnimation || isTouchedUp) && loss !== 'unread' && isMajor() ? (hasUnread() ? 'unread' : 'major') : loss
    if (weight === 'none') return []
    // Some part of a spinner always stands for a while, but the whole never does.
    const isIcon = hit.every(({ box }) => Math.max(box.w, box.h) <= 2 * this.#tracker.pointerSize)
    const sinceMs = isIcon ? this.#unseen.lastChangeMs([...pending]) : this.#unseen.usualChangeMs(cells)
    const stoodMs = next.frame.ms - sinceMs
    if (stoodMs >= this.#pacing.holdMs(cells, this.frame.ms, weight)) return hit
    if (weight === 'unread' || weight === 'edit') this.#noteThinned(next.frame.ms)
    return []
  }

  #followMotion(burst: Burst, untilMs: number): void {
    if (this.#motion?.burst !== burst) this.#motion = new MotionFollower(burst)
    const verdict = this.#motion.judge(this.#page, this.#memory, this.#pacing)
    if (verdict?.event === 'thinned') this.#noteThinned(untilMs)
    else if (verdict) this.#show(verdict.event, verdict.areas)
  }

  #showPatches(event: ScreenEvent, patches: readonly Patch[], pointer?: Box): void {
    const areas = patches.map(({ box }) => box).filter(box => !isSliver(box))
    if (areas.length > 0) this.#show(event, pointer ? [...areas, pointer] : areas)
  }

  #show(event: ScreenEvent, areas: readonly Box[]): void {
    const page = this.#page
    const { frame } = page
    const lines = page.linesIn(areas).filter(line => !this.#tracker.insets.holds(line.box, frame.ms))
    const unread = event === 'step' ? [] : event === 'first' ? lines : unreadAmong(this.#evidence, lines)
    const textHeight = this.#textHeight
    const budgetScale = 1 - this.#pacing.pressure(frame.ms) / 2
    const outlineTokens = budgetScale * OUTLINE_TOKENS[event === 'step' ? 'motion' : event === 'first' ? 'page' : 'rest']
    const maxTokens = budgetScale * this.tuning.maxTileTokens
    const shots = frameChanges({ page, areas, unread, textHeight, outlineTokens, maxTokens }, this.tuning)
    const { cell } = this.tuning
    const tiles = cell
      ? [{ box: { x: 0, y: 0, w: frame.width, h: frame.height }, scale: cell.width / frame.width, isReadable: false }]
      : shots
    for (const shot of tiles) this.#output.choices.push(choiceOf(frame, shot, event))
    const charged = new Set(event === 'step' ? [] : areas.flatMap(area => cellsIn(grow(area, 2 * CELL, frame), frame)))
    if (event !== 'first') this.#pacing.charge(charged, frame.ms, billOf(shots))
    if (event === 'step') return areas.forEach(area => this.#unseen.forget(frame.ms, area))

    this.#textHeight = smallTextHeight(lines, textHeight)
    const readable = shots.filter(shot => shot.isReadable).map(({ box }) => box)
    const inView = page.linesIn(readable).filter(line => readable.some(box => contains(box, line.box)))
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
