/** A person ran the command to see its answer, so the card starts open. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { headlineOf, problemsOf } from '../../../core/display/report.ts'
import { listChildren, openChild, type CommandViewProps } from '../dsh.ts'
import { callConversation, useLoaded, usePage, useText } from '../page.ts'
import { Fold } from '../parts.tsx'
import { ReportBody } from './report.tsx'

export const COMMANDS = ['fieldkit', 'agentinit', 'featuremap']

export function CommandCard({ sessionId, node: { name, outcome } }: CommandViewProps) {
  const text = useText()
  const title = `/${name}`
  if (!outcome) return <Fold icon="kit" title={title} outcome={{ tone: 'running', text: text.running }} />
  const answer = outcome.text ?? ''
  if (outcome.kind === 'error') return <PlainAnswer title={title} answer={answer} tone="failed" />
  return name === 'fieldkit' ? <Status title={title} answer={answer} /> : <Receipt title={title} answer={answer} sessionId={sessionId} />
}

interface AnswerProps {
  title: string
  answer: string
}

function PlainAnswer({ title, answer, tone = 'hit' }: AnswerProps & { tone?: 'hit' | 'failed' }) {
  const [firstLine = ''] = answer.split('\n', 1)
  return (
    <Fold icon="kit" title={title} outcome={{ tone, text: firstLine }} startsOpen>
      <pre className="fk-answer fk-scroll" tabIndex={0}>
        {answer}
      </pre>
    </Fold>
  )
}

function Status({ title, answer }: AnswerProps) {
  const ctx = usePage()
  const { language } = useText()
  const { value: report } = useLoaded(() => callConversation(ctx, 'report', { text: answer }), [answer])
  if (!report) return <PlainAnswer title={title} answer={answer} />
  const tone = problemsOf(report).length > 0 ? 'attention' : 'hit'
  return (
    <Fold icon="kit" title={title} outcome={{ tone, text: headlineOf(report)[language] }} startsOpen>
      <ReportBody report={report} />
    </Fold>
  )
}

function Receipt({ title, answer, sessionId }: AnswerProps & { sessionId: string }) {
  const ctx = usePage()
  const text = useText()
  const { value: children } = useLoaded(() => listChildren(ctx, sessionId), [sessionId, answer])
  // A receipt gives its child's id in parentheses, or on DSH 0.2 its name.
  const child = children?.find(({ id, name }) => answer.includes(`(${name ?? id})`))
  if (!child) return <PlainAnswer title={title} answer={answer} />
  return (
    <Fold icon="kit" title={title} outcome={{ tone: 'hit', text: text.child.started }} startsOpen>
      <div className="fk-receipt">
        <p>{text.child.explained}</p>
        <Button size="sm" variant="outline" onClick={() => openChild(ctx, sessionId, child)}>
          {text.child.open}
        </Button>
      </div>
    </Fold>
  )
}
