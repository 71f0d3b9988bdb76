/** What installed packages say of themselves, in their manifests and locale files. */
import { readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import * as z from 'zod'
import { readText } from '../files.ts'
import type { Plugin } from './plugin.ts'

const MAX_FILE_BYTES = 1_000_000
const MODULE_NAME = /^((?:@[\w.~-]+\/)?\w[\w.~-]*)(\/.+)?$/

const optionalText = z.string().optional().catch(undefined)
const manifestSchema = z.object({
  version: optionalText,
  description: optionalText,
  main: optionalText,
  keywords: z.array(z.string()).catch([]),
  exports: z.union([z.string().transform(file => ({ '.': file })), z.record(z.string(), z.unknown())]).catch({}),
  dsh: z
    .object({ bundle: z.object({}) })
    .optional()
    .catch(undefined),
})
const localeSchema = z.object({ meta: z.object({ title: optionalText, description: optionalText }) })

export interface Installed {
  version: string | undefined
  isBundle: boolean
  /** The module's own file, where the manifest plainly names it. */
  file: string | undefined
  texts: Pick<Plugin, 'title' | 'description' | 'keywords'>
}

export type Lookup = (moduleName: string) => Promise<Installed | undefined>

/** A file that is missing or malformed gives nothing: one bad package must not hide the others. */
export async function readJson<Schema extends z.ZodType>(file: string, schema: Schema): Promise<z.output<Schema> | undefined> {
  try {
    return schema.parse(JSON.parse(await readText(file, { maxBytes: MAX_FILE_BYTES })))
  } catch {
    return undefined
  }
}

export function isPackageModule(moduleName: string): boolean {
  return MODULE_NAME.test(moduleName)
}

/** A subpath such as `pkg/row` has only the texts of its own locale files, as in the host. */
export async function readInstalled(roots: string[], moduleName: string): Promise<Installed | undefined> {
  const [, packageName, subpath = ''] = MODULE_NAME.exec(moduleName) ?? []
  if (packageName === undefined) return undefined
  for (const folder of roots.map(root => join(root, packageName))) {
    const manifest = await readJson(join(folder, 'package.json'), manifestSchema)
    if (!manifest) continue
    const own = subpath === '' ? manifest : undefined
    const texts: Installed['texts'] = {
      title: {},
      description: own?.description ? { en: own.description } : {},
      keywords: own?.keywords ?? [],
    }
    const exported: Record<string, unknown> = manifest.exports
    const target = ['*.json', '*', 'en.json'].map(file => exported[`.${subpath}/locale/${file}`]).find(Boolean)
    const locales = typeof target === 'string' ? dirname(target) : join(`.${subpath}`, 'locale')
    await addLocales(join(folder, locales), texts)
    const file = importTarget(exported[`.${subpath}`]) ?? (own && (importTarget(exported) ?? own.main ?? 'index.js'))
    return { version: manifest.version, isBundle: manifest.dsh !== undefined, file: file && join(folder, file), texts }
  }
  return undefined
}

function importTarget(target: unknown): string | undefined {
  if (typeof target === 'string') return target
  const chosen = Object.entries(target ?? {}).find(([condition]) => ['node', 'import', 'default'].includes(condition))
  return chosen && importTarget(chosen[1])
}

async function addLocales(folder: string, texts: Installed['texts']): Promise<void> {
  for (const file of await readdir(folder).catch(() => [])) {
    const meta = file.endsWith('.json') ? (await readJson(join(folder, file), localeSchema))?.meta : undefined
    const language = basename(file, '.json').toLowerCase()
    if (meta?.title) texts.title[language] = meta.title
    if (meta?.description) texts.description[language] = meta.description
  }
}
