/** Why a search failed, and what would fix it. */
import type { Secret } from '../core/host/credentials.ts'
import { quoted } from '../core/reply.ts'
import { KEYLESS } from './keyless.ts'

export class SearchFailure extends Error {
  /** What happened, without the remedy. */
  readonly summary: string

  constructor(summary: string, remedy: string) {
    super(`${summary} ${remedy}`)
    this.summary = summary
  }
}

/** Tavily cannot serve any search now, through no fault of the query or the config. Another provider could. */
export class Unavailable extends SearchFailure {}

export interface Refusal {
  status: number
  /** Tavily's own words, already redacted. */
  reason: string | undefined
  retryAfterMs: number | undefined
  /** The cap of keyless mode that was reached, such as `hourly`. */
  cap: string | undefined
}

const CHECK_ADDRESS = 'Ask the user to check baseURL in the config of fieldkit-tavily.'
const GET_A_KEY = 'The user can get a free key at app.tavily.com; /fieldkit says where to put it.'
const NO_RETRY = 'so retrying will not help. Ask the user to'

export function isTransient({ status, cap }: Refusal): boolean {
  return cap === undefined && (status === 429 || status >= 500)
}

export function refused(refusal: Refusal, attempts: number, key: Secret): SearchFailure {
  const { status, reason, cap, retryAfterMs } = refusal
  if (cap !== undefined) {
    const wait = retryAfterMs ? `It resets in ${describeWait(retryAfterMs)}` : 'It resets later'
    return new Unavailable(`Tavily's ${cap} cap on keyless searches is reached.`, `${wait}, so do not retry now. ${GET_A_KEY}`)
  }
  const detail = reason ? ` (${quoted(reason)})` : ''
  const summary = `Tavily answered HTTP ${status}${attempts > 1 ? ` after ${attempts} attempts` : ''}${detail}.`
  const Failure = isTransient(refusal) || status === 432 || status === 433 ? Unavailable : SearchFailure
  return new Failure(summary, remedyFor(refusal, key))
}

function describeWait(ms: number): string {
  const seconds = Math.ceil(ms / 1000)
  if (seconds < 1200) return `${seconds} s`
  return seconds < 7200 ? `${Math.ceil(seconds / 60)} min` : `${Math.ceil(seconds / 3600)} h`
}

function remedyFor({ status, retryAfterMs }: Refusal, key: Secret): string {
  const when = retryAfterMs ? `in ${describeWait(retryAfterMs)}` : 'in a minute'
  if (status >= 500) return `The fault is on Tavily's side. Try again ${when}.`
  if (status < 400) return `Redirects are refused, so that the key goes nowhere else. ${CHECK_ADDRESS}`
  if (key === KEYLESS && [401, 402, 403, 432, 433].includes(status)) return `It does not serve this search without a key. ${GET_A_KEY}`
  const remedies: Partial<Record<number, string>> = {
    400: 'Reword the query. If the reason names a setting, ask the user to change it in the config of fieldkit-tavily.',
    401: `The key is wrong or revoked, ${NO_RETRY} replace ${key.origin}.`,
    403: `Access is denied, ${NO_RETRY} check the account, and any proxy or firewall on the way.`,
    422: `The request did not fit the server's schema, ${NO_RETRY} check baseURL and to update dsh-fieldkit.`,
    429: `That is the account's rate limit. Try again ${when}, with fewer queries at once.`,
    432: `The credits of the plan or of this key are used up, ${NO_RETRY} raise the limit at app.tavily.com, or to wait for the monthly reset.`,
    433: `The pay-as-you-go ceiling is reached, ${NO_RETRY} raise it at app.tavily.com.`,
  }
  return remedies[status] ?? CHECK_ADDRESS
}

export function timedOut(timeoutMs: number): SearchFailure {
  return new Unavailable(`Tavily search timed out after ${timeoutMs}ms.`, 'Try again. If it repeats, the user can raise timeoutMs.')
}

export function unreachable(origin: string, reason: string): SearchFailure {
  return new Unavailable(
    `The connection to Tavily at ${origin} failed: ${reason}.`,
    'Try again, or ask the user to check the network and proxy.',
  )
}

export function unreadable(problem: string): SearchFailure {
  return new Unavailable(`Tavily's reply ${problem}.`, 'Try again. If it repeats, ask the user to check baseURL and any proxy on the way.')
}
