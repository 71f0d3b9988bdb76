// A credentials service as from DSH 0.1.1, which also stores records. Tests set `lookUp`.
export function apply(ctx) {
  const service = {
    lookUp: () => undefined,
    resolve: async name => (name === 'DEEPSEEK_API_KEY' ? { value: 'scripted', source: 'file' } : service.lookUp(name)),
    readRecord: async () => undefined,
  }
  ctx.provide('credentials', service)
}
