import { StateDot } from '@deepseek-ai/dsh-client-ui-primitives'
import { levelOf, problemsFirst, type Report, type RowReport } from '../../../core/display/report.ts'
import { useText } from '../page.ts'
import { Notes } from '../parts.tsx'

const MODEL_STATES = ['ready', 'downloading', 'absent'] as const

export function ReportBody({ report }: { report: Report }) {
  const text = useText()
  return (
    <dl className="fk-report fk-scroll" tabIndex={0}>
      {report.hostProblems.length > 0 && (
        <div>
          <dt>
            <StateDot state="error" />
            DSH
          </dt>
          <dd>
            <Notes notes={report.hostProblems} />
          </dd>
        </div>
      )}
      {problemsFirst(report.rows).map(row => (
        <div key={row.id}>
          <dt>
            <HealthDot row={row} />
            {row.title[text.language]}
          </dt>
          <dd>
            <Notes notes={row.notes} />
          </dd>
        </div>
      ))}
      <div>
        <dt>
          <span className="fk-dot" />
          {text.models.title}
        </dt>
        <dd>
          {MODEL_STATES.map(state => {
            const names = report.models.filter(model => model.state === state).map(model => model.name)
            return names.length > 0 && <p key={state}>{text.models.group(text.models.states[state], names)}</p>
          })}
          <p className="fk-muted">{text.settings.whereToChange}</p>
        </dd>
      </div>
    </dl>
  )
}

export function HealthDot({ row }: { row: RowReport }) {
  const states = { problem: 'error', tip: 'warning', info: 'done' } as const
  return row.isOn ? <StateDot state={states[levelOf(row)]} /> : <span className="fk-dot" data-off />
}
