/** A search from query to result: shared with identical ones, and handed over when Tavily is unavailable. */
import { hash } from 'node:crypto'
import type { WebSearchRequest, WebSearchResult, WebSearchSource } from '@deepseek-ai/dsh-web'
import { messageOf } from '../core/errors.ts'
import type { Secret } from '../core/host/credentials.ts'
import type { Alternative } from '../core/host/web.ts'
import { requestSources } from './client.ts'
import type { Config } from './config.ts'
import { SearchFailure, Unavailable } from './failure.ts'
import { createPlanner } from './request.ts'
import { createSharing } from './share.ts'

const TEST_QUERY = 'DeepSeek'
/** While the fallback answers, Tavily is not asked again for this long. */
const PAUSE_MS = 3 * 60_000

export interface Trouble {
  failure: SearchFailure
  pausedSeconds: number
}

export interface Searcher {
  search(request: WebSearchRequest, key: Secret, signal: AbortSignal, alternative?: Alternative): Promise<WebSearchResult>
  /** Always asks Tavily, with no cache and no fallback. */
  test(key: Secret, signal: AbortSignal): Promise<WebSearchSource[]>
  /** What is amiss for this key, if the last request with it failed. */
  trouble(key: Secret): Trouble | undefined
}

export function createSearcher(config: Config): Searcher {
  const plan = createPlanner(config)
  const share = createSharing<WebSearchSource[]>(config.cacheTtlMs)
  const filters = describeFilters(config)
  /** The last request's failure. Until `pausedUntil` it stands for every search with that key. */
  let last: { account: string; failure: SearchFailure; pausedUntil: number } | undefined

  async function load(body: string, key: Secret, signal: AbortSignal, mayPause: boolean): Promise<WebSearchSource[]> {
    const account = accountOf(key)
    if (mayPause && last?.account === account && last.pausedUntil > Date.now()) throw last.failure
    try {
      const sources = await requestSources(config, key, body, signal)
      last = undefined
      return sources
    } catch (failure) {
      const pauses = mayPause && failure instanceof Unavailable
      if (failure instanceof SearchFailure && !signal.aborted) last = { account, failure, pausedUntil: pauses ? Date.now() + PAUSE_MS : 0 }
      throw failure
    }
  }

  async function handOver(failure: Unavailable, alternative: Alternative, signal: AbortSignal): Promise<WebSearchResult> {
    if (!config.fallback) {
      const option = `With \`fallback: true\` in the config of fieldkit-tavily, ${alternative.name} would answer instead, at its own price.`
      throw new SearchFailure(failure.message, option)
    }
    const result = await alternative.search(signal).catch((error: unknown) => {
      signal.throwIfAborted()
      // A pause is of no use while nothing else answers.
      if (last) last.pausedUntil = 0
      throw new SearchFailure(failure.message, `The fallback to ${alternative.name} failed too: ${messageOf(error)}`)
    })
    const note = `Answered by ${alternative.name} as the fallback${filters ? `, without the configured ${filters}` : ''}. ${failure.summary}`
    return withNotes(result, [note])
  }

  return {
    async search(request, key, signal, alternative) {
      const { body, notes } = plan(request)
      if (!body) return { content: notes.join(' '), sources: [], truncated: false }
      const json = JSON.stringify(body)
      const mayPause = config.fallback && alternative !== undefined
      try {
        const sources = await share(accountOf(key) + json, signal, shared => load(json, key, shared, mayPause))
        const hint = sources.length === 0 && filters ? [`The user's config narrows every search by ${filters}.`] : []
        return withNotes({ sources: sources.map(source => ({ ...source })), truncated: false }, [...notes, ...hint])
      } catch (failure) {
        signal.throwIfAborted()
        if (failure instanceof Unavailable && alternative) return handOver(failure, alternative, signal)
        throw failure
      }
    },

    test: (key, signal) => load(JSON.stringify(plan({ query: TEST_QUERY }).body), key, signal, false),

    trouble(key) {
      if (last?.account !== accountOf(key)) return undefined
      return { failure: last.failure, pausedSeconds: Math.max(0, Math.ceil((last.pausedUntil - Date.now()) / 1000)) }
    },
  }
}

/** Tells keys apart without keeping one, so that a new key starts afresh. */
function accountOf(key: Secret): string {
  return hash('sha256', key.value)
}

function describeFilters({ topic, timeRange, includeDomains, excludeDomains }: Config): string {
  const filters = [
    topic !== 'general' && `topic (${topic})`,
    timeRange && `timeRange (${timeRange})`,
    includeDomains.length > 0 && 'includeDomains',
    excludeDomains.length > 0 && 'excludeDomains',
  ]
  return filters.filter(Boolean).join(', ')
}

function withNotes(result: WebSearchResult, notes: string[]): WebSearchResult {
  if (notes.length === 0) return result
  // The host says "No results found." only when there is no other text.
  const answer = result.content || (result.sources.length === 0 && 'No results found.')
  return { ...result, content: [answer, notes.join(' ')].filter(Boolean).join('\n\n') }
}
