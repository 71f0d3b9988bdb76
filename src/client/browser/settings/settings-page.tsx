import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { useEffect, useState } from 'react'
import type { Note } from '../../../core/display/notes.ts'
import { levelOf, type RowReport } from '../../../core/display/report.ts'
import type { Field, SettingsView } from '../../shared/protocol.ts'
import { HealthDot } from '../commands/report.tsx'
import { callSettings, useAction, useLoaded, usePage, useText } from '../page.ts'
import { Copyable, Notes } from '../parts.tsx'
import { FieldEditor } from './fields.tsx'
import { Models } from './models.tsx'

/** A field that means nothing until another has a value. */
const DEPENDS_ON: Partial<Record<string, string>> = { speechEndpointModel: 'speechEndpoint', speechApiKeyEnv: 'speechEndpoint' }

function isRelevant({ name }: Field, _index: number, fields: readonly Field[]): boolean {
  return !fields.some(other => other.name === DEPENDS_ON[name] && other.type === 'text' && other.value === '')
}

export function SettingsPage() {
  const ctx = usePage()
  const text = useText()
  const {
    value: view,
    error,
    reload,
  } = useLoaded(() => callSettings(ctx, 'view', { sessionId: ctx.sessions.list.getSnapshot().current }), [])
  // A person who comes back from editing a file should see what came of it.
  useEffect(() => {
    window.addEventListener('focus', reload)
    return () => window.removeEventListener('focus', reload)
  }, [reload])

  return (
    <div className="fk fk-settings">
      <h2>Fieldkit</h2>
      <p className="fk-muted">{view || error ? text.settings.intro : text.settings.loading}</p>
      {error !== undefined && (
        <p className="fk-note" data-level="problem" role="alert">
          {text.settings.unreachable(error)}
        </p>
      )}
      {view && (
        <>
          <Notes notes={view.report.hostProblems} />
          {view.report.rows.map(row => (
            <RowSection key={row.id} row={row} view={view} onChange={reload} />
          ))}
          <Models folder={view.report.modelsFolder} />
        </>
      )}
    </div>
  )
}

function RowSection({ row, view, onChange }: { row: RowReport; view: SettingsView; onChange: () => void }) {
  const text = useText()
  const form = view.forms[row.id]
  const title = row.title[text.language]
  return (
    <section className="fk-section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        <span className="fk-health">
          <HealthDot row={row} />
          {text.settings.health[row.isOn ? levelOf(row) : 'off']}
        </span>
      </header>
      <p className="fk-muted">{row.purpose[text.language]}</p>
      <div className="fk-notes">
        <Notes notes={row.notes} />
      </div>
      {form?.fields.filter(isRelevant).map(field => (
        <FieldEditor key={field.name} row={row.id} field={field} isWritable={form.isWritable} onChange={onChange} />
      ))}
      {form?.canTest && <Test row={row.id} onDone={onChange} />}
      {row.isOn && (
        <details className="fk-switch-off">
          <summary>{text.settings.switchOff}</summary>
          <p>{view.patchFile ? text.addTo(view.patchFile) : text.settings.hostSwitch}</p>
          {view.patchFile && <Copyable code={`- id: ${row.id}\n  disabled: true`} />}
        </details>
      )}
    </section>
  )
}

function Test({ row, onDone }: { row: string; onDone: () => void }) {
  const ctx = usePage()
  const text = useText()
  const action = useAction()
  const [result, setResult] = useState<Note>()
  async function test() {
    setResult(await callSettings(ctx, 'test', { row }).finally(onDone))
  }
  return (
    <div className="fk-field fk-test">
      <Button
        size="sm"
        variant="outline"
        aria-disabled={action.state === 'busy'}
        onClick={() => action.state !== 'busy' && action.run(test)}
      >
        {action.state === 'busy' ? text.settings.testing : text.settings.test}
      </Button>
      <div role="status">
        {action.error !== undefined && <p className="fk-error">{action.error}</p>}
        {action.state === 'done' && result && <Notes notes={[result]} />}
        {action.state !== 'done' && action.error === undefined && <p className="fk-muted">{text.settings.testCost}</p>}
      </div>
    </div>
  )
}
