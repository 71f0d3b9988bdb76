// plugin_scout through the real host: ranking quality on labelled tasks, and speed on small and large indexes.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { insertRow, makeFolder, serve, startHost } from '../../test/host/index.js'
import { scoutConfig, standIn } from '../../test/scout/fixtures.js'
import { costOf, repeat } from '../measure.js'
import { generateIndex } from './generate.js'
import { asCatalog, bm25Baseline, judge, withAsides } from './quality.js'

export const METHOD = `Quality needs \`--data\` with \`scout/index.json\`, 1,884 community plugins. [The needs](../bench/scout/README.md) are model-labelled, passed
without keywords, and half held out from tuning; a share is good to about nine points. An aside is one unrelated sentence. Speed is measured on generated
indexes served on loopback.`

const CATALOG_SIZE = 5100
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
  yield* speed('the profile alone', [scoutConfig({ indexes: [] })])
  yield* catalog(await generateIndex(CATALOG_SIZE, real?.plugins))

  const large = await generateIndex(LARGE, real?.plugins)
  const [file, body] = [asFile(large), Buffer.from(large)]
  const server = await serve((_request, response) => response.end(body))
  const input = `${LARGE} entries (${(body.length / 2 ** 20).toFixed(0)} MiB)`
  yield* speed(`${input}, file`, [scoutConfig({ indexes: [file] })])
  yield* speed(`${input}, URL`, [scoutConfig({ indexes: [server.url] })], true)
  yield* speed(`${input}, market stand-in`, [
    insertRow('market', standIn('market'), { indexes: { 'https://index.example/': file } }),
    scoutConfig({ indexes: [] }),
  ])
  await server.close()
  if (real) yield* quality(asCatalog(real), readJson(join(data, 'scout', 'tasks.json')))
}

/** The default config, with the catalog's address on loopback. */
async function* catalog(json) {
  const server = await serve((_request, response) => response.end(json))
  let home
  for (const what of ['plugin_scout, first call ever', 'plugin_scout, first call after a restart']) {
    const host = await startHost({ home, env: { FIELDKIT_CATALOG: server.url } })
    try {
      home = host.home
      const chat = await host.conversation()
      const cost = costOf(await chat.execute('plugin_scout', { task: TASKS[0] }))
      yield { what, input: `a catalog of ${CATALOG_SIZE} entries`, ...cost, isHeadline: true }
    } finally {
      await host.stop()
    }
  }
  await server.close()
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

async function* quality(index, sample) {
  const set = name => readJson(join(import.meta.dirname, `${name}.json`))
  const answerable = tasks => tasks.filter(({ relevant }) => relevant.length > 0)
  const [dev, heldOut, asides] = [answerable(set('needs-dev')), answerable(set('needs-held-out')), set('asides')]
  const sets = [
    { name: 'held-out needs', tasks: heldOut, targets: { first: 70, topFive: 88 } },
    { name: 'held-out needs with asides', tasks: withAsides(heldOut, asides['held-out']), isHeadline: true },
    { name: 'held-out tasks written from the index', tasks: answerable(set('held-out')) },
    { name: 'development needs', tasks: dev },
    { name: 'development needs with asides', tasks: withAsides(dev, asides.dev) },
    { name: 'development tasks written from the index', tasks: answerable([...set('dev'), ...sample]) },
  ]
  const host = await startHost({ patch: [scoutConfig({ indexes: [asFile(JSON.stringify(index))] })] })
  try {
    const chat = await host.conversation()
    const scout = async task => (await chat.execute('plugin_scout', { task })).value.candidates.map(({ name }) => name)
    const baseline = bm25Baseline(index.plugins)
    for (const { name, tasks, targets, isHeadline } of sets) {
      const [ours, plain] = [await judge(tasks, scout), await judge(tasks, baseline)]
      const row = (what, key) => ({
        what: `plugin_scout: ${what}`,
        input: `${tasks.length} ${name}`,
        result: `${ours[key]}% (BM25 ${plain[key]}%)`,
        ...(targets?.[key] && { target: `at least ${targets[key]}%`, met: ours[key] >= targets[key] }),
      })
      yield { ...row('a fitting plugin is first', 'first'), isHeadline }
      yield { ...row('one is in the top five', 'topFive'), isHeadline }
      yield row('wrongly says that nothing fits', 'refused')
    }
    const routine = set('routine').map(task => ({ task, relevant: [] }))
    const { refused } = await judge(routine, scout)
    yield { what: 'plugin_scout: says that nothing fits', input: `${routine.length} ordinary coding requests`, result: `${refused}%` }
  } finally {
    await host.stop()
  }
}
