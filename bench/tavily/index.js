// Searches inside the real host against the loopback Tavily, so the times are this row's own and none is the network's.
import { startHost } from '../../test/host/index.js'
import { refusal, startTavily } from '../../test/host/tavily.js'
import { soak, SOAK_TIMEOUT_MS } from '../../test/tavily/soak.js'
import { rowPatch } from '../../test/tavily/support.js'
import { costOf, median, repeat } from '../measure.js'

export const METHOD = `The real host searches a loopback server that enforces Tavily's contract, so the times are the row's own. The baseline is a bare
\`fetch\` of the same reply. The long run counts the timers, sockets and listeners that remain.`

const PAIRS = 300
const MAX_ADDED_MS = 2

const EXCERPTS = {
  English: 'Sea otters hold hands while they sleep, so that they do not drift apart.\n',
  Chinese: '海獭睡觉时会手拉着手，以免被海流冲散。\n',
}

export async function* measure() {
  yield* withHost({}, overhead)
  yield* withHost({}, tool)
  yield* withHost({ fallback: true }, fallback)
  yield* withHost({ timeoutMs: SOAK_TIMEOUT_MS }, leaks)
}

async function* withHost(config, suite) {
  const tavily = await startTavily()
  const host = await startHost({ patch: [rowPatch(tavily, config)], env: { TAVILY_API_KEY: tavily.key } })
  try {
    yield* suite(host, tavily)
  } finally {
    await Promise.all([host.stop(), tavily.close()])
  }
}

/** Results as long as Tavily's get: three chunks of 500 characters each. */
function fullResults(count, language) {
  const content = EXCERPTS[language].repeat(100).slice(0, 1500)
  const published_date = 'Thu, 20 Aug 2026 00:00:00 GMT'
  return {
    results: Array.from({ length: count }, (_, index) => ({ url: `https://a.example/${index}`, title: 'Otters', content, published_date })),
  }
}

async function* overhead(host, tavily) {
  const rows = []
  for (const [count, language] of [
    [8, 'English'],
    [20, 'English'],
    [20, 'Chinese'],
  ]) {
    const reply = fullResults(count, language)
    tavily.script = () => reply
    const times = await host.evaluate(timePairs, { url: tavily.url, key: tavily.key, pairs: PAIRS, count, language })
    const [ms, bareMs] = [median(times.ours), median(times.bare)]
    rows.push({
      what: 'Tavily: one search, the slowest of three sizes',
      input: `${count} full ${language} results, median of ${PAIRS}`,
      ms,
      baseline: { name: 'bare fetch', ms: bareMs },
      result: `${(ms - bareMs).toFixed(2)} ms added`,
      target: `under ${MAX_ADDED_MS} ms added`,
      met: ms - bareMs < MAX_ADDED_MS,
    })
  }
  const added = row => row.ms - row.baseline.ms
  yield rows.toSorted((a, b) => added(b) - added(a))[0]
}

/** Takes turns, so that both sides meet the same noise. Every query is new, so the cache never answers. */
async function timePairs(ctx, { url, key, pairs, count, language }) {
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' }
  const sides = {
    ours: async query => (await ctx.get('web').search({ query, maxResults: count })).sources,
    bare: async query =>
      (await (await fetch(`${url}/search`, { method: 'POST', headers, body: JSON.stringify({ query }) })).json()).results,
  }
  const times = { ours: [], bare: [] }
  for (let pair = 0; pair < pairs; pair++) {
    for (const side of pair % 2 === 0 ? ['ours', 'bare'] : ['bare', 'ours']) {
      const start = performance.now()
      const found = await sides[side](`${language} otters ${count} ${pair} site:a.example`)
      times[side].push(performance.now() - start)
      if (found.length !== count) throw new Error(`A measured search gave ${found.length} results.`)
    }
  }
  return times
}

async function* tool(host, tavily) {
  const chat = await host.conversation()
  tavily.script = () => fullResults(8, 'English')
  async function row(input, runs, queriesOf) {
    const before = tavily.credits
    const cost = await repeat(runs, async run => costOf(await chat.execute('web_search', { queries: queriesOf(run) })))
    return { what: 'web_search', input, ...cost, result: `credits for ${runs}: ${tavily.credits - before}` }
  }
  yield await row('first call after boot', 1, () => ['first'])
  yield await row('1 query', 21, run => [`single ${run}`])
  yield await row('4 queries', 21, run => ['a', 'b', 'c', 'd'].map(name => `${name} ${run}`))
  yield await row('the same query again', 21, () => ['repeated'])
  yield await row('99,000 characters with 6,000 site: filters', 5, run => [
    `${run} ${Array.from({ length: 6000 }, (_, index) => `site:a${index}.com`).join(' ')} `.padEnd(99_000, 'word '),
  ])
}

async function* fallback(host, tavily) {
  const chat = await host.conversation()
  tavily.script = () => refusal(432)
  const cost = await repeat(21, async run => costOf(await chat.execute('web_search', { queries: [`spent ${run}`] })))
  yield { what: 'web_search', input: 'credits spent, fallback on', ...cost, result: `requests to Tavily for 21: ${tavily.requests.length}` }
}

async function* leaks(host, tavily) {
  const { ms, left } = await soak(host, tavily, { searches: 1000, atOnce: 50 })
  const list = counts => Object.entries(counts).map(([name, count]) => `${count} ${name}`)
  yield {
    what: 'Tavily: 1,000 searches',
    input: '50 at a time, 12 kinds of fault, cancels',
    ms,
    result: `left: ${list(left).join(', ')}`,
    target: 'nothing left behind',
    met: Object.values(left).every(count => count === 0),
  }
}
