// Somebody else's search provider.
import { until } from '../../host/loopback.js'

export const inject = ['web']

export async function apply(ctx, { id, site = id, waitsForId }) {
  if (waitsForId) await until(() => ctx.web.searchProviders.has(id), `the id "${id}" to be taken`)
  const result = { sources: [{ url: `https://${site}.example/` }], truncated: false }
  ctx.web.registerSearchProvider({ id, available: () => true, search: async () => result })
}
