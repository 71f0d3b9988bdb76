/** The provider as the host sees it: who answers a search, and with which key. */
import type { Context } from '@deepseek-ai/cordis'
import type { WebSearchResult } from '@deepseek-ai/dsh-web'
import { untilAborted } from '../core/abort.ts'
import { info, type Note } from '../core/display/notes.ts'
import { messageOf } from '../core/errors.ts'
import { fitsHeader, howToStore, resolveSecret, toSecret, type Secret } from '../core/host/credentials.ts'
import { whileMounted } from '../core/host/lifetime.ts'
import type { RunningRow } from '../core/host/registry.ts'
import type { Selected } from '../core/host/web-selection.ts'
import { mountSearchProvider, webError, type SearchCall } from '../core/host/web.ts'
import { preloadZod } from '../core/preload.ts'
import { plural } from '../core/reply.ts'
import type { Config } from './config.ts'
import { KEYLESS } from './keyless.ts'
import type { Searcher } from './searcher.ts'
import { describeKey, describeState, ID_TAKEN } from './status.ts'

const MENU_ENTRY = {
  id: 'tavily',
  title: 'Tavily',
  description: {
    en: 'Searches with your Tavily key, at one or two credits a query, or in its capped keyless mode.',
    zh: '使用你的 Tavily 密钥搜索，每次查询消耗一到两个额度；也可使用有次数上限的免密钥模式。',
  },
}

class KeyProblem extends Error {}

/** Whether Tavily answers in place of the selected provider. */
function answers({ select }: Config, { kind }: Selected, hasKey: boolean): boolean {
  return kind === 'ours' || select === 'always' || (select === 'auto' && kind === 'default' && hasKey)
}

function isUsable(key: Secret | undefined): key is Secret {
  return key !== undefined && (key === KEYLESS || fitsHeader(key))
}

async function loadSearcher(config: Config): Promise<Searcher> {
  await preloadZod()
  const { createSearcher } = await import('./searcher.ts')
  return createSearcher(config)
}

export function startProvider(ctx: Context, config: Config): RunningRow {
  // A search that is paid for is worth finishing, under the config that it began with.
  const run = whileMounted(ctx, 'Tavily search', { outlastsRestart: true })
  let searcher: Promise<Searcher> | undefined

  async function findKey(): Promise<Secret | undefined> {
    try {
      const key = toSecret(config.apiKey, 'apiKey in the config of fieldkit-tavily') ?? (await resolveSecret(ctx, config.apiKeyEnv))
      return key ?? (config.keyless ? KEYLESS : undefined)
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
    if (!isUsable(key)) throw new KeyProblem(describeKeyProblem(key))
    searcher ??= loadSearcher(config)
    return (await searcher).search(request, key, signal, alternative)
  }

  async function fail(error: unknown, signal: AbortSignal | undefined): Promise<never> {
    if (signal?.aborted) throw await webError(ctx, 'The search was cancelled.', 'WEB_ABORTED')
    throw await webError(ctx, messageOf(error), error instanceof KeyProblem ? 'WEB_PROVIDER_CREDENTIAL_MISSING' : 'WEB_PROVIDER_ERROR')
  }

  const currentSelection = mountSearchProvider(ctx, {
    ...MENU_ENTRY,
    ready: async () => (await findKey()) !== undefined,
    async search(call) {
      if (!answers(config, call.selected, true)) return undefined
      return run(call.signal, signal => answer(call, signal)).catch((error: unknown) => fail(error, call.signal))
    },
    wouldAnswer: async selected => answers(config, selected, (await findKey()) !== undefined),
  })

  async function status(): Promise<Note[]> {
    const selected = currentSelection()
    if (!selected) return [ID_TAKEN]
    const key = await findKey()
    const trouble = key && (await searcher)?.trouble(key)
    return describeState({ config, selected, key, trouble, isAnswering: answers(config, selected, key !== undefined) })
  }

  async function test(signal: AbortSignal): Promise<Note> {
    const key = await untilAborted(findKey(), signal)
    if (!isUsable(key)) return describeKey({ config, key, isAnswering: true })
    searcher ??= loadSearcher(config)
    const { length } = await (await searcher).test(key, signal)
    return info(`Tavily works: a test search gave ${plural(length, 'result')}.`, `Tavily 工作正常：测试搜索返回了 ${length} 条结果。`)
  }

  return { status, test: signal => run(signal, test) }
}
