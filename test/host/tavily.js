// Tavily's POST /search on loopback. It refuses what Tavily refuses, taking the stricter limit where sources differ.
import { text } from 'node:stream/consumers'
import { serve } from './loopback.js'

/** @import { SearchBody, SearchRequest, SearchStep } from './types.ts' */

export const TAVILY_KEY = 'tvly-dev-loopback0123456789abcdef'

/** @type {(...values: unknown[]) => (value: unknown) => boolean} */
const oneOf =
  (...values) =>
  value =>
    values.includes(value)
/** @param {unknown} value */
const isBoolean = value => typeof value === 'boolean'
/** @param {unknown} value */
const isString = value => typeof value === 'string'
/** @param {unknown} value */
const isStrings = value => Array.isArray(value) && value.every(isString)

/**
 * A wrong type gets 422. So does a field not listed here, which Tavily might only ignore.
 * @type {Record<string, (value: unknown) => boolean>}
 */
const TYPES = {
  query: isString,
  search_depth: isString,
  topic: isString,
  time_range: isString,
  max_results: Number.isInteger,
  include_published_date: isBoolean,
  filter_by_published_date: isBoolean,
  include_domains: isStrings,
  exclude_domains: isStrings,
}

/** @param {string} value */
const isDomain = value => /^(\*\.)?[\w-]+(\.[\w-]+)*(\/\S*)?$/.test(value)

/**
 * A broken rule gets 400 with its name.
 * @type {Record<string, (body: SearchBody) => boolean>}
 */
const RULES = {
  'Query is too short. Min query length is 2 characters.': ({ query }) => Array.from(query.trim()).length >= 2,
  'Query is too long. Max query length is 400 characters.': ({ query }) => Array.from(query).length <= 400,
  'Query cannot consist only of site: operators.': ({ query }) => /\S/.test(query.replaceAll(/-?site:\S*/gi, '')),
  'Invalid search depth.': body => oneOf(undefined, 'basic', 'advanced', 'fast', 'ultra-fast')(body.search_depth),
  'Invalid topic.': body => oneOf(undefined, 'general', 'news', 'finance')(body.topic),
  'Invalid time range.': body => oneOf(undefined, 'day', 'week', 'month', 'year', 'd', 'w', 'm', 'y')(body.time_range),
  'Invalid max results.': ({ max_results = 5 }) => max_results >= 0 && max_results <= 20,
  'Topic finance is not supported at this depth.': body => body.topic !== 'finance' || !body.search_depth?.endsWith('fast'),
  'Invalid include_domains.': ({ include_domains = [] }) => include_domains.length <= 300 && include_domains.every(isDomain),
  'Invalid exclude_domains.': ({ exclude_domains = [] }) => exclude_domains.length <= 150 && exclude_domains.every(isDomain),
}

/**
 * A step that refuses with Tavily's error body.
 * @param {number} status
 */
export function refusal(status, error = 'Scripted failure.', headers = {}) {
  return { status, headers, body: { detail: { error } } }
}

/**
 * The step with which Tavily would refuse this request body, if it would.
 * @param {SearchBody} body
 */
export function breachOf(body) {
  const wrong = ['query', ...Object.keys(body ?? {})].find(field => !TYPES[field]?.(Reflect.get(Object(body), field)))
  if (wrong) return { status: 422, body: { detail: [{ type: 'value_error', loc: ['body', wrong], msg: 'Invalid value', input: body }] } }
  const broken = Object.keys(RULES).find(rule => !RULES[rule]?.(body))
  return broken === undefined ? undefined : refusal(400, broken)
}

/**
 * A valid request is answered by the next queued step, then by `tavily.script(request)`, then with made-up results.
 * For the row: `config: { baseURL: tavily.url }`, and `TAVILY_API_KEY: tavily.key` in the environment.
 */
export async function startTavily({ keys = [TAVILY_KEY] } = {}) {
  /** @type {SearchStep[]} */
  const steps = []
  const tavily = {
    key: keys[0],
    /** @type {SearchRequest[]} */
    requests: [],
    /** Billed for the searches that succeeded. */
    credits: 0,
    /** @type {((request: SearchRequest) => SearchStep | undefined | Promise<SearchStep | undefined>) | undefined} */
    script: undefined,
    /** @param {SearchStep[]} more */
    queue: (...more) => steps.push(...more),
    reset() {
      steps.length = 0
      Object.assign(tavily, { requests: [], credits: 0, script: undefined })
    },
  }

  /**
   * @param {string | undefined} method
   * @param {SearchRequest} request
   * @returns {Promise<SearchStep>}
   */
  async function stepFor(method, request) {
    if (method !== 'POST' || !/\/search(\?|$)/.test(request.path)) return { status: 404, body: { detail: 'Not Found' } }
    const isKeyless = request.key === undefined && request.headers['x-tavily-access-mode'] === 'keyless'
    if (!isKeyless && !keys.includes(request.key ?? '')) return refusal(401, 'Unauthorized: missing or invalid API key.')
    return breachOf(request.body) ?? steps.shift() ?? (await tavily.script?.(request)) ?? {}
  }

  const { server, url, close } = await serve(async (incoming, response) => {
    const { headers } = incoming
    const sent = await text(incoming)
      .then(body => (headers['content-type'] === 'application/json' ? JSON.parse(body) : undefined))
      .catch(() => undefined)
    const key = /^Bearer (.+)$/.exec(headers.authorization ?? '')?.[1]
    const request = { path: incoming.url ?? '', headers, key, body: sent, at: performance.now(), isOpen: !response.closed }
    response.on('close', () => (request.isOpen = false))
    tavily.requests.push(request)

    const step = await stepFor(incoming.method, request)
    if (typeof step === 'function') return step(response)
    const { status = 200, body = success(sent, step.results) } = step
    if (status === 200) tavily.credits += sent.search_depth === 'advanced' ? 2 : 1
    response.writeHead(status, { 'content-type': 'application/json', ...step.headers }).end(isString(body) ? body : JSON.stringify(body))
  })
  return Object.assign(tavily, { server, url, close })
}

/**
 * @param {SearchBody} body
 * @param {object[]} results
 */
function success(body, results = madeUpResults(body)) {
  return { query: body.query, answer: null, images: [], results, response_time: 0.01, request_id: 'loopback' }
}

/** @param {SearchBody} body */
function madeUpResults({ query, max_results = 5, topic, include_published_date, include_domains = [] }) {
  const site = include_domains[0]?.replace('*', 'www') ?? 'tavily-result.example'
  const page = encodeURIComponent(query.toWellFormed().replaceAll(' ', '-')).slice(0, 40).replace(/%.?$/, '')
  return Array.from({ length: max_results }, (_, index) => ({
    title: `Result ${index + 1} for ${query}`,
    url: `https://${site}/${page}/${index + 1}`,
    content: `A scripted excerpt about ${query}.`,
    score: 1 / (index + 1),
    raw_content: null,
    ...((topic === 'news' || include_published_date) && { published_date: 'Thu, 20 Aug 2026 00:00:00 GMT' }),
  }))
}
