/** The sampler's close watch on a picture that is mostly still: which changes become F units, and how they are framed. */
import { resample } from '../canvas/resample.ts'
import type { Frame } from '../ffmpeg/decode.ts'
import { fit, scaleBox, sizeOf, type Box } from '../../shared/geometry.ts'
import { isCreeping, readyChanges, type Change, type Moment } from './changes.ts'
import { cellsIn } from './pixels.ts'
import { endStill, markShown, mentionRepeat, rememberScreen, show, type Event, type Sampler } from './state.ts'
import { expireZones, hasInk, markSeen, movingArea, PENDING, record, type Watch } from './watch.ts'
import { zoomsFor } from './zoom.ts'

/** Beyond this reduction, a whole picture may not let its small text be read. */
const UNREADABLE = 1.5
/** Such text is zoomed to before it is overwritten: once for each whole picture, and after a pause this long, which pays for it. */
const QUIET_MS = 5000

/** Shows what has settled in the last frame, which stays until `next` replaces it, or for good. */
export function reviewChanges(sampler: Sampler, next: Frame | undefined): void {
  const { watch, last, tuning, onScreen } = sampler
  if (!watch) return
  if (watch.ms < last.frame.ms) record(watch, last.frame)
  const untilMs = next?.ms ?? Infinity
  expireZones(watch, untilMs, tuning.settleMs)
  const moment: Moment = { watch, frame: last.frame, untilMs, next, onScreen, tuning }
  const changes = readyChanges(moment)
  if (changes.length > 0) {
    endStill(
      sampler,
      Math.max(
        sampler.stillMs,
        changes.reduce((first, change) => Math.min(first, change.lastMs), Infinity),
      ),
    )
    if (!mentionRepeat(sampler)) showChanges(sampler, watch, changes)
  } else if (onScreen && last.jump > 0 && last.frame.ms - sampler.shownMs >= tuning.maxGapMs && !movingArea(watch) && isCreeping(moment)) {
    sampler.stillMs = last.frame.ms
    show(sampler, 'F', 'step')
  }
}

function showChanges(sampler: Sampler, watch: Watch, changes: readonly Change[]): void {
  const { frame } = sampler.last
  const detail = sampler.tuning.focus === 'detail'
  const frameAll = (picture: Frame, some: readonly Change[]) =>
    sampler.mayZoom && (sampler.onScreen || detail)
      ? zoomsFor(
          watch,
          picture,
          some.map(change => change.difference.box),
          detail,
        )
      : []
  const drawn = changes.filter(change => !change.erased)
  const zooms = frameAll(frame, drawn.length > 0 ? drawn : changes)
  if (zooms.length === 0) return show(sampler, 'F', 'screen')

  const unread = detail && watch.reduction >= UNREADABLE ? changes.filter(change => wasUnread(watch, change)) : []
  const [before] = sampler.owesBefore || frame.ms - sampler.shownMs >= QUIET_MS ? frameAll(watch.seen, unread) : []
  if (before) {
    addZoom(sampler, 'before', { ...watch.seen, ms: sampler.shownMs }, before)
    sampler.owesBefore = false
  }
  for (const zoom of zooms) addZoom(sampler, 'screen', frame, zoom)
  const inView = zooms.flatMap(zoom => cellsIn({ x: zoom.x + 8, y: zoom.y + 8, w: zoom.w - 16, h: zoom.h - 16 }, watch.grid))
  // Another change that is only partly in view still needs its own zoom.
  const settled = inView.filter(cell => watch.state[cell] !== PENDING)
  markSeen(watch, frame, [...new Set([...settled, ...changes.flatMap(change => change.cells)])], true)
  Object.assign(sampler, { steps: 0, focusMs: frame.ms })
  rememberScreen(sampler)
  markShown(sampler)
}

function wasUnread(watch: Watch, { cells, difference }: Change): boolean {
  return hasInk(watch, watch.seen, difference.box) && !cells.some(cell => watch.zoomed[cell])
}

function addZoom(sampler: Sampler, event: Event, frame: Frame, box: Box): void {
  const zoom = scaleBox(box, 1 / frame.width, 1 / frame.height)
  sampler.choices.push({
    kind: 'F',
    event,
    frame: { ...resample(frame, fit(sizeOf(box), sizeOf(box)), box), ms: frame.ms },
    zoom,
    rules: sampler.tuning.rules,
  })
}
