/** Which search provider the host would use if left alone, and who chose it. Nothing public tells. */
import type { Context } from '@deepseek-ai/cordis'
import type { WebRuntime, WebSearchProvider, WebSearchRequest } from '@deepseek-ai/dsh-web'
import type { Translated } from '../display/notes.ts'

const BUILT_IN = /^deepseek-/

/** The members of the `web` service that DSH 0.2 added. `config` and `searchProviderEnv` are private. */
export interface LiveWeb {
  config: { searchProvider: { get(): string | undefined } }
  searchProviderEnv: string | undefined
  searchReady(llmProvider?: string): Promise<boolean>
}

/** A provider with what DSH 0.2 shows in its menu, and asks before it offers `web_search`. */
export interface MenuProvider extends WebSearchProvider {
  title?: string
  description?: Translated
  ready?(llmProvider?: string): Promise<boolean>
}

/** Late DSH 0.2 names the model route that a search is made for. */
export interface RoutedRequest extends WebSearchRequest {
  llmProvider?: string
}

/** On DSH 0.2, `base` is a row's config as the bundles ship it, before the user's patch. */
export interface RowForms {
  describe(): { ns: string; base?: { searchProvider?: string } }[]
}

export type Web = Pick<WebRuntime, 'search' | 'registerSearchProvider'> &
  Partial<LiveWeb> & {
    searchProviders?: ReadonlyMap<string, WebSearchProvider>
    /** DSH 0.1 only. */
    searchProviderId?: string
  }

export interface Selected {
  /** `default`: the host's own provider, which nobody chose. `unknown`: the service has a shape that we cannot read. */
  kind: 'ours' | 'default' | 'chosen' | 'unknown'
  /** Absent when the host decides search by search, or we cannot tell. */
  id: string | undefined
}

export function readSelection(ctx: Context, web: Web, ourId: string): Selected {
  const isLive = typeof web.config?.searchProvider?.get === 'function'
  if (!web.searchProviders || !(isLive || 'searchProviderId' in web)) return { kind: 'unknown', id: undefined }

  const configured = isLive ? (web.config?.searchProvider.get() ?? web.searchProviderEnv) : web.searchProviderId
  const candidates = configured === undefined ? otherProviders(web, ourId).map(provider => provider.id) : [configured]
  if (candidates.length > 1) return { kind: 'default', id: undefined }

  const [id = ourId] = candidates
  if (id === ourId) return { kind: 'ours', id }
  const isChosen = !BUILT_IN.test(id) || (isLive && configured !== undefined && differsFromShipped(ctx, id))
  return { kind: isChosen ? 'chosen' : 'default', id }
}

/** The host's menu calls this value the default too. Without the settings service there is no menu, and no telling. */
function differsFromShipped(ctx: Context, id: string): boolean {
  const forms = ctx.get('settings') as RowForms | undefined
  const form = forms?.describe().find(({ ns }) => ns === 'web')
  return form !== undefined && form.base?.searchProvider !== id
}

/** The host's own provider for this search. Only a DeepSeek model's route can use `deepseek-official` where there is a choice. */
export function builtInProvider(web: Web, ourId: string, { llmProvider = '' }: RoutedRequest): WebSearchProvider | undefined {
  const builtIn = otherProviders(web, ourId).filter(provider => BUILT_IN.test(provider.id))
  const preferred = BUILT_IN.test(llmProvider) ? 'deepseek-official' : 'deepseek-search-api'
  return builtIn.find(provider => provider.id === preferred) ?? builtIn[0]
}

function otherProviders(web: Web, ourId: string): WebSearchProvider[] {
  return [...(web.searchProviders?.values() ?? [])].filter(provider => provider.id !== ourId && provider.available())
}
