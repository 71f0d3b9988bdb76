/** What installed packages say of themselves, in their manifests and locale files. */
import { readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { readText } from '../files.ts'
import { stringOf, stringsOf, tableAt } from '../json.ts'
import type { Plugin } from './plugin.ts'

const MAX_FILE_BYTES = 1_000_000
const MODULE_NAME = /^((?:@[\w.~-]+\/)?\w[\w.~-]*)(\/.+)?$/

export interface Installed {
  version: string | undefined
  isBundle: boolean
  /** The module's own file, where the manifest plainly names it. */
  file: string | undefined
  texts: Pick<Plugin, 'title' | 'description' | 'keywords'>
}

export type Lookup = (moduleName: string) => Promise<Installed | undefined>

/** A file that is missing or malformed gives nothing: one bad package must not hide the others. */
export async function readJson(file: string): Promise<Record<string, unknown> | undefined> {
  try {
    return tableAt(JSON.parse(await readText(file, { maxBytes: MAX_FILE_BYTES })))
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
    const manifest = await readJson(join(folder, 'package.json'))
    if (manifest) return describeModule(folder, subpath, manifest)
  }
  return undefined
}

async function describeModule(folder: string, subpath: string, manifest: Record<string, unknown>): Promise<Installed> {
  const own = subpath === '' ? manifest : {}
  const description = stringOf(own.description)
  const texts: Installed['texts'] = { title: {}, description: description ? { en: description } : {}, keywords: stringsOf(own.keywords) }
  const exported = tableAt(manifest.exports)
  const target = ['*.json', '*', 'en.json'].map(file => exported[`.${subpath}/locale/${file}`]).find(Boolean)
  await addLocales(join(folder, typeof target === 'string' ? dirname(target) : `.${subpath}/locale`), texts)

  const main = subpath === '' ? (importTarget(manifest.exports) ?? stringOf(manifest.main) ?? 'index.js') : undefined
  const file = importTarget(exported[`.${subpath}`]) ?? main
  const { bundle } = tableAt(manifest.dsh)
  return { version: stringOf(manifest.version), isBundle: Boolean(bundle), file: file && join(folder, file), texts }
}

function importTarget(target: unknown): string | undefined {
  if (typeof target === 'string') return target
  const chosen = Object.entries(tableAt(target)).find(([condition]) => ['node', 'import', 'default'].includes(condition))
  return chosen && importTarget(chosen[1])
}

async function addLocales(folder: string, texts: Installed['texts']): Promise<void> {
  for (const file of await readdir(folder).catch(() => [])) {
    if (!file.endsWith('.json')) continue
    const meta = tableAt(await readJson(join(folder, file)), 'meta')
    for (const field of ['title', 'description'] as const) {
      const text = stringOf(meta[field])
      if (text) texts[field][basename(file, '.json').toLowerCase()] = text
    }
  }
}
