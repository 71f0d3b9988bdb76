import type { ReactNode } from 'react'
import { formatMegabytes } from '../../../core/models/model.ts'
import type { CallProgress } from '../../../core/display/progress.ts'
import type { ToolViewProps } from '../dsh.ts'
import { formatClock } from '../format.ts'
import { callConversation, useLoaded, usePage, useText } from '../page.ts'
import { Fold, ProgressBar, type Outcome } from '../parts.tsx'
import type { Text } from '../text/en.ts'
import { readCall, type Call } from './call.ts'
import { FilesBody, filesOutcome, FindingsBody, findingsOutcome } from './findings.tsx'
import { MapBody, mapOutcome } from './map.tsx'
import { ScoutBody, scoutOutcome } from './scout.tsx'
import { TOOLS } from './tools.ts'
import { hasTimeline, VideoBody, videoOutcome } from './video.tsx'

const PROGRESS_EVERY_MS = 500

interface Drawn {
  outcome: Outcome
  body?: ReactNode
}

export function ToolCard(view: ToolViewProps) {
  const text = useText()
  const tool = TOOLS[view.toolName]
  if (!tool) throw new Error(`There is no card for ${view.toolName}.`)
  const call = readCall(view)
  const progress = useProgress(view, call.state === 'running')
  const { outcome, body } = progress ? { outcome: progressOutcome(progress, text) } : draw(call, view, text)
  const asked = tool.asked?.(call.args, text).filter(Boolean).join(' ')
  const bar = progress && <ProgressBar done={progress.done} total={progress.total} label={text.stages[progress.stage]} />
  return (
    <Fold icon={tool.icon} title={text.tools[tool.title]} asked={asked} outcome={outcome} trailing={bar}>
      {call.state !== 'running' && (
        <>
          {body}
          <details className="fk-reply" open={!body}>
            <summary>{text.reply}</summary>
            <pre tabIndex={0}>{call.reply}</pre>
            {view.inspect && (
              <button type="button" className="fk-link" onClick={view.inspect}>
                {text.inspect}
              </button>
            )}
          </details>
        </>
      )}
    </Fold>
  )
}

function draw(call: Call, view: ToolViewProps, text: Text): Drawn {
  const { state, card, images } = call
  const [firstLine = ''] = call.reply.split('\n', 1)
  if (state === 'running') return { outcome: { tone: 'running', text: text.running } }
  if (state === 'stopped') return { outcome: { tone: 'stopped', text: text.stopped } }
  if (state === 'failed') return { outcome: { tone: 'failed', text: firstLine || text.failed } }
  switch (card?.kind) {
    case 'video':
      return { outcome: videoOutcome(call, card, text), body: hasTimeline(card) && <VideoBody card={card} call={call} view={view} /> }
    case 'scout':
      return { outcome: scoutOutcome(card, text), body: <ScoutBody card={card} /> }
    case 'map':
      return { outcome: mapOutcome(card, text), body: card.sections.length > 0 && <MapBody card={card} view={view} /> }
    case 'findings':
      return { outcome: findingsOutcome(card, text), body: card.findings.length > 0 && <FindingsBody card={card} view={view} /> }
    case 'files':
      return { outcome: filesOutcome(card, text), body: card.files.length > 0 && <FilesBody card={card} view={view} /> }
    default:
      return { outcome: { tone: 'hit', text: firstLine }, body: images.length > 0 && <VideoBody call={call} view={view} /> }
  }
}

function useProgress({ sessionId, callId }: ToolViewProps, isRunning: boolean): CallProgress | undefined {
  const ctx = usePage()
  const { value } = useLoaded(
    async () => (isRunning ? callConversation(ctx, 'progress', { sessionId, callId }) : null),
    [isRunning, sessionId, callId],
    () => (isRunning ? PROGRESS_EVERY_MS : undefined),
  )
  return (isRunning && value) || undefined
}

function progressOutcome({ stage, done, total, subject }: CallProgress, text: Text): Outcome {
  const format = stage === 'download' ? formatMegabytes : formatClock
  return { tone: 'running', text: [text.stages[stage], subject, `${format(done)} / ${format(total)}`].filter(Boolean).join(' ') }
}
