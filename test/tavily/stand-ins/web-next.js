// The web service of DSH 0.2 over the real one: its selection is live config, and it says whether a search could authenticate.
export async function apply(ctx) {
  const { WebRuntime } = await ctx.get('loader').import('@deepseek-ai/dsh-web')

  class NextWeb extends WebRuntime {
    selected = 'deepseek-search-api'
    config = { searchProvider: { get: () => this.selected } }

    constructor(serviceCtx) {
      super(serviceCtx, {})
      delete this.searchProviderId
      this.searchProviders.set('deepseek-search-api', { id: 'deepseek-search-api', available: () => true, ready: async () => false })
    }

    search(request, signal) {
      return super.search.call({ searchProviders: this.searchProviders, searchProviderId: this.selected }, request, signal)
    }

    async searchReady(llmProvider) {
      return (await this.searchProviders.get(this.selected)?.ready?.(llmProvider)) ?? true
    }
  }
  ctx.plugin(NextWeb, {})
}
