/** The provider as the host sees it: who answers a search, with which key, and what `/fieldkit` says of both. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { WebSearchResult } from '@deepseek-ai/dsh-web'
import { untilAborted } from '../core/abort.ts'
import { messageOf } from '../core/errors.ts'
import { fitsHeader, howToStore, resolveSecret, toSecret, type Secret } from '../core/host/credentials.ts'
import { whileMounted } from '../core/host/lifetime.ts'
import type { Status } from '../core/host/status.ts'
import { mountSearchProvider, webError, type SearchCall, type Selected } from '../core/host/web.ts'
import type { Config } from './config.ts'
import type { Searcher } from './searcher.ts'

const ID = 'tavily'

class KeyProblem extends Error {}

/** Whether Tavily answers in place of the selected provider. */
function answers({ select }: Config, { owner }: Selected, hasKey: boolean): boolean {
  return owner === 'us' || select === 'always' || (select === 'auto' && owner === 'host' && hasKey)
}

async function loadSearcher(config: Config): Promise<Searcher> {
  const { createSearcher } = await import('./searcher.ts')
  // Node loads `fetch` at its first use, and the two loads together would hold the event loop too long.
  await sleep(2)
  return createSearcher(config)
}

export function startProvider(ctx: Context, config: Config): Status {
  // A search that is paid for is worth finishing, under the config that it began with.
  const run = whileMounted(ctx, 'Tavily search', { outlastsRestart: true })
  let searcher: Promise<Searcher> | undefined

  async function findKey(): Promise<Secret | undefined> {
    try {
      return toSecret(config.apiKey, 'apiKey in the config of fieldkit-tavily') ?? (await resolveSecret(ctx, config.apiKeyEnv))
    } catch (error) {
      throw new Error(`The credentials service could not look up ${config.apiKeyEnv}: ${messageOf(error)}`, { cause: error })
    }
  }

  function describeKeyProblem(key: Secret | undefined): string {
    if (key)
      return `${key.origin} is no usable key: it has a space, a line break or a non-ASCII character inside. The user should paste it again.`
    return `Tavily has no API key. The user can get one at app.tavily.com, then ${howToStore(ctx, config.apiKeyEnv)}.`
  }

  /** Gives nothing for a search that is not Tavily's. */
  async function answer({ request, selected, alternative }: SearchCall, signal: AbortSignal): Promise<WebSearchResult | undefined> {
    const key = await untilAborted(findKey(), signal)
    if (!answers(config, selected, key !== undefined)) return undefined
    if (!key || !fitsHeader(key)) throw new KeyProblem(describeKeyProblem(key))
    searcher ??= loadSearcher(config)
    return (await searcher).search(request, key, signal, alternative)
  }

  async function fail(error: unknown, signal: AbortSignal | undefined): Promise<never> {
    if (signal?.aborted) throw await webError(ctx, 'The search was cancelled.', 'WEB_ABORTED')
    throw await webError(ctx, messageOf(error), error instanceof KeyProblem ? 'WEB_PROVIDER_CREDENTIAL_MISSING' : 'WEB_PROVIDER_ERROR')
  }

  const currentSelection = mountSearchProvider(ctx, {
    id: ID,
    async search(call) {
      if (!answers(config, call.selected, true)) return undefined
      return run(call.signal, signal => answer(call, signal)).catch((error: unknown) => fail(error, call.signal))
    },
    wouldAnswer: async selected => answers(config, selected, (await findKey()) !== undefined),
  })

  return async () => {
    const selected = currentSelection()
    if (!selected) return [`Standing aside: another plugin registers the search provider "${ID}". Remove or disable it to use this row.`]
    const key = await findKey()
    const trouble = key && (await searcher)?.trouble(key)
    const keyLine = key && fitsHeader(key) ? `Key: ${key.origin}.` : describeKeyProblem(key)
    return [describeRoute(config, selected, key !== undefined), keyLine, ...(trouble ? [trouble] : [])]
  }
}

function describeRoute(config: Config, selected: Selected, hasKey: boolean): string {
  if (answers(config, selected, hasKey)) {
    return `web_search goes to Tavily (select: ${config.select}, searchDepth: ${config.searchDepth}, fallback: ${config.fallback}).`
  }
  if (config.select === 'never') return `web_search goes to ${selected.name} (select: never). For Tavily, set select: auto.`
  if (selected.owner === 'third-party') return `web_search goes to ${selected.name}, as this profile chose. For Tavily, set select: always.`
  return `web_search goes to ${selected.name} until Tavily has a key.`
}
