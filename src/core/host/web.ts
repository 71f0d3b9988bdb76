/** A search provider that can answer without being the selected one. The host has no call to select or to delegate. */
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import type { WebError, WebSearchRequest, WebSearchResult } from '@deepseek-ai/dsh-web'
import type { Translated } from '../display/notes.ts'
import { codeOf } from '../errors.ts'
import { intercept } from './intercept.ts'
import { builtInProvider, readSelection, type MenuProvider, type Selected, type Web } from './web-selection.ts'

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
  /** These two are shown in the search menu of DSH 0.2. */
  title: string
  description: Translated
  /** Whether it has what it needs to search, such as a key. */
  ready(): Promise<boolean>
  /** Is offered every search, and gives nothing to leave one to the selected provider. It must answer if that is us. */
  search(call: SearchCall): Promise<WebSearchResult | undefined>
  /** Whether `search` would keep one now. */
  wouldAnswer(selected: Selected): Promise<boolean>
}

/** Registers the provider and routes searches through it. Returns a look-up of the selection: nothing while another plugin has the id. */
export function mountSearchProvider(ctx: Context, spec: SearchProviderSpec): () => Selected | undefined {
  const web = ctx.web as unknown as Web
  const { id, title, description } = spec
  const registration = createRegistration(ctx, web, {
    id,
    title,
    description,
    // With none configured, a second available provider would make every search fail as ambiguous.
    available: () => readSelection(ctx, web, id).kind === 'ours',
    ready: () => spec.ready().catch(() => false),
    async search(request, signal) {
      const builtIn = builtInProvider(web, id, request)
      const alternative = builtIn && { name: builtIn.id, search: (passed?: AbortSignal) => builtIn.search(request, passed) }
      const result = await spec.search({ request, signal, selected: { kind: 'ours', id }, alternative })
      if (!result) throw new Error(`The selected search provider "${id}" gave no result.`)
      return result
    },
  })
  const currentSelection = () => (registration.claim() ? readSelection(ctx, web, id) : undefined)

  intercept(ctx, web, 'search', async (next, request, signal, ...rest) => {
    const selected = currentSelection()
    const search = (passed?: AbortSignal) => next(request, passed, ...rest)
    if (!selected || selected.kind === 'ours') return search(signal)
    const result = await spec.search({ request, signal, selected, alternative: { name: selected.id ?? "the host's provider", search } })
    return result ? capSources(result, request) : search(signal)
  })
  // DSH 0.2 hides `web_search` while the selected provider has no key. It asks during each registration, so this must come first.
  intercept(ctx, web, 'searchReady', async (next, ...args) => {
    const selected = currentSelection()
    const isReady = selected && (await spec.wouldAnswer(selected).catch(() => false)) && (await spec.ready().catch(() => false))
    return (isReady && !registration.isClosed()) || next(...args)
  })
  registration.open()
  return currentSelection
}

interface Registration {
  open(): void
  /** Whether the id is ours. Takes it back once it is free. */
  claim(): boolean
  isClosed(): boolean
}

/** A repeated id throws in whichever plugin comes second, which stops DSH 0.1. So ours gives the id up to any other plugin. */
function createRegistration(ctx: Context, web: Web, provider: MenuProvider): Registration {
  let state: 'free' | 'held' | 'yielding' | 'closed' = 'free'
  let unregister: (() => void) | undefined
  const logStandingAside = () => ctx.logger.info('standing aside: another plugin registers the search provider "%s"', provider.id)

  function claim(): boolean {
    if (state !== 'free') return state === 'held'
    // Set first, since the host's listeners call back into us before `registerSearchProvider` returns.
    state = 'held'
    try {
      unregister = web.registerSearchProvider(provider)
    } catch (error) {
      state = 'free'
      if (codeOf(error) !== 'WEB_DUPLICATE_PROVIDER' && codeOf(error) !== 'INACTIVE_EFFECT') throw error
    }
    return state === 'held'
  }

  function open(): void {
    if (!claim()) logStandingAside()
    intercept(ctx, web, 'registerSearchProvider', (next, newcomer, ...rest) => {
      if (state !== 'held' || newcomer === provider || newcomer.id !== provider.id) return next(newcomer, ...rest)
      state = 'yielding'
      try {
        unregister?.()
        logStandingAside()
        return next(newcomer, ...rest)
      } finally {
        state = 'free'
      }
    })
    ctx.effect(() => () => void (state = 'closed'))
  }

  return { open, claim, isClosed: () => state === 'closed' }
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
