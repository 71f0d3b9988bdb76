// plugin_scout through the real host: ranking quality on labelled tasks, and speed on small and large indexes.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { insertRow, makeFolder, serve, startHost } from '../../test/host/index.js'
import { scoutConfig, standIn } from '../../test/scout/fixtures.js'
import { costOf, repeat } from '../measure.js'
import { generateIndex } from './generate.js'
import { judge, plainBm25 } from './quality.js'

const LARGE = 20_000
const WARM_CALLS = 25
const TASKS = [
  'let me know on my phone when the long job has finished',
  '把这段会议录音整理成文字，再做成幻灯片',
  'search the sessions and files in my workspace with a tool for the model',
  '每天早上自动查一下 GitHub 上的 issue，发到飞书群里',
  'why does this loop never end',
]

const readJson = file => JSON.parse(readFileSync(file, 'utf8'))
const asFile = json => join(makeFolder({ 'index.json': json }), 'index.json')

export async function* measure({ data }) {
  const real = data && readJson(join(data, 'scout', 'index.json'))
  yield* speed('the profile alone', [])
  if (real) yield* speed(`${real.plugins.length} real entries, file`, [scoutConfig({ indexes: [join(data, 'scout', 'index.json')] })])

  const large = await generateIndex(LARGE, real?.plugins)
  const [file, body] = [asFile(large), Buffer.from(large)]
  const server = await serve((_request, response) => response.end(body))
  const input = `${LARGE} entries (${(body.length / 2 ** 20).toFixed(0)} MiB)`
  yield* speed(`${input}, file`, [scoutConfig({ indexes: [file] })], true)
  yield* speed(`${input}, URL`, [scoutConfig({ indexes: [server.url] })], true)
  yield* speed(`${input}, market stand-in`, [insertRow('market', standIn('market'), { indexes: { 'https://index.example/': file } })], true)
  await server.close()
  if (!real) return

  const sets = {
    sample: readJson(join(data, 'scout', 'tasks.json')),
    dev: readJson(join(import.meta.dirname, 'dev.json')),
    'held-out': readJson(join(import.meta.dirname, 'held-out.json')),
  }
  yield* quality('bilingual index', real, sets, { ndcg: 0.55, hit: 0.8 })
  yield* quality('English descriptions only', inEnglish(real), sets, { ndcg: 0.45 })
}

async function* speed(input, patch, hasTargets) {
  const host = await startHost({ patch })
  try {
    const chat = await host.conversation()
    // The stand-in parses its file on the host's thread, which the real service does on a worker.
    await host.evaluate(warmMarket)
    const call = async run => costOf(await chat.execute('plugin_scout', { task: TASKS[run % TASKS.length] }))
    const target = (limit, { ms, stallMs }) =>
      hasTargets && { target: `under ${limit} ms, no stall over 50 ms`, met: ms < limit && stallMs < 50 }
    const first = await call(0)
    yield { what: 'plugin_scout, first call', input, ...first, ...target(3000, first) }
    let slowest = 0
    const warm = await repeat(WARM_CALLS, async run => {
      const cost = await call(run)
      slowest = Math.max(slowest, cost.ms)
      return cost
    })
    yield { what: 'plugin_scout, warm', input, ...warm, result: `slowest of ${WARM_CALLS}: ${slowest.toFixed(0)} ms`, ...target(50, warm) }
  } finally {
    await host.stop()
  }
}

async function warmMarket(ctx) {
  const market = ctx.get('pluginMarket')
  for (const { url } of market?.listIndexes() ?? []) await market.search(url, { sort: { kind: 'index' }, offset: 0, limit: 1 })
}

/** The profile's own rows are ranked too. None is labelled, so each that is listed counts as a miss. */
async function* quality(input, index, sets, targets) {
  const host = await startHost({ patch: [scoutConfig({ indexes: [asFile(JSON.stringify(index))] })] })
  try {
    const chat = await host.conversation()
    const scout = async task => (await chat.execute('plugin_scout', { task })).value.candidates.map(({ name }) => name)
    const baseline = plainBm25(index.plugins)
    for (const [set, tasks] of Object.entries(sets)) {
      const [ours, plain] = [await judge(tasks, scout), await judge(tasks, baseline)]
      const row = (label, result) => ({ what: `plugin_scout, ${label}`, input: `${set} tasks, ${input}`, result })
      const figure = (label, key) => ({
        ...row(label, `${ours[key].toFixed(2)} (plain BM25 ${plain[key].toFixed(2)})`),
        ...(targets[key] && { target: `at least ${targets[key]}`, met: ours[key] >= targets[key] }),
      })
      const refusals = ({ rightlyRefused, wronglyRefused }) => `${rightlyRefused} that need no plugin, ${wronglyRefused} that need one`
      yield figure('nDCG@5', 'ndcg')
      yield figure('Hit@5', 'hit')
      yield row('"nothing fits"', `${refusals(ours)} (plain BM25 ${refusals(plain)})`)
    }
    const routine = readJson(join(import.meta.dirname, 'routine.json')).map(task => ({ task, relevant: [] }))
    const result = `${(await judge(routine, scout)).rightlyRefused} (plain BM25 ${(await judge(routine, baseline)).rightlyRefused})`
    yield { what: 'plugin_scout, "nothing fits"', input: `ordinary coding requests, ${input}`, result }
  } finally {
    await host.stop()
  }
}

function inEnglish(index) {
  return JSON.parse(JSON.stringify(index, (key, value) => (key === 'zh' ? undefined : value)))
}
