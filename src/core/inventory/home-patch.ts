/** A row that the home patch inserts or switches off cannot be switched on from the profile's patch. */
import { readText } from '../files.ts'
import { listOf, tableAt } from '../json.ts'
import type { Plugin } from './plugin.ts'

const MAX_PATCH_BYTES = 1_000_000

export async function markHomeRows(plugins: Plugin[], homePatchFile: string): Promise<Plugin[]> {
  // The host itself reports a patch that it cannot read.
  const ids = await decidedIds(homePatchFile).catch(() => new Set<unknown>())
  return plugins.map(plugin => {
    const { action } = plugin
    return action?.type === 'enable-row' && ids.has(action.patchId) ? { ...plugin, action: { ...action, homePatchFile } } : plugin
  })
}

async function decidedIds(file: string): Promise<Set<unknown>> {
  const text = await readText(file, { maxBytes: MAX_PATCH_BYTES })
  const { parse } = await import('yaml')
  const entries = listOf(parse(text, { logLevel: 'error' })).map(entry => tableAt(entry))
  return new Set(
    entries.flatMap(({ id, disabled, insert }) => [...listOf(insert).map(row => tableAt(row).id), ...(disabled === undefined ? [] : [id])]),
  )
}
