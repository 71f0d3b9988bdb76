/** What the browser asks of the `fieldkit-ui` row. */
import type { Note } from '../../core/display/notes.ts'
import type { CallProgress } from '../../core/display/progress.ts'
import type { ModelReport, Report } from '../../core/display/report.ts'

/** Open to every browser that may see a conversation. */
export const CONVERSATION_CHANNEL = '/fieldkit'
/** Open only to a browser that may change the host's own settings. */
export const SETTINGS_CHANNEL = '/fieldkit-settings'

export type FieldValue = string | boolean | string[]

export type Field = { name: string; description: string; isEdited: boolean } & (
  | { type: 'choice'; value: string; choices: string[] }
  | { type: 'switch'; value: boolean }
  | { type: 'text'; value: string }
  | { type: 'list'; value: string[] }
  | { type: 'secret'; credential: string; isSet: boolean; canStore: boolean }
)

export interface RowForm {
  fields: Field[]
  isWritable: boolean
  canTest: boolean
}

export interface SettingsView {
  report: Report
  /** By row id, for the rows that are switched on. */
  forms: Partial<Record<string, RowForm>>
  /** Where rows are switched off. Absent on a host that has its own switches. */
  patchFile: string | undefined
}

export interface ModelView extends ModelReport {
  /** Why the last download from the settings page failed. */
  failure: string | undefined
}

export interface ConversationApi {
  progress(input: { sessionId: string; callId: string }): CallProgress | null
  /** The report that `/fieldkit` printed as this text, while the host remembers it. */
  report(input: { text: string }): Report | null
}

export interface SettingsApi {
  view(input: { sessionId?: string | undefined }): SettingsView
  /** `null` resets a field, or removes a secret. */
  edit(input: { row: string; field: string; value: FieldValue | null }): null
  test(input: { row: string }): Note
  models(input: object): ModelView[]
  download(input: { model: string }): null
  delete(input: { model: string }): null
}

export type InputOf<Endpoint> = Endpoint extends (input: infer Input) => unknown ? Input : never
export type OutputOf<Endpoint> = Endpoint extends (input: never) => infer Output ? Output : never

/** A refusal travels as a value, since the hosts disagree on the shape of an RPC error. */
export type Answer<Output> = { output: Output } | { refusal: string }
