// Many searches at once inside the real host, with every kind of fault, and a count of what they leave behind.
import { promisify } from 'node:util'
import { until } from '../host/index.js'
import { refusal } from '../host/tavily.js'

/** For the row's config. */
export const SOAK_TIMEOUT_MS = 1500

const FAULTS = [
  refusal(400),
  refusal(401),
  refusal(432),
  refusal(500),
  refusal(429, 'Slow down.', { 'retry-after': '0' }),
  refusal(429, 'Slow down.', { 'retry-after': '600' }),
  { status: 307, headers: { location: '/search' }, body: 'Moved.' },
  { body: '<html>' },
  response => response.destroy(),
  response => response.write('{"results":'),
  response => response.write('x'.repeat(2.2e6)),
  () => {},
]

/** Every third request meets a fault, every seventh search is cancelled, and every tenth repeats its neighbour. */
export async function soak(host, tavily, { searches, atOnce }) {
  let requests = 0
  tavily.script = () => (++requests % 3 === 0 ? FAULTS[(requests / 3) % FAULTS.length] : undefined)
  // The server must not tidy up for the client.
  tavily.server.keepAliveTimeout = 0

  const { ownTimers, ...run } = await host.evaluate(searchInHost, { searches, atOnce })
  const leftovers = async () => ({
    ...(await host.evaluate(() => globalThis.soakLeftovers())),
    openRequests: tavily.requests.filter(request => request.isOpen).length,
    sockets: await promisify(done => tavily.server.getConnections(done))(),
  })
  // `fetch` keeps idle connections for a few seconds.
  const isClean = async () => Object.values(await leftovers()).every(count => count === 0)
  await until(isClean, 'idle connections to close', 15_000).catch(() => {})
  return { ...run, left: { ownTimers, ...(await leftovers()) } }
}

async function searchInHost(ctx, { searches, atOnce }) {
  const { createHook } = process.getBuiltinModule('node:async_hooks')
  const { getEventListeners } = process.getBuiltinModule('node:events')
  /** Each live timer, and whether the bundle's own code set it. */
  const timers = new Map()
  const init = (id, type) => type === 'Timeout' && timers.set(id, /dsh-fieldkit[/\\]lib/.test(new Error().stack))
  const hook = createHook({ init, destroy: id => timers.delete(id) }).enable()
  const countOwnTimers = () => [...timers.values()].filter(Boolean).length
  const signals = []
  const outcomes = {}
  let peakTimers = 0

  async function searchOnce(index) {
    const controller = new AbortController()
    signals.push(controller.signal)
    const cancel = index % 7 === 0 ? setTimeout(() => controller.abort(), index % 40) : undefined
    const searching = ctx.get('web').search({ query: `soak ${index % 10 === 1 ? index - 1 : index}`, maxResults: 8 }, controller.signal)
    const outcome = await searching.then(
      () => 'answered',
      error => error.code,
    )
    clearTimeout(cancel)
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1
    peakTimers = Math.max(peakTimers, countOwnTimers())
  }

  const start = performance.now()
  const worker = async () => {
    while (signals.length < searches) await searchOnce(signals.length)
  }
  await Promise.all(Array.from({ length: atOnce }, worker))
  const ms = performance.now() - start
  // From here on only the end of the timers made so far is of interest.
  createHook({ destroy: id => timers.delete(id) }).enable()
  hook.disable()
  globalThis.soakLeftovers = () => ({
    timers: timers.size,
    listeners: signals.flatMap(signal => getEventListeners(signal, 'abort')).length,
  })
  // Ours are counted at once: by the time that idle connections close, a forgotten one would have fired.
  for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate)
  return { ms, outcomes, peakTimers, ownTimers: countOwnTimers() }
}
