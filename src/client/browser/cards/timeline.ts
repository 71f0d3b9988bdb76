/** Puts a video call's pictures, speech and screen text in one order of time. */
import type { VideoCard, VideoEvent } from '../../../core/display/cards.ts'

/** Of a picture that was sent again from an earlier call. Those come first. */
export const NO_TIME = -1

export type TimelineEntry = { ms: number } & (
  | { kind: 'picture'; index: number; events: VideoEvent[] }
  | { kind: 'event'; event: VideoEvent }
  | { kind: 'speech'; text: string }
  | { kind: 'screenText'; lines: string[] }
)

export function buildTimeline({ pictures, events = [], speech = [], screenText = [] }: VideoCard): TimelineEntry[] {
  const shown = pictures.map(({ timesMs }, index) => ({
    kind: 'picture' as const,
    ms: timesMs[0] ?? NO_TIME,
    index,
    events: [] as VideoEvent[],
  }))
  const inOrder = shown.toSorted((a, b) => a.ms - b.ms)
  const lastFrameMs = (index: number) => pictures[index]?.timesMs.at(-1) ?? NO_TIME
  const entries: TimelineEntry[] = [...shown]

  for (const event of events) {
    // An event belongs to the first picture that shows what came of it.
    const picture = inOrder.find(({ index }) => lastFrameMs(index) >= event.ms) ?? inOrder.at(-1)
    if (picture) picture.events.push(event)
    else entries.push({ kind: 'event', ms: event.ms, event })
  }
  for (const { startMs, text } of speech) entries.push({ kind: 'speech', ms: startMs, text })

  const screens = new Map<number, string[]>()
  for (const { startMs, text } of screenText) screens.set(startMs, [...(screens.get(startMs) ?? []), text])
  for (const [ms, lines] of screens) entries.push({ kind: 'screenText', ms, lines })

  return entries.sort((a, b) => a.ms - b.ms)
}
