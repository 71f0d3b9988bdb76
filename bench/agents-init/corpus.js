// Scores linters on the labelled instruction files of corpus.json.
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../test/host/dsh.js'
import { makeFolder, startHost } from '../../test/host/index.js'
import { costOf, median, repeat, timeProcess } from '../measure.js'
import { installPeers } from './peers.js'

const CORPUS = JSON.parse(readFileSync(new URL('corpus.json', import.meta.url), 'utf8'))
const OURS = 'the checker'
const TIMED_RUNS = 3

const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] }).trim()
const percent = (part, whole) => `${part} of ${whole} (${whole === 0 ? 0 : Math.round((100 * part) / whole)}%)`

/** `CHECKOUTS/owner+name` at the pinned commit. One that is not there is cloned. */
function checkOut(checkouts, { repo, commit }) {
  const root = join(checkouts, repo.replace('/', '+'))
  if (!existsSync(root)) {
    git(ROOT, 'clone', '-q', '--no-checkout', `https://github.com/${repo}.git`, root)
    git(root, 'checkout', '-q', commit)
  }
  if (git(root, 'rev-parse', 'HEAD') !== commit) throw new Error(`Check ${repo} out at ${commit} in ${root}.`)
  return root
}

function check(root, file, env = process.env) {
  // Started just as the peers are, without the memory probe of `timeCli`.
  const run = timeProcess(process.execPath, [join(ROOT, 'lib', 'cli.js'), 'agents-md', 'check', file, '--json'], { cwd: root, env })
  const { checked } = JSON.parse(run.stdout)
  const withStatus = status => checked.filter(mention => mention.status === status)
  return { ms: run.ms, findings: withStatus('missing'), warnings: withStatus('warn') }
}

/** A finding is real if it is on a labelled line and holds one of the names that are stale there. */
function score(runs) {
  const matches = (finding, label) => finding.line === label.line && label.names.some(name => finding.ref.includes(name))
  const totals = { raised: 0, real: 0, stale: 0, shown: 0, warnings: 0 }
  for (const { stale, findings, warnings = [] } of runs) {
    totals.raised += findings.length
    totals.real += findings.filter(finding => stale.some(label => matches(finding, label))).length
    totals.stale += stale.length
    totals.shown += stale.filter(label => [...findings, ...warnings].some(finding => matches(finding, label))).length
    totals.warnings += warnings.length / runs.length
  }
  return totals
}

function accuracyRow(name, input, runs, hasTarget) {
  const { raised, real, stale, shown, warnings } = score(runs)
  const parts = [`errors that are real: ${percent(real, raised)}`, `stale lines shown: ${percent(shown, stale)}`]
  if (runs[0].warnings) parts.push(`${warnings.toFixed(1)} warnings a file`)
  const met = real >= raised * 0.9 && shown >= stale * 0.7 && warnings <= 3
  return {
    what: `Accuracy of ${name}`,
    input,
    result: parts.join('; '),
    ...(hasTarget && { target: '90% real, 70% shown, 3 warnings', met }),
  }
}

export async function* measureCorpus(checkouts) {
  const { development, 'held-out': heldOut } = Object.groupBy(CORPUS, entry => entry.part)
  const runs = development.map(entry => ({ stale: entry.stale, ...check(checkOut(checkouts, entry), entry.file) }))
  yield accuracyRow(OURS, `${runs.length} development files`, runs, true)
  yield* measureBesidePeers(heldOut.map(entry => ({ ...entry, root: checkOut(checkouts, entry) })))
  yield await measureInHost(heldOut.map(entry => checkOut(checkouts, entry)))
}

async function measureInHost(roots) {
  const host = await startHost()
  try {
    const times = []
    for (const cwd of roots) times.push(costOf(await (await host.conversation({ cwd })).command('/agentinit --check')).ms)
    const ms = median(times)
    const result = `slowest ${Math.round(Math.max(...times))} ms`
    return {
      what: '/agentinit --check, once in each',
      input: `median of ${roots.length} repositories`,
      ms,
      result,
      target: 'under 300 ms',
      met: ms < 300,
    }
  } finally {
    await host.stop()
  }
}

async function* measureBesidePeers(entries) {
  const peers = installPeers()
  const noGit = { ...process.env, PATH: makeFolder() }
  const files = []
  for (const { root, file, stale } of entries) {
    const runs = { [OURS]: await repeat(TIMED_RUNS, () => check(root, file)), [`${OURS} without git`]: check(root, file, noGit) }
    // ctxlint takes many seconds, so the peers run once.
    for (const peer of peers) runs[peer.name] = peer.run(root, file)
    files.push({ stale, runs })
  }

  for (const name of Object.keys(files[0].runs)) {
    const runs = files.map(entry => ({ stale: entry.stale, ...entry.runs[name] }))
    yield { ...accuracyRow(name, `${files.length} held-out files`, runs, name === OURS), isHeadline: true }
  }

  const timesOf = name => files.map(entry => entry.runs[name].ms)
  const ms = median(timesOf(OURS))
  const times = peers.map(({ name }) => ({ name, ms: median(timesOf(name)) }))
  const baseline = times.reduce((a, b) => (b.ms < a.ms ? b : a))
  const results = [`slowest ${Math.round(Math.max(...timesOf(OURS)))} ms`, ...times.map(peer => `${peer.name}: ${Math.round(peer.ms)} ms`)]
  yield {
    what: 'agents-md check, whole process',
    input: `median of ${files.length} files`,
    ms,
    baseline,
    result: results.join('; '),
    target: 'under 300 ms, and half the faster peer',
    met: ms < 300 && ms <= baseline.ms / 2,
  }
}
