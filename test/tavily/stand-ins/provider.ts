// Somebody else's search provider.
import type { Context } from '@deepseek-ai/cordis'
import type { Web } from '../../../src/core/host/web-selection.ts'
import { until } from '../../host/loopback.js'

export const inject = ['web']

export async function apply(ctx: Context, config: { id: string; site?: string; waitsForId?: boolean }): Promise<void> {
  const { id, site = id } = config
  const web = ctx.web as unknown as Web
  if (config.waitsForId) await until(() => web.searchProviders?.has(id), `the id "${id}" to be taken`)
  const result = { sources: [{ url: `https://${site}.example/` }], truncated: false }
  web.registerSearchProvider({ id, available: () => true, search: async () => result })
}
