/**
 * A row's config as the settings page edits it. DSH 0.2 writes an edit into the profile patch and restarts the row.
 * DSH 0.1 keeps edits in its settings file, and they are laid over the patch here.
 */
import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import type { Entry } from '@deepseek-ai/cordis-plugin-loader'
import Schema from '@deepseek-ai/schemastery'
import { info, problem, type Note } from '../display/notes.ts'
import { messageOf } from '../errors.ts'
import { parseConfig, type ConfigSchema } from './config.ts'

type Fields = Record<string, unknown>

export interface ConfigEditor {
  edit(entry: Entry, change: (current: Fields) => Fields): Promise<void>
}

interface SettingsSection {
  get(): Fields
  watch(listener: () => Promise<void>): void
  replace(fields: Fields): Promise<void>
}

interface SettingsService {
  documentPath?: string
  register?(namespace: string, schema: Schema): SettingsSection
}

export interface SettingsSpec<Config> {
  id: string
  Config: ConfigSchema<Config>
  /** The fields that the settings page edits. For a `credential-ref` field, it edits the secret that the field names. */
  editable?: (keyof Config & string)[]
  /** Throws for a config whose fields are each valid but do not go together. */
  validate?(config: Config): void
  /** Throws for an edit that is valid but cannot work on this machine, such as the path of a missing program. */
  checkEdit?(config: Config): Promise<unknown>
}

export interface EditableField {
  name: string
  schema: Schema
  value: unknown
  /** Whether a reset would remove a stored value. */
  isEdited: boolean
}

export interface RowSettings<Config = unknown> {
  current(): Config
  fields(): EditableField[]
  isWritable(): boolean
  /** Stores a value, or with `undefined` resets the field. Throws, and stores nothing, if the result is no good. */
  edit(name: string, value: unknown): Promise<void>
  /** Reports stored edits that were set aside, or that hide a value in a patch. */
  notes(): Note[]
}

export function createSettings<Config>(
  ctx: Context,
  spec: SettingsSpec<Config>,
  patched: Config,
  restart: () => Promise<void>,
): RowSettings<Config> {
  const editable: string[] = spec.editable ?? []
  const editor = () => ctx.get('configEditor') as ConfigEditor | undefined
  const store = () => ctx.get('settings') as SettingsService | undefined
  const written = () => (ctx.fiber.entry?.options.config ?? {}) as Fields
  let section: SettingsSection | undefined
  let config = patched
  let refusal: string | undefined

  function withEdits(edits: Fields): Config {
    if (Object.keys(edits).some(name => !editable.includes(name))) throw new Error(`only ${editable.join(', ')} can be set there`)
    const next = parseConfig(spec.Config, { ...patched, ...edits })
    spec.validate?.(next)
    return next
  }

  async function applyStoredEdits(): Promise<void> {
    const previous = config
    try {
      config = withEdits(section?.get() ?? {})
      refusal = undefined
    } catch (error) {
      config = patched
      refusal = messageOf(error)
    }
    if (!isDeepStrictEqual(config, previous)) await restart()
  }

  if (editable.length > 0) {
    ctx.inject(['settings'], async settingsCtx => {
      try {
        // Any value is let in, so that a bad one in the file is reported by `/fieldkit` and stops nothing.
        section = store()?.register?.(spec.id, Schema.dict(Schema.any()))
      } catch (error) {
        // The section is not a mapping.
        refusal = messageOf(error)
        return
      }
      section?.watch(applyStoredEdits)
      settingsCtx.effect(() => () => void (section = undefined))
      await applyStoredEdits()
    })
  }

  /** A fault that is there already must not keep another field from being edited. */
  async function check(next: Config): Promise<void> {
    const faultOf = (candidate: Config) => spec.checkEdit?.(candidate).then(() => undefined, messageOf)
    const fault = await faultOf(next)
    if (fault !== undefined && fault !== (await faultOf(config))) throw new Error(fault)
  }

  async function edit(name: string, value: unknown): Promise<void> {
    if (!editable.includes(name)) throw new Error(`${name} can be changed only in a patch file.`)
    const change = ({ [name]: _old, ...others }: Fields): Fields => (value === undefined ? others : { ...others, [name]: value })
    // Edits that were set aside are dropped, or no later one could be stored.
    const edits = change(refusal === undefined ? (section?.get() ?? {}) : {})
    const next = withEdits(edits)
    if (value !== undefined) await check(next)
    const { entry } = ctx.fiber
    const patchEditor = editor()
    if (patchEditor && entry) return patchEditor.edit(entry, change)
    if (!section) throw new Error('This profile has nowhere to store settings. Edit its patch file.')
    await section.replace(edits)
    await applyStoredEdits()
  }

  function fields(): EditableField[] {
    const stored = (editor() ? written() : section?.get()) ?? {}
    return Object.entries<Schema>(spec.Config.dict ?? {})
      .filter(([name]) => editable.includes(name))
      .map(([name, schema]) => ({ name, schema, value: (config as Fields)[name], isEdited: name in stored }))
      .sort((a, b) => editable.indexOf(a.name) - editable.indexOf(b.name))
  }

  function notes(): Note[] {
    const file = store()?.documentPath ?? 'settings.yaml'
    if (refusal !== undefined) {
      return [problem(`The section ${spec.id} of ${file} is ignored: ${refusal}`, `${file} 中的 ${spec.id} 一节已被忽略：${refusal}`)]
    }
    const isHidden = (name: string) => name in written() && !isDeepStrictEqual((config as Fields)[name], (patched as Fields)[name])
    return editable
      .filter(isHidden)
      .map(name => info(`${name} in your patch is overridden by Settings, in ${file}.`, `补丁中的 ${name} 已被设置页（${file}）覆盖。`))
  }

  return { current: () => config, fields, isWritable: () => Boolean(editor() ?? section), edit, notes }
}
