/** From Tavily's reply bodies to the host's sources, or to a reason for a refusal. */
import type { WebSearchSource } from '@deepseek-ai/dsh-web'
import * as z from 'zod'
import { redact, type Secret } from '../core/host/credentials.ts'
import { oneLine } from '../core/reply.ts'
import { unreadable } from './failure.ts'

// Each is well above what Tavily sends, and only bounds what a faulty server can put in the context and the cache.
const MAX_SOURCES = 50
const MAX_URL_LENGTH = 4000
const MAX_TITLE_BYTES = 500
const MAX_SNIPPET_BYTES = 5000
const MAX_REASON_BYTES = 400

const text = z.string().catch('')
const Reply = z.object({ results: z.custom<unknown[]>(Array.isArray) })
const Result = z.object({ url: z.string().trim().max(MAX_URL_LENGTH), title: text, content: text, published_date: text })

// A complaint's `input` is left out: it repeats the request.
const Complaint = z
  .object({ loc: z.array(z.string().or(z.number())), msg: z.string() })
  .transform(({ loc, msg }) => `${loc.join('.')}: ${msg}`)
const Detail = z.union([
  z.string(),
  z.array(Complaint).transform(complaints => complaints.join('; ')),
  z.object({ error: z.string() }).transform(detail => detail.error),
  z.object({ message: z.string() }).transform(detail => detail.message),
])
const Reason = z.union([
  z.object({ detail: Detail }).transform(body => body.detail),
  z.object({ error: Detail }).transform(body => body.error),
  Detail,
])

const CapError = z.object({
  error: z.object({ code: z.string(), retry_after_seconds: z.number().nonnegative().max(1e8).optional().catch(undefined) }),
})

/** A reached cap of keyless mode. The rest of that reply invites the agent to pay or to fill in a survey, and is not passed on. */
export function parseCap(body: string): { period: string; retryAfterMs: number | undefined } | undefined {
  const error = CapError.safeParse(parseJson(body)).data?.error
  const period = /^([a-z]{1,12})_cap_reached/.exec(error?.code ?? '')?.[1]
  if (!error || period === undefined) return undefined
  return { period, retryAfterMs: error.retry_after_seconds === undefined ? undefined : error.retry_after_seconds * 1000 }
}

export function parseSources(body: string, key: Secret): WebSearchSource[] {
  const json = parseJson(body)
  if (json === undefined) throw unreadable('is not JSON')
  const results = Reply.safeParse(json).data?.results
  if (!results) throw unreadable('has no list of results')

  const sources = new Map<string, WebSearchSource>()
  for (const entry of results.slice(0, MAX_SOURCES)) {
    const result = Result.safeParse(entry).data
    const url = result && URL.parse(result.url)
    if (!result || !url || !/^https?:$/.test(url.protocol) || sources.has(url.href)) continue
    const title = clean(result.title, key, MAX_TITLE_BYTES)
    const snippet = clean(result.content, key, MAX_SNIPPET_BYTES)
    const publishedAt = toIsoDate(result.published_date)
    // Percent-encoding triples the tokens of a Chinese path, so an address is rewritten only if it could break its line.
    const address = /[\s\p{C}]/u.test(result.url) ? url.href : result.url
    sources.set(url.href, {
      url: redact(address, key),
      ...(title && { title }),
      ...(snippet && { snippet }),
      ...(publishedAt && { publishedAt }),
    })
  }
  if (sources.size === 0 && results.length > 0) throw unreadable('has results, but none with a web address')
  return [...sources.values()]
}

/** A gateway's error page says nothing that the status does not, so markup gives no reason. */
export function parseReason(body: string, key: Secret): string | undefined {
  const json = parseJson(body)
  const reason = json === undefined ? (body.includes('<') ? '' : body) : Reason.safeParse(json).data
  return clean(reason ?? '', key, MAX_REASON_BYTES) || undefined
}

/** Tavily sends HTTP-style dates; the host promises ISO 8601. */
function toIsoDate(date: string): string | undefined {
  // `Date.parse` alone finds a date in almost anything, and reads one without a zone in local time.
  const iso = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d[\d:.]*)(Z|[+-]\d\d:?\d\d)?)?$/.exec(date)
  const http = /^(?:\w{3}, )?(\d\d? \w{3} \d{4}(?: [\d:]{5,8})?)( [A-Z]{2,3}| [+-]\d{4})?$/.exec(date)
  const zoned = iso ? `${iso[1]}T${iso[2] ?? '00:00'}${iso[3] ?? 'Z'}` : http ? `${http[1]}${http[2] ?? ' GMT'}` : ''
  const time = Date.parse(zoned)
  return Number.isNaN(time) ? undefined : new Date(time).toISOString()
}

/** A page's text stays on its source's line, so that it cannot pose as another source. */
function clean(outside: string, key: Secret, maxBytes: number): string {
  return oneLine(redact(outside, key).slice(0, maxBytes * 2), maxBytes).toWellFormed()
}

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body)
  } catch {
    return undefined
  }
}
