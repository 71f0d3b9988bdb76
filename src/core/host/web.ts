/** A search provider that can answer without being the selected one. The host has no call to select or to delegate. */
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import type { WebError, WebRuntime, WebSearchProvider, WebSearchRequest, WebSearchResult } from '@deepseek-ai/dsh-web'
import { codeOf } from '../errors.ts'
import { intercept } from './intercept.ts'

const BUILT_IN = /^deepseek-/

/** The service, with the private fields that say which provider is selected. Nothing public does. */
type Web = Pick<WebRuntime, 'search' | 'registerSearchProvider'> & {
  searchProviders?: ReadonlyMap<string, WebSearchProvider>
  /** DSH 0.1. The three fields after it are DSH 0.2's. */
  searchProviderId?: string
  config?: { searchProvider?: { get?(): string | undefined } }
  searchProviderEnv?: string
  searchReady?(...args: unknown[]): Promise<boolean>
}

/** The provider that the host would use if left alone. */
export interface Selected {
  owner: 'us' | 'host' | 'third-party'
  name: string
}

/** Another provider that could run this same search. */
export interface Alternative {
  name: string
  search(signal: AbortSignal | undefined): Promise<WebSearchResult>
}

export interface SearchCall {
  request: WebSearchRequest
  signal: AbortSignal | undefined
  selected: Selected
  /** The selected provider or, when that is us, the host's own if it has one. */
  alternative: Alternative | undefined
}

export interface SearchProviderSpec {
  id: string
  /** Is offered every search, and gives nothing to leave one to the selected provider. It must answer if that is us. */
  search(call: SearchCall): Promise<WebSearchResult | undefined>
  /** Whether `search` would keep one now. */
  wouldAnswer(selected: Selected): Promise<boolean>
}

/** Registers the provider and routes searches through it. Returns a look-up of the selection: nothing while another plugin has the id. */
export function mountSearchProvider(ctx: Context, spec: SearchProviderSpec): () => Selected | undefined {
  const web = ctx.web as unknown as Web
  const holdsId = registerPolitely(ctx, web, {
    id: spec.id,
    // With none configured, a second available provider would make every search fail as ambiguous.
    available: () => selection(web, spec.id).owner === 'us',
    async search(request, signal) {
      const builtIn = othersAvailable(web, spec.id).find(provider => BUILT_IN.test(provider.id))
      const alternative = builtIn && { name: builtIn.id, search: (passed?: AbortSignal) => builtIn.search(request, passed) }
      const result = await spec.search({ request, signal, selected: { owner: 'us', name: spec.id }, alternative })
      if (!result) throw new Error(`The selected search provider "${spec.id}" gave no result.`)
      return result
    },
  })
  const currentSelection = () => (holdsId() ? selection(web, spec.id) : undefined)

  intercept(ctx, web, 'search', async (next, request, signal, ...rest) => {
    const selected = currentSelection()
    const search = (passed?: AbortSignal) => next(request, passed, ...rest)
    if (!selected || selected.owner === 'us') return search(signal)
    const result = await spec.search({ request, signal, selected, alternative: { name: selected.name, search } })
    return result ? capSources(result, request) : search(signal)
  })
  // DSH 0.2 hides `web_search` from the model while the selected provider has no key of its own.
  intercept(ctx, web, 'searchReady', async (next, ...args) => {
    const selected = currentSelection()
    return (selected !== undefined && (await spec.wouldAnswer(selected).catch(() => false))) || next(...args)
  })
  return currentSelection
}

/**
 * A repeated id throws in whichever plugin comes second, which stops DSH 0.1. So ours gives the id up to any
 * other plugin, earlier or later. The returned check takes it back once it is free.
 */
function registerPolitely(ctx: Context, web: Web, provider: WebSearchProvider): () => boolean {
  let unregister: (() => void) | undefined
  const logStandingAside = () => ctx.logger.info('standing aside: another plugin registers the search provider "%s"', provider.id)

  function holdsId(): boolean {
    try {
      unregister ??= web.registerSearchProvider(provider)
    } catch (error) {
      if (codeOf(error) !== 'WEB_DUPLICATE_PROVIDER' && codeOf(error) !== 'INACTIVE_EFFECT') throw error
    }
    return unregister !== undefined
  }

  if (!holdsId()) logStandingAside()
  intercept(ctx, web, 'registerSearchProvider', (next, newcomer, ...rest) => {
    if (unregister && newcomer.id === provider.id) {
      unregister()
      unregister = undefined
      logStandingAside()
    }
    return next(newcomer, ...rest)
  })
  return holdsId
}

function selection(web: Web, ourId: string): Selected {
  const configured = web.searchProviderId ?? web.config?.searchProvider?.get?.() ?? web.searchProviderEnv
  const [name = ourId, ...more] = configured === undefined ? othersAvailable(web, ourId).map(provider => provider.id) : [configured]
  if (more.length > 0) return { owner: 'host', name: "the host's provider" }
  return { owner: name === ourId ? 'us' : BUILT_IN.test(name) ? 'host' : 'third-party', name }
}

function othersAvailable(web: Web, ourId: string): WebSearchProvider[] {
  return [...(web.searchProviders?.values() ?? [])].filter(provider => provider.id !== ourId && provider.available())
}

function capSources(result: WebSearchResult, { maxResults = Infinity }: WebSearchRequest): WebSearchResult {
  return result.sources.length <= maxResults ? result : { ...result, sources: result.sources.slice(0, maxResults), truncated: true }
}

export type WebErrorCode = 'WEB_PROVIDER_CREDENTIAL_MISSING' | 'WEB_PROVIDER_ERROR' | 'WEB_ABORTED'

/** Only the host's own class keeps its code in a tool result, and a plain import in a linked checkout finds another copy. */
export async function webError(ctx: Context, message: string, code: WebErrorCode): Promise<Error> {
  try {
    const host = (await ctx.fiber.entry?.parent.tree.import('@deepseek-ai/dsh-web')) as { WebError: typeof WebError }
    return new host.WebError(message, code)
  } catch {
    // Outside a loader the message must still get through.
    return Object.assign(new Error(message), { code })
  }
}
