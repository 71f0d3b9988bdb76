// Somebody else's wrapper, which puts back what it found without looking.
export const inject = ['web']

export function apply(ctx) {
  const { web } = ctx
  const inner = web.search.bind(web)
  ctx.effect(() => {
    web.search = async (...args) => ({ ...(await inner(...args)), content: 'Wrapped.' })
    return () => (web.search = inner)
  })
}
