import { appendFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { commitAll } from '../../test/feature-map/maps.js'
import { makeFolder, startHost, writeFiles } from '../../test/host/index.js'
import { costOf, repeat, timeCli } from '../measure.js'
import { generateMap } from './generate.js'
import { countWords, judge, realMaps } from './retrieval.js'

const BUDGET = 12_000
const percent = share => `${(share * 100).toFixed(1)}%`

export async function* measure({ checkouts }) {
  const maps = [20, 1000, 10_000].map(pages => generateMap(pages))
  yield* topicReads(maps)
  const host = await startHost()
  try {
    for (const map of maps.slice(0, 2)) yield* everyAction(host, map)
    yield* guard(host, maps[1])
    yield* longLine(host)
    if (checkouts) yield* retrieval(host, realMaps(checkouts))
  } finally {
    await host.stop()
  }
}

/** A host of its own for each size, so that the first read pays for the worker thread and its modules too. */
async function* topicReads(maps) {
  let previous
  for (const { root, rows, topic } of maps) {
    const input = `${rows.length} pages`
    const host = await startHost()
    try {
      const chat = await host.conversation({ cwd: root })
      const ask = async words => costOf(await chat.execute('feature_map', { topic: words }))
      const first = await ask(topic())
      const warm = await repeat(15, () => ask(topic()))
      const start = performance.now()
      countWords(root, topic())
      const baseline = { name: 'reading every page and counting words', ms: performance.now() - start }

      const targetFor = (cost, limit, before) => {
        if (rows.length === 1000) return { target: `under ${limit} ms`, met: cost.ms < limit }
        return (
          rows.length > 1000 && {
            result: `${(cost.ms / before.ms).toFixed(1)}x the 1000-page time`,
            target: 'linear, within 12x',
            met: cost.ms < before.ms * 12,
          }
        )
      }
      yield { what: 'feature_map topic, first', input, ...first, baseline, ...targetFor(first, 1000, previous?.first) }
      yield { what: 'feature_map topic, warm', input, ...warm, baseline, ...targetFor(warm, 50, previous?.warm) }
      previous = { first, warm }

      appendFileSync(join(root, 'docs/features', rows[0].path), '\n## Added\n\nA quokka.\n')
      const edited = await chat.execute('feature_map', { topic: 'quokka' })
      yield {
        what: 'feature_map topic, after an edit',
        input,
        ...costOf(edited),
        baseline,
        target: 'shows the edit',
        met: edited.text.includes('A quokka.'),
      }
    } finally {
      await host.stop()
    }
  }
}

async function* everyAction(host, { root, rows, topic }) {
  const input = `${rows.length} pages`
  const { name: page, source } = rows[7]
  rmSync(join(root, '.git'), { recursive: true })
  commitAll(root)
  writeFiles(root, { [source]: 'changed' })
  const chat = await host.conversation({ cwd: root })
  await chat.execute('feature_map', { topic: topic() })

  const calls = {
    'feature_map index': {},
    'feature_map skeleton': { topic: topic(), skeleton: true },
    'feature_map page': { page },
    'feature_map section': { page, section: 'map' },
    'feature_map sub': { page, section: 'how-why', sub: (await chat.execute('feature_map', { page })).text.match(/ {2}- (.+) \(/)[1] },
    'feature_map full': { page, full: true },
    'feature_map file': { file: source },
    feature_map_check: {},
    'feature_map_check since': { since: 'HEAD' },
    'feature_map_adopt plan': {},
    'feature_map_regen plan': {},
    'feature_map_init preview': {},
  }
  for (const [what, args] of Object.entries(calls)) {
    yield { what, input, ...(await repeat(3, async () => costOf(await chat.execute(what.split(' ')[0], args)))) }
  }
  yield { what: 'dsh-fieldkit map check', input, ...(await repeat(3, () => timeCli(['map', 'check', '--root', root, '--strict']))) }

  yield { what: 'feature_map_adopt apply', input, ...costOf(await chat.execute('feature_map_adopt', { apply: true })) }
  yield { what: 'feature_map_init write, force', input, ...costOf(await chat.execute('feature_map_init', { write: true, force: true })) }
  writeFiles(root, Object.fromEntries(rows.slice(0, rows.length / 10).map(({ name }) => [`docs/features/new-${name}.md`, 'Notes.\n'])))
  yield {
    what: 'feature_map_regen apply',
    input: `${input}, a tenth more to mend`,
    ...costOf(await chat.execute('feature_map_regen', { apply: true })),
  }
}

async function* guard(host, { root, rows }) {
  const args = { file_path: rows[3].source }
  const chat = await host.conversation({ cwd: root })
  const refusal = await chat.execute('read', args)
  yield {
    what: 'guard, the refusal',
    input: `${rows.length} pages`,
    ...costOf({ ...refusal, isError: !refusal.text.includes('was not run') }),
  }

  const noMap = await host.conversation({ cwd: makeFolder({ '.git/keep': '', [args.file_path]: '' }) })
  for (const [input, { id }] of Object.entries({ spent: chat, 'no map': noMap })) {
    const ms = await host.evaluate(timeGate, { id, args })
    yield { what: 'guard, one call', input, ms, result: `${(ms * 1000).toFixed(0)} µs`, target: 'under 1 ms', met: ms < 1 }
  }
}

/** The mean time of the host's whole pre-execute stage, of which the guard is one listener. The first call counts too. */
async function timeGate(ctx, { id, args }) {
  const exec = { name: 'read', arguments: args, agent: ctx.agents.get(id), signal: new AbortController().signal }
  const start = performance.now()
  for (let call = 0; call < 100; call++) await ctx.waterfall('tools/pre-execute', exec, () => Promise.resolve({ kind: 'allow' }))
  return (performance.now() - start) / 100
}

async function* longLine(host) {
  const line = 'needle '.repeat(150_000)
  const cwd = makeFolder({
    'docs/features/README.md': `# Index\n\n${line}\n`,
    'docs/features/long.md': `# ${line.slice(0, 9000)}\n\n## Map\n\n${line}\n`,
  })
  const chat = await host.conversation({ cwd })
  const replies = []
  for (const args of [{}, { topic: 'needle' }, { page: 'long', full: true }, { page: 'long', section: 'map' }])
    replies.push(await chat.execute('feature_map', args))
  for (const tool of ['check', 'init', 'adopt', 'regen']) replies.push(await chat.execute(`feature_map_${tool}`))
  const largest = Math.max(...replies.map(({ text }) => Buffer.byteLength(text)))
  const slowest = replies.map(reply => costOf(reply)).sort((a, b) => b.ms - a.ms)[0]
  yield {
    what: 'all five tools, the slowest',
    input: 'lines of 1 MB',
    ...slowest,
    result: `largest reply ${largest} B`,
    target: `at most ${BUDGET} B`,
    met: largest <= BUDGET,
  }
}

async function* retrieval(host, maps) {
  for (const [set, label] of Object.entries(maps.length > 0 ? { tuning: 'tuning', heldOut: 'held-out' } : {})) {
    const [ours, counted] = [[], []]
    for (const map of maps) {
      const chat = await host.conversation({ cwd: map.root })
      for (const question of map[set]) {
        ours.push(judge(map.root, question, (await chat.execute('feature_map', { topic: question[0] })).value))
        counted.push(judge(map.root, question, countWords(map.root, question[0])))
      }
    }
    const sum = (results, field) => results.reduce((total, result) => total + result[field], 0)
    const right = results => sum(results, 'right') / results.length
    const saved = results => 1 - sum(results, 'replyBytes') / sum(results, 'pageBytes')
    const input = `${ours.length} ${label} questions, ${maps.length} real maps`
    const result = share => `${percent(share(ours))}; counting words: ${percent(share(counted))}`
    yield { what: 'topic reply holds the right section', input, result: result(right), target: 'at least 90%', met: right(ours) >= 0.9 }
    yield {
      what: 'topic reply is smaller than its pages by',
      input,
      result: result(saved),
      target: 'at least 70%',
      met: saved(ours) >= 0.7,
    }
  }
}
