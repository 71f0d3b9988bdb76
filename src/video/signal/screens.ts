/** The sampler's close watch on a picture that is mostly still: which changes become F units, and how they are framed. */
import type { Frame } from '../ffmpeg/decode.ts'
import { scaleBox, type Box } from '../geometry.ts'
import { isCreeping, readyChanges, type Change, type Moment } from './changes.ts'
import { cellsIn } from './pixels.ts'
import { endStill, markShown, mentionRepeat, rememberScreen, show, type Event, type Sampler } from './state.ts'
import { expireZones, hasInk, markSeen, movingArea, type Watch } from './watch.ts'
import { zoomsFor } from './zoom.ts'

/** Beyond this reduction, a whole picture may not let its small text be read. */
const UNREADABLE = 1.5

/** Shows what has settled in the last frame, which stays until `next` replaces it, or for good. */
export function reviewChanges(sampler: Sampler, next: Frame | undefined): void {
  const { watch, last, tuning, onScreen } = sampler
  if (!watch) return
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

  // The first text to be overwritten was only ever shown as part of the whole screen.
  const { unzoomed } = sampler
  if (unzoomed && detail && watch.reduction >= UNREADABLE && unzoomed.ms === sampler.shownMs) {
    const overwritten = changes.filter(change => hasInk(watch, unzoomed, change.difference.box))
    for (const zoom of frameAll(unzoomed, overwritten).slice(0, 1)) addZoom(sampler, 'before', unzoomed, zoom)
  }
  for (const zoom of zooms) addZoom(sampler, 'screen', frame, zoom)
  const inView = zooms.flatMap(zoom => cellsIn({ x: zoom.x + 8, y: zoom.y + 8, w: zoom.w - 16, h: zoom.h - 16 }, watch.grid))
  markSeen(watch, frame, [...new Set([...inView, ...changes.flatMap(change => change.cells)])])
  Object.assign(sampler, { unzoomed: undefined, steps: 0, focusMs: frame.ms })
  rememberScreen(sampler)
  markShown(sampler)
}

function addZoom(sampler: Sampler, event: Event, frame: Frame, box: Box): void {
  const zoom = scaleBox(box, 1 / frame.width, 1 / frame.height)
  sampler.choices.push({ kind: 'F', event, frame, zoom, rules: sampler.tuning.rules })
}
