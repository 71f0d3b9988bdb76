/** Asks every row how it is. `/fieldkit` prints the result, and the browser draws it. */
import { createRequire } from 'node:module'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import type { CommandResult } from '@deepseek-ai/dsh-commands'
import { LRUCache } from 'lru-cache'
import { info, problem, type Note } from '../display/notes.ts'
import { headlineOf, problemsFirst, type ModelReport, type Report, type RowReport } from '../display/report.ts'
import { messageOf } from '../errors.ts'
import { modelsFolder } from '../home.ts'
import { MODELS } from '../models/catalog/index.ts'
import { formatMegabytes } from '../models/model.ts'
import { modelState } from '../models/store.ts'
import { asName, oneLine } from '../reply.ts'
import { credentialsFile } from './credentials.ts'
import { profileOf } from './profile.ts'
import { refusedCredentials, refusedPatches } from './refusals.ts'
import { mountedRows, type StatusRequest } from './registry.ts'

const ROW_MODULE_PREFIX = 'dsh-fieldkit/'
const MAX_NOTE_BYTES = 2000

const require = createRequire(import.meta.url)

// The host stores only a command's text, so the browser hands that back to get the report behind it.
const printed = new LRUCache<string, Report>({ max: 32 })

export async function runCommand(ctx: Context, request: StatusRequest): Promise<CommandResult> {
  const report = await buildReport(ctx, request)
  const text = formatReport(report)
  printed.set(text, report)
  return { kind: 'success', text }
}

export function reportBehind(text: string): Report | undefined {
  return printed.get(text)
}

export async function buildReport(ctx: Context, request: StatusRequest): Promise<Report> {
  // A row that is switched off never runs, so only the loader knows of it.
  const entries = [...(ctx.get('loader')?.entries() ?? [])].filter(entry => entry.options.name.startsWith(ROW_MODULE_PREFIX))
  const rows = entries.map(async ({ options: { id, name }, fiber }): Promise<RowReport> => {
    const row = mountedRows.get(fiber?.name ?? id)
    const notes = row ? [...row.settings.notes(), ...(await row.status(request).catch(notChecked))] : [howToSwitchOn(ctx, id)]
    return { id: row?.id ?? id, ...describeModule(name), isOn: row !== undefined, notes: notes.map(sanitize) }
  })
  const hostProblems = [...refusedPatches(), ...(await refusedCredentials(ctx, credentialsFile(ctx)))]
  return {
    hostProblems: hostProblems.map(sanitize),
    rows: await Promise.all(rows),
    models: await listModels(),
    modelsFolder: modelsFolder(),
  }
}

export function listModels(): Promise<ModelReport[]> {
  return Promise.all(MODELS.map(async model => ({ name: model.name, purpose: model.purpose, ...(await modelState(model)) })))
}

/** DSH 0.2 switches rows on its Plugins page. */
export function hasRowSwitches(ctx: Context): boolean {
  return ctx.get('pluginManager') !== undefined
}

function howToSwitchOn(ctx: Context, id: string): Note {
  if (hasRowSwitches(ctx)) return info('Off. Switch it on in Plugins, on the Fieldkit page.', '已关闭。可在“插件”的 Fieldkit 页面中开启。')
  const { patchFile } = profileOf(ctx)
  return info(
    `Off. To switch it on, remove "disabled: true" from ${id} in ${patchFile}.`,
    `已关闭。要开启，请在 ${patchFile} 中删除 ${id} 的 "disabled: true"。`,
  )
}

function notChecked(error: unknown): Note[] {
  return [problem(`Could not be checked: ${messageOf(error)}`, `无法检查：${messageOf(error)}`)]
}

function describeModule(name: string): Pick<RowReport, 'title' | 'purpose'> {
  const read = (language: string) => (require(`${name}/locale/${language}.json`) as { meta: { title: string; description: string } }).meta
  const [en, zh] = [read('en'), read('zh')]
  return { title: { en: en.title, zh: zh.title }, purpose: { en: en.description, zh: zh.description } }
}

function sanitize({ level, en, zh }: Note): Note {
  return { level, en: oneLine(en, MAX_NOTE_BYTES), zh: oneLine(zh, MAX_NOTE_BYTES) }
}

function formatReport(report: Report): string {
  const section = (heading: string, notes: Note[]) => (notes.length > 0 ? [heading, ...notes.map(note => `  ${note.en}`)] : [])
  const rows = problemsFirst(report.rows).flatMap(row => section(row.id, row.notes))
  const models = [`Models in ${asName(report.modelsFolder)}`, ...report.models.map(model => `  ${describeModel(model)}`)]
  return [headlineOf(report).en, ...section('DSH', report.hostProblems), ...rows, ...models].join('\n')
}

function describeModel({ name, purpose, state, doneBytes, totalBytes }: ModelReport): string {
  const states = {
    ready: 'downloaded',
    downloading: `downloading, ${Math.floor((100 * doneBytes) / totalBytes)}%`,
    absent: 'not downloaded',
  }
  return `${name}, for ${purpose.en} (${formatMegabytes(totalBytes)}): ${states[state]}.`
}
