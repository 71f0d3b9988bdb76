import assert from 'node:assert/strict'
import { appendFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { commitAll } from '../../test/feature-map/maps.js'
import { makeFolder, startHost, writeFiles } from '../../test/host/index.js'
import { costOf, jobPeakMb, repeat, timeCli } from '../measure.js'
import { generateMap } from './generate.js'
import { countWords, judge, realMaps } from './retrieval.js'

const BUDGET = 12_000
const percent = share => `${(share * 100).toFixed(1)}%`

export const METHOD = `Timings use generated maps of 5 KB pages in git, and include the staleness check. Memory is the host's growth plus the job's peak.
Answers use 29 public docs folders (\`--checkouts\`, pinned in \`bench/feature-map/questions.json\`) and model-labelled questions in English and Chinese.
A reply is right if it quotes the labelled words. No weight was chosen on the held-out maps, but their misses led to two features. The unseen maps, asked casually, led to no change.`

export async function* measure({ checkouts }) {
  const maps = [20, 1000, 10_000].map(pages => generateMap(pages))
  yield* topicReads(maps)
  const host = await startHost()
  try {
    for (const map of maps.slice(0, 2)) yield* everyAction(host, map)
    yield* guard(host, maps[1])
    yield* slowGuard(host, maps[2])
    yield* longLine(host)
    if (checkouts) yield* retrieval(host, realMaps(checkouts))
  } finally {
    await host.stop()
  }
}

/** A host of its own for each size, so that the first read pays for the job's process and its modules too. */
async function* topicReads(maps) {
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

      const within = (cost, limit) => rows.length === 1000 && { target: `under ${limit} ms`, met: cost.ms < limit }
      yield { what: 'feature_map topic, first', input, ...first, ...within(first, 1000) }
      yield { what: 'feature_map topic, warm', input, ...warm, baseline, ...within(warm, 50) }
      const grewMb = first.grewMb + (await jobPeakMb(host))
      const goal = rows.length === 10_000 && { target: 'at most 225 MB', met: grewMb <= 225 }
      yield { what: 'memory that a map adds', input, result: `${grewMb.toFixed(0)} MB`, ...goal }

      appendFileSync(join(root, 'docs/features', rows[0].path), '\n## Added\n\nA quokka.\n')
      const edited = await chat.execute('feature_map', { topic: 'quokka' })
      assert.match(edited.text, /A quokka/)
      yield { what: 'feature_map topic, after an edit', input, ...costOf(edited), baseline }
      if (rows.length === 1000) yield* staleReads(chat, root, rows.slice(-16))
    } finally {
      await host.stop()
    }
  }
}

/** Each read is the first of its page since the code changed, so each asks git where a file went. */
async function* staleReads(chat, root, rows) {
  for (const { source } of rows) rmSync(join(root, source))
  commitAll(root)
  await sleep(100)
  const read = async ({ path }) => {
    const reply = await chat.execute('feature_map', { page: path, section: 'map' })
    assert.match(reply.text, /\[STALE/)
    return costOf(reply)
  }
  yield { what: 'feature_map section, after the code changed', input: '1000 pages', ...(await read(rows[0])) }
  const warm = await repeat(rows.length - 1, run => read(rows[run + 1]))
  yield { what: 'feature_map section, warm, with a dead path', input: '1000 pages', ...warm, target: 'under 50 ms', met: warm.ms < 50 }
}

async function* everyAction(host, { root, rows, topic }) {
  const input = `${rows.length} pages`
  const { name: page, source } = rows[7]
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
  const times = []
  for (const { id } of [chat, noMap]) times.push(await host.evaluate(timeGate, { id, args }))
  const ms = Math.max(...times)
  const input = 'the slower of: already refused, no map'
  yield { what: 'guard, when it does not refuse', input, result: `${(ms * 1000).toFixed(0)} µs`, target: 'under 1 ms', met: ms < 1 }
}

/** No process has loaded this map yet. */
async function* slowGuard(host, { root, rows }) {
  const chat = await host.conversation({ cwd: root })
  const { ms, text } = await chat.execute('read', { file_path: rows[3].source })
  assert.match(text, /was not run/)
  yield { what: "guard's delay of the host's read, cold", input: `${rows.length} pages`, ms, target: 'under 500 ms', met: ms < 500 }
  await chat.execute('feature_map', { page: rows[3].name })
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
  for (const [set, ofSet] of Map.groupBy(maps, map => map.set)) {
    const [ours, counted, chinese, warned] = [[], [], [], []]
    for (const { root, answered, translated, absent } of ofSet) {
      const chat = await host.conversation({ cwd: root })
      const ask = async topic => (await chat.execute('feature_map', { topic })).value
      const isWarned = ({ kind, uncertain }) => kind === 'no-topic-match' || uncertain
      for (const [topic, answer] of answered) {
        const reply = await ask(topic)
        ours.push({ ...judge(answer, reply.text), warned: isWarned(reply) })
        counted.push(judge(answer, countWords(root, topic)))
      }
      for (const [topic, answer] of translated) chinese.push(judge(answer, (await ask(topic)).text))
      for (const topic of absent) warned.push({ warned: isWarned(await ask(topic)) })
    }
    const mean = (results, field) => results.reduce((total, result) => total + Number(result[field]), 0) / results.length
    const describe = results => `${percent(mean(results, 'right'))} in ${mean(results, 'bytes').toFixed(0)} B`
    yield {
      what: 'topic reply quotes the answer',
      input: `${ours.length} questions, ${ofSet.length} ${set} maps`,
      result: `${describe(ours)}; counting words: ${describe(counted)}`,
      target: 'at least 90%',
      met: mean(ours, 'right') >= 0.9,
    }
    if (chinese.length > 0) {
      const goal = { target: 'at least 90%', met: mean(chinese, 'right') >= 0.9 }
      yield {
        what: 'the same, asked in Chinese of English maps',
        input: `${chinese.length} questions, ${set} maps`,
        result: describe(chinese),
        ...goal,
      }
    }
    yield {
      what: 'topic that the map lacks gets a warning',
      input: `${warned.length} topics, ${set} maps`,
      result: `${percent(mean(warned, 'warned'))}; so do ${percent(mean(ours, 'warned'))} of topics that it has`,
      isHeadline: set !== 'tuning',
    }
  }
}
