import { useState } from 'react'
import type { VideoCard, VideoEvent } from '../../../core/display/cards.ts'
import type { ToolViewProps } from '../dsh.ts'
import { fileName, formatClock, formatRange } from '../format.ts'
import { Icon } from '../icons.tsx'
import { useText } from '../page.ts'
import { Warnings, type Outcome } from '../parts.tsx'
import type { Text } from '../text/en.ts'
import { intentOf, type Call } from './call.ts'
import { Lightbox, Thumbnail, type Picture } from './pictures.tsx'
import { buildTimeline, NO_TIME, type TimelineEntry } from './timeline.ts'

export function videoOutcome({ images, args }: Call, card: VideoCard, text: Text): Outcome {
  const { speech, screenText, span } = card
  const found = [
    images.length > 0 && text.video.pictures(images.length),
    speech?.length && text.video.speechLines(speech.length),
    screenText?.length && text.video.screenLines(screenText.length),
  ].filter(Boolean)
  const covered = span && span.endMs > span.startMs ? [formatRange(span.startMs, span.endMs)] : []
  if (found.length > 0) return { tone: 'hit', text: [...covered, ...found].join(text.comma) }
  const [warning] = card.warnings ?? []
  if (warning !== undefined) return { tone: 'attention', text: warning }
  const { action, query } = intentOf(args)
  if (query !== undefined || action === 'transcript' || action === 'screen_text') return { tone: 'miss', text: text.video.noWords }
  return span
    ? { tone: 'miss', text: [...covered, text.video.noPictures].join(text.comma) }
    : { tone: 'hit', text: describeFile(card, text) }
}

export function hasTimeline({ pictures, events = [], speech = [], screenText = [] }: VideoCard): boolean {
  return [pictures, events, speech, screenText].some(entries => entries.length > 0)
}

function describeFile({ size, durationMs }: VideoCard, text: Text): string {
  return [size ? `${size.width} × ${size.height}` : text.video.soundOnly, text.video.length(formatClock(durationMs))].join(text.comma)
}

export function VideoBody({ card, call, view }: { card?: VideoCard; call: Call; view: ToolViewProps }) {
  const text = useText()
  const [enlarged, setEnlarged] = useState<number>()
  const pictures = call.images.map((attachment, index): Picture => {
    const times = card?.pictures[index]?.timesMs ?? []
    const range = times.length > 0 && formatRange(Math.min(...times), Math.max(...times), true)
    const caption = [range, times.length > 1 && text.video.frames(times.length)].filter(Boolean).join(' · ')
    const video = fileName(typeof call.args.video_path === 'string' ? call.args.video_path : 'video').replace(/\.\w+$/, '')
    return { attachment, caption: caption || text.video.picture(index + 1), fileName: `${video}-${index + 1}.png` }
  })

  function thumbnail(index: number, events: readonly VideoEvent[] = []) {
    const picture = pictures[index]
    if (!picture) return null
    return (
      <figure key={index} className="fk-figure">
        <Thumbnail picture={picture} view={view} onEnlarge={() => setEnlarged(index)} />
        <figcaption>{[picture.caption, describeEvents(events, text).join(text.comma)].filter(Boolean).join(' · ')}</figcaption>
      </figure>
    )
  }

  function content(entry: TimelineEntry) {
    switch (entry.kind) {
      case 'picture':
        return thumbnail(entry.index, entry.events)
      case 'event':
        return <p className="fk-muted">{text.video.events[entry.event.kind](1)}</p>
      case 'speech':
        return <Words icon="speech" label={text.video.speech} words={entry.text} />
      case 'screenText':
        return <Words icon="text" label={text.video.screenText} words={entry.lines.join('\n')} />
    }
  }

  return (
    <>
      {card && <Coverage card={card} />}
      <Warnings warnings={card?.warnings} />
      {!card && <div className="fk-scroll">{pictures.map((_, index) => thumbnail(index))}</div>}
      {card && (
        <ol className="fk-timeline fk-scroll" tabIndex={0} aria-label={text.video.timeline}>
          {buildTimeline(card).map((entry, index) => (
            <li key={index} data-kind={entry.kind}>
              <time>{entry.ms !== NO_TIME && formatClock(entry.ms)}</time>
              <div>{content(entry)}</div>
            </li>
          ))}
        </ol>
      )}
      {enlarged !== undefined && <Lightbox pictures={pictures} index={enlarged} view={view} onChange={setEnlarged} />}
    </>
  )
}

function describeEvents(events: readonly VideoEvent[], text: Text): string[] {
  const kinds = [...new Set(events.map(event => event.kind))]
  return kinds.map(kind => text.video.events[kind](events.filter(event => event.kind === kind).length))
}

function Words({ icon, label, words }: { icon: 'speech' | 'text'; label: string; words: string }) {
  return (
    <p className="fk-words" title={label}>
      <Icon name={icon} label={label} />
      <span>{words}</span>
    </p>
  )
}

/** The whole video as a bar: the stretch that was covered, and a tick for each frame that the model saw. */
function Coverage({ card }: { card: VideoCard }) {
  const text = useText()
  const { span, durationMs, pictures, hasMore } = card
  const share = (ms: number) => `${Math.min(100, (100 * ms) / durationMs)}%`
  const covered = span && text.video.covers(formatRange(span.startMs, span.endMs))
  return (
    <div className="fk-coverage">
      <p>
        {covered && <span>{hasMore ? covered + text.comma + text.video.hasMore : covered}</span>}
        <span className="fk-muted">{describeFile(card, text)}</span>
      </p>
      {span && durationMs > 0 && (
        <div className="fk-track" aria-hidden>
          <span style={{ left: share(span.startMs), width: share(span.endMs - span.startMs) }} />
          {pictures
            .flatMap(picture => picture.timesMs)
            .map((ms, index) => (
              <i key={index} style={{ left: share(ms) }} />
            ))}
        </div>
      )}
    </div>
  )
}
