import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { holdChild } from '../../test/agents-init/child.js'
import { ROOT } from '../../test/host/dsh.js'
import { makeFolder, startHost } from '../../test/host/index.js'
import { seededRandom } from '../../test/host/random.js'
import { costOf, median, repeat, timeCli, timeProcess } from '../measure.js'
import { breakSome, findValidReferences } from './breaking.js'
import { installPeers } from './peers.js'

const BREAKING_ROUNDS = 3

export async function* measure({ data, checkouts }) {
  const projects = { '200 files': generateProject(200), '100,000 files': generateProject(100_000) }
  yield* measureCommandLine(projects)
  yield* measureInHost(projects)
  if (data && checkouts) yield* measureCorpus(JSON.parse(readFileSync(join(data, 'agents-corpus', 'labels.json'), 'utf8')), checkouts)
  if (checkouts) yield* measureBroken(checkouts)
}

/** A committed workspace whose AGENTS.md names 150 things, a tenth of them stale. */
function generateProject(fileCount) {
  const packages = Math.max(2, fileCount / 500)
  const source = index => `packages/p${index % packages}/src/area${index % 37}/module${index}.ts`
  const manifest = name => JSON.stringify({ name, scripts: { build: 'tsc', test: 'node --test' } })
  const mentions = Array.from({ length: 50 }, (_, index) => {
    const stale = index % 10 === 0 ? '-old' : ''
    return `- \`${source(index).replace('.ts', `${stale}.ts`)}\` and \`area${index % 37}${stale}/*.ts\`: run \`pnpm -F p${index % packages} run test${stale}\``
  })
  const root = makeFolder({
    ...Object.fromEntries(Array.from({ length: fileCount }, (_, index) => [source(index), ''])),
    ...Object.fromEntries(Array.from({ length: packages }, (_, index) => [`packages/p${index}/package.json`, manifest(`@acme/p${index}`)])),
    'package.json': manifest('acme'),
    'AGENTS.md': `# Notes\n\n${mentions.join('\n')}\n`,
  })
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@localhost', '-c', 'gc.auto=0', ...args], { cwd: root })
  git('init', '-q')
  git('add', '.')
  git('commit', '-qm', 'Generate')
  return root
}

async function* measureCommandLine(projects) {
  for (const [input, root] of Object.entries(projects)) {
    for (const action of ['check', 'stats', 'sections']) {
      const cost = await repeat(3, () => timeCli(['agents-md', action, 'AGENTS.md'], { cwd: root }))
      const limitMs = input === '200 files' ? 250 : 2000
      yield { what: `agents-md ${action}`, input, ...cost, target: `under ${limitMs} ms`, met: cost.ms < limitMs }
    }
  }
}

async function* measureInHost(projects) {
  const host = await startHost()
  try {
    for (const [input, cwd] of Object.entries(projects)) {
      const parent = await host.conversation({ cwd })
      yield { what: '/agentinit --check', input, ...(await repeat(3, async () => costOf(await parent.command('/agentinit --check')))) }
      const { childId, release, finished } = await holdChild(host, parent)
      for (const action of ['facts', 'check', 'stats', 'sections']) {
        yield {
          what: `agents_md ${action}`,
          input,
          ...(await repeat(3, async () => costOf(await host.execute(childId, 'agents_md', { action })))),
        }
      }
      release()
      const { receipt, requests } = await finished
      yield {
        what: '/agentinit, to its receipt',
        input,
        ...costOf(receipt),
        result: `the child's first request is ${requests[0].bytes} bytes`,
      }
    }
  } finally {
    await host.stop()
  }
}

function check(root, file) {
  // Started just as the peers are, without the memory probe of `timeCli`.
  const run = timeProcess(process.execPath, [join(ROOT, 'lib', 'cli.js'), 'agents-md', 'check', file, '--root', root, '--json'], {
    cwd: root,
  })
  return { ms: run.ms, findings: JSON.parse(run.stdout).checked.filter(mention => mention.status === 'missing') }
}

const percent = (part, whole) => `${part} of ${whole} (${whole === 0 ? 0 : Math.round((100 * part) / whole)}%)`

async function* measureCorpus(corpus, checkouts) {
  const linters = [{ name: 'dsh-fieldkit', run: check }, ...installPeers()].map(linter => ({ ...linter, raised: 0, real: 0, found: 0 }))
  for (const { repo, commit, instructionFile, stale } of corpus) {
    const root = join(checkouts, repo.replace('/', '+'))
    const head = existsSync(root) && execFileSync('git', ['rev-parse', 'HEAD'], { cwd: root, encoding: 'utf8' }).trim()
    if (head !== commit) throw new Error(`Check ${repo} out at ${commit} in ${root}.`)
    const runs = []
    for (const linter of linters) {
      // ctxlint takes many seconds, and is never the baseline.
      const run = await repeat(linter.name.startsWith('ctxlint') ? 1 : 3, () => linter.run(root, instructionFile))
      runs.push({ name: linter.name, ...run })
      score(linter, run.findings, stale)
    }
    const [{ ms }, ...peers] = runs
    const baseline = peers.reduce((a, b) => (b.ms < a.ms ? b : a))
    const result = peers.map(peer => `${peer.name}: ${Math.round(peer.ms)} ms`).join(', ')
    const met = ms <= 250 && ms <= baseline.ms / 2
    yield { what: 'agents-md check', input: repo, ms, baseline, result, target: '250 ms, and half the faster peer', met }
  }

  const staleCount = corpus.flatMap(entry => entry.stale).length
  for (const [index, { name, raised, real, found }] of linters.entries()) {
    const goal = index === 0 && { target: '85% real, 80% found', met: real >= raised * 0.85 && found >= staleCount * 0.8 }
    const result = `real findings ${percent(real, raised)}; stale references found ${percent(found, staleCount)}`
    yield { what: `accuracy of ${name}`, input: `${corpus.length} labelled repositories`, result, ...goal }
  }
}

/** A finding is real if it is on a labelled line and has the label's last word or segment. */
function score(totals, findings, stale) {
  const matches = (finding, label) => finding.line === label.line && finding.ref.includes(label.reference.split(/[ /]/).findLast(Boolean))
  totals.raised += findings.length
  totals.real += findings.filter(finding => stale.some(label => matches(finding, label))).length
  totals.found += stale.filter(label => findings.some(finding => matches(finding, label))).length
}

function* measureBroken(checkouts) {
  const random = seededRandom(1)
  const draft = join(makeFolder(), 'AGENTS.md')
  const outcomes = []
  const times = []
  for (const root of readdirSync(checkouts).map(name => join(checkouts, name))) {
    const texts = ['AGENTS.md', 'CLAUDE.md']
      .filter(name => existsSync(join(root, name)))
      .map(name => readFileSync(join(root, name), 'utf8'))
    const [original] = texts.sort((a, b) => b.length - a.length)
    const references = original === undefined ? [] : findValidReferences(root, original)
    for (let round = 0; round < BREAKING_ROUNDS && references.length > 0; round++) {
      const { text, broken } = breakSome(original, references, random)
      writeFileSync(draft, text)
      const { ms, findings } = check(root, draft)
      times.push(ms)
      outcomes.push(
        ...broken.map(({ line, ref, kind }) => ({ kind, isFound: findings.some(one => one.line === line && one.ref.includes(ref)) })),
      )
    }
  }
  const found = list => list.filter(outcome => outcome.isFound).length
  const byKind = [...Map.groupBy(outcomes, outcome => outcome.kind)].map(([kind, list]) => `${kind} ${percent(found(list), list.length)}`)
  yield {
    what: 'recall on references broken at random',
    input: `${times.length / BREAKING_ROUNDS} repositories`,
    ms: median(times),
    result: `${percent(found(outcomes), outcomes.length)}: ${byKind.join(', ')}`,
    target: '80% found',
    met: found(outcomes) >= outcomes.length * 0.8,
  }
}
