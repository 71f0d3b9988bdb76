/** One search over HTTP, with its retries and its time limit. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { WebSearchSource } from '@deepseek-ai/dsh-web'
import { redact, type Secret } from '../core/host/credentials.ts'
import { networkReason, readBody } from '../core/http.ts'
import { oneLine } from '../core/reply.ts'
import type { Config } from './config.ts'
import { isTransient, refused, timedOut, unreachable, unreadable, type Refusal } from './failure.ts'
import { accessHeader } from './keyless.ts'
import { parseCap, parseReason, parseSources } from './response.ts'

const MAX_ATTEMPTS = 3
const FIRST_BACKOFF_MS = 400
const MAX_BODY_MIB = 1
const MAX_REFUSAL_BYTES = 32 * 1024

export async function requestSources(config: Config, key: Secret, body: string, cancel: AbortSignal): Promise<WebSearchSource[]> {
  cancel.throwIfAborted()
  const deadline = performance.now() + config.timeoutMs
  const controller = new AbortController()
  const { signal } = controller
  const timer = setTimeout(() => controller.abort(timedOut(config.timeoutMs)), config.timeoutMs)
  const follow = () => controller.abort(cancel.reason)
  cancel.addEventListener('abort', follow)
  try {
    for (let attempt = 1; ; attempt++) {
      const outcome = await post(endpointOf(config.baseURL), key, body, signal)
      if (Array.isArray(outcome)) return outcome
      // The spread keeps the queries of one call from coming back together.
      const waitMs = outcome.retryAfterMs ?? FIRST_BACKOFF_MS * 2 ** (attempt - 1) * (0.5 + Math.random())
      const isWorthRetrying = isTransient(outcome) && attempt < MAX_ATTEMPTS && performance.now() + waitMs < deadline
      if (!isWorthRetrying) throw refused(outcome, attempt, key)
      await sleep(waitMs, undefined, { signal })
    }
  } catch (error) {
    signal.throwIfAborted()
    throw error
  } finally {
    clearTimeout(timer)
    cancel.removeEventListener('abort', follow)
  }
}

function endpointOf(baseURL: string): URL {
  const url = new URL(baseURL)
  url.pathname = url.pathname.replace(/\/*$/, '/search')
  return url
}

async function post(url: URL, key: Secret, body: string, signal: AbortSignal): Promise<WebSearchSource[] | Refusal> {
  const broken = (error: unknown): never => {
    throw unreachable(url.origin, oneLine(redact(networkReason(error), key), 300))
  }
  const headers = { ...accessHeader(key), 'content-type': 'application/json', accept: 'application/json' }
  // Only the global `fetch` goes through the proxy that the host has set up.
  const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal }).catch(broken)
  if (!response.ok) {
    // The status is worth reporting even if the body breaks off.
    const refusal = (await readBody(response, MAX_REFUSAL_BYTES).catch(() => '')) ?? ''
    const cap = parseCap(refusal)
    const retryAfterMs = cap?.retryAfterMs ?? parseRetryAfter(response.headers.get('retry-after'))
    return { status: response.status, reason: parseReason(refusal, key), retryAfterMs, cap: cap?.period }
  }
  const text = await readBody(response, MAX_BODY_MIB * 2 ** 20).catch(broken)
  if (text === undefined) throw unreadable(`is larger than the limit of ${MAX_BODY_MIB} MiB`)
  return parseSources(text, key)
}

/** The header holds seconds or an HTTP date. */
function parseRetryAfter(header: string | null): number | undefined {
  if (header === null) return undefined
  if (/^\d{1,9}(\.\d+)?$/.test(header)) return Number(header) * 1000
  const time = header.endsWith('GMT') ? Date.parse(header) : Number.NaN
  return Number.isNaN(time) ? undefined : Math.max(0, time - Date.now())
}
