import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { formatMegabytes } from '../../../core/models/model.ts'
import type { ModelView } from '../../shared/protocol.ts'
import { callSettings, useAction, useLoaded, usePage, useText } from '../page.ts'
import { ProgressBar } from '../parts.tsx'

const PROGRESS_EVERY_MS = 400

export function Models({ folder }: { folder: string }) {
  const ctx = usePage()
  const text = useText()
  const { value: models = [], reload } = useLoaded(
    () => callSettings(ctx, 'models', {}),
    [],
    list => (list.some(model => model.state === 'downloading') ? PROGRESS_EVERY_MS : undefined),
  )

  return (
    <section className="fk-section" aria-label={text.models.title}>
      <header>
        <h3>{text.models.title}</h3>
      </header>
      <p className="fk-muted">{text.models.intro(folder)}</p>
      {models.map(model => (
        <ModelRow key={model.name} model={model} onChange={reload} />
      ))}
    </section>
  )
}

function ModelRow({ model, onChange }: { model: ModelView; onChange: () => void }) {
  const ctx = usePage()
  const text = useText()
  const action = useAction()
  const { name, purpose, state, doneBytes, totalBytes } = model
  const run = (endpoint: 'download' | 'delete') => action.run(() => callSettings(ctx, endpoint, { model: name }).finally(onChange))
  const isPartial = state !== 'ready' && doneBytes > 0
  const size = isPartial ? `${formatMegabytes(doneBytes)} / ${formatMegabytes(totalBytes)}` : formatMegabytes(totalBytes)
  const error = action.error ?? (model.failure && text.models.failed(model.failure))
  return (
    <div className="fk-field fk-model" role="group" aria-label={name}>
      <div>
        <p className="fk-label">{purpose[text.language]}</p>
        <p className="fk-muted">{[name, size, text.models.states[state]].join(' · ')}</p>
        {state === 'downloading' && <ProgressBar done={doneBytes} total={totalBytes} label={text.stages.download} />}
        <p className="fk-error" role="alert">
          {error}
        </p>
      </div>
      {state === 'absent' && isPartial && (
        <Button size="sm" onClick={() => run('delete')}>
          {text.models.actions.ready}
        </Button>
      )}
      <Button size="sm" variant="outline" onClick={() => run(state === 'absent' ? 'download' : 'delete')}>
        {text.models.actions[state]}
      </Button>
    </div>
  )
}
