// The web service of late DSH 0.2, with the settings form behind its provider menu. Tests set `selected`, as the menu would.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import type { WebSearchResult } from '@deepseek-ai/dsh-web'
import type { LiveWeb, MenuProvider, RoutedRequest, RowForms, Web } from '../../../src/core/host/web-selection.ts'

interface Config {
  /** The provider that the base bundle pins. The latest hosts pin none, and select by the model's route. */
  shipped?: string
}

function builtIn(id: string): [string, MenuProvider] {
  const result = { sources: [{ url: `https://${id}.example/` }], truncated: false }
  return [id, { id, available: () => true, ready: async () => false, search: async () => result }]
}

export const inject = ['loader']

export async function apply(ctx: Context, { shipped }: Config = {}): Promise<void> {
  const { Service } = (await ctx.loader.import('@deepseek-ai/cordis')) as typeof import('@deepseek-ai/cordis')

  class NextWeb extends Service implements LiveWeb, Web {
    selected = shipped
    config = { searchProvider: { get: () => this.selected } }
    searchProviderEnv = undefined
    searchProviders = new Map([builtIn('deepseek-official'), builtIn('deepseek-search-api')])
    /** What an open conversation believes. The host asks again only while the providers change. */
    cachedReadiness = Promise.resolve(false)

    constructor(serviceCtx: Context) {
      super(serviceCtx, 'web')
    }

    registerSearchProvider(provider: MenuProvider): () => void {
      if (this.searchProviders.has(provider.id)) throw Object.assign(new Error('duplicate'), { code: 'WEB_DUPLICATE_PROVIDER' })
      const dispose = this.ctx.effect(() => {
        this.searchProviders.set(provider.id, provider)
        this.cachedReadiness = this.searchReady()
        return () => {
          this.searchProviders.delete(provider.id)
          this.cachedReadiness = this.searchReady()
        }
      })
      return () => void dispose()
    }

    providerFor(llmProvider: string | undefined): MenuProvider | undefined {
      return this.searchProviders.get(this.selected ?? (llmProvider?.startsWith('deepseek-') ? 'deepseek-official' : 'deepseek-search-api'))
    }

    async search(request: RoutedRequest, signal?: AbortSignal): Promise<WebSearchResult> {
      const provider = this.providerFor(request.llmProvider)
      if (!provider?.available()) throw new Error('The configured web provider is missing or unavailable.')
      return provider.search(request, signal)
    }

    async searchReady(llmProvider?: string): Promise<boolean> {
      return (await this.providerFor(llmProvider)?.ready?.(llmProvider)) ?? true
    }
  }

  const forms = { describe: () => [{ ns: 'web', base: shipped ? { searchProvider: shipped } : {} }] } satisfies RowForms
  // Other rows need the real settings service, so only `describe` is replaced.
  ctx.inject(['settings'], inner => {
    Object.assign(inner.get('settings') as object, forms)
    inner.plugin(NextWeb)
  })
}
