/** A row that the home patch inserts or switches off cannot be switched on from the profile's patch. */
import * as z from 'zod'
import { readText } from '../files.ts'
import type { Plugin } from './plugin.ts'

const MAX_PATCH_BYTES = 1_000_000

const patchSchema = z.array(
  z.object({
    id: z.string().optional(),
    disabled: z.unknown().optional(),
    insert: z.array(z.object({ id: z.string().optional() })).optional(),
  }),
)

export async function markHomeRows(plugins: Plugin[], homePatchFile: string): Promise<Plugin[]> {
  // The host itself reports a patch that it cannot read.
  const ids = await decidedIds(homePatchFile).catch(() => new Set<string | undefined>())
  return plugins.map(plugin => {
    const { action } = plugin
    return action?.type === 'enable-row' && ids.has(action.patchId) ? { ...plugin, action: { ...action, homePatchFile } } : plugin
  })
}

async function decidedIds(file: string): Promise<Set<string | undefined>> {
  const text = await readText(file, { maxBytes: MAX_PATCH_BYTES })
  const { parse } = await import('yaml')
  const entries = patchSchema.parse(parse(text, { logLevel: 'error' }))
  return new Set(
    entries.flatMap(({ id, disabled, insert = [] }) => [...insert.map(row => row.id), ...(disabled === undefined ? [] : [id])]),
  )
}
