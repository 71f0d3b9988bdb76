/** One setting. A choice is stored as it is made, typed text with its Save button, and a refusal appears below the control. */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { useEffect, useId, useState, type FormEvent } from 'react'
import type { Field, FieldValue } from '../../shared/protocol.ts'
import { callSettings, useAction, usePage, useText } from '../page.ts'
import type { FieldText } from '../text/en.ts'

interface EditorProps {
  row: string
  field: Field
  isWritable: boolean
  onChange: () => void
}

export function FieldEditor({ row, field, isWritable, onChange }: EditorProps) {
  const ctx = usePage()
  const text = useText()
  const id = useId()
  const action = useAction()
  // A draft belongs to the field as it was loaded, so the next load replaces it, unless it is typed text that is not yet saved.
  const [draft, setDraft] = useState<{ value: FieldValue; savedOver?: Field }>()
  const shown = draft && (!draft.savedOver || draft.savedOver === field) ? draft : undefined
  const wording: FieldText = text.fields[field.name] ?? { label: field.name, hint: field.description }

  useEffect(() => {
    if (action.error !== undefined) document.getElementById(`${id}-error`)?.scrollIntoView({ block: 'nearest' })
  }, [action.error, id])

  function store(value: FieldValue | null) {
    action.run(async () => {
      await callSettings(ctx, 'edit', { row, field: field.name, value })
      setDraft(value === null || field.type === 'secret' ? undefined : { value, savedOver: field })
      onChange()
    })
  }

  function reset() {
    // The button is about to go, and would take the keyboard's focus with it.
    document.getElementById(id)?.focus()
    store(null)
  }

  function submit(event: FormEvent) {
    event.preventDefault()
    if (isUnsaved) store(tidy(shown.value))
  }

  const isTyped = field.type !== 'choice' && field.type !== 'switch'
  const isUnsaved = isTyped && shown !== undefined && !shown.savedOver
  const canEdit = field.type === 'secret' ? field.canStore : isWritable
  const canReset = canEdit && (field.type === 'secret' ? field.isSet : field.isEdited)
  const attributes = { id, disabled: !canEdit, 'aria-invalid': action.error !== undefined, 'aria-describedby': `${id}-hint ${id}-error` }
  return (
    <form className="fk-field" data-type={field.type} onSubmit={submit}>
      <div className="fk-label">
        <label htmlFor={id}>{wording.label}</label>
        <span className="fk-muted" role="status">
          {action.state === 'done' && !isUnsaved && text.settings.saved}
        </span>
        {canReset && (
          <button type="button" className="fk-link" onClick={reset}>
            {field.type === 'secret' ? text.settings.remove : text.settings.reset}
          </button>
        )}
      </div>
      <div className="fk-control">
        <Control
          field={field}
          draft={shown?.value}
          wording={wording}
          attributes={attributes}
          onInput={isTyped ? value => setDraft({ value }) : store}
        />
        {isTyped && (
          <Button type="submit" size="sm" variant={isUnsaved ? 'primary' : 'outline'} aria-disabled={!isUnsaved}>
            {text.settings.save}
          </Button>
        )}
      </div>
      <p id={`${id}-error`} className="fk-error" role="alert">
        {action.error !== undefined && text.settings.refused(action.error)}
      </p>
      <p id={`${id}-hint`} className="fk-muted fk-hint">
        {field.type === 'secret' && !canEdit ? text.settings.fromEnvironment(field.credential) : wording.hint}
      </p>
    </form>
  )
}

/** Drops the blank lines and outer spaces that pasting leaves. */
function tidy(value: FieldValue): FieldValue {
  if (Array.isArray(value)) return value.map(line => line.trim()).filter(Boolean)
  return typeof value === 'string' ? value.trim() : value
}

interface ControlProps {
  field: Field
  draft: FieldValue | undefined
  wording: FieldText
  attributes: object
  onInput: (value: FieldValue) => void
}

function Control({ field, draft, wording, attributes, onInput }: ControlProps) {
  const text = useText()
  const typed = { ...attributes, spellCheck: false, placeholder: wording.placeholder }
  switch (field.type) {
    case 'switch':
      return (
        <input
          {...attributes}
          type="checkbox"
          role="switch"
          checked={Boolean(draft ?? field.value)}
          onChange={event => onInput(event.target.checked)}
        />
      )
    case 'choice':
      return (
        <select {...attributes} value={String(draft ?? field.value)} onChange={event => onInput(event.target.value)}>
          {field.choices.map(choice => (
            <option key={choice} value={choice}>
              {wording.choices?.[choice] ?? choice}
            </option>
          ))}
        </select>
      )
    case 'list': {
      const lines = Array.isArray(draft) ? draft : field.value
      return (
        <textarea
          {...typed}
          rows={Math.max(2, lines.length)}
          value={lines.join('\n')}
          onChange={event => onInput(event.target.value.split('\n'))}
        />
      )
    }
    case 'text':
      return <input {...typed} type="text" value={String(draft ?? field.value)} onChange={event => onInput(event.target.value)} />
    case 'secret': {
      const placeholder = field.isSet ? text.settings.secretIsSet : wording.placeholder
      return (
        <input
          {...typed}
          type="password"
          autoComplete="off"
          placeholder={placeholder}
          value={String(draft ?? '')}
          onChange={event => onInput(event.target.value)}
        />
      )
    }
  }
}
