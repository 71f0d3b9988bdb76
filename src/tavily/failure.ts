/** Why a search failed, and what would fix it. */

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
}

const CHECK_ADDRESS = 'Ask the user to check baseURL in the config of fieldkit-tavily.'
const NO_RETRY = 'so retrying will not help. Ask the user to'

export function isTransient(status: number): boolean {
  return status === 429 || status >= 500
}

export function refused(refusal: Refusal, attempts: number, keyOrigin: string): SearchFailure {
  const { status, reason } = refusal
  const quoted = reason ? ` (${JSON.stringify(reason)})` : ''
  const summary = `Tavily answered HTTP ${status}${attempts > 1 ? ` after ${attempts} attempts` : ''}${quoted}.`
  const Failure = isTransient(status) || status === 432 || status === 433 ? Unavailable : SearchFailure
  return new Failure(summary, remedyFor(refusal, keyOrigin))
}

function remedyFor({ status, retryAfterMs }: Refusal, keyOrigin: string): string {
  const when = retryAfterMs ? `in ${Math.ceil(retryAfterMs / 1000)} s` : 'in a minute'
  if (status >= 500) return `The fault is on Tavily's side. Try again ${when}.`
  if (status < 400) return `Redirects are refused, so that the key goes nowhere else. ${CHECK_ADDRESS}`
  const remedies: Partial<Record<number, string>> = {
    400: 'Reword the query. If the reason names a setting, ask the user to change it in the config of fieldkit-tavily.',
    401: `The key is wrong or revoked, ${NO_RETRY} replace ${keyOrigin}.`,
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
