import { execFileSync } from 'node:child_process'
import { holdChild } from '../../test/agents-init/child.js'
import { makeFolder, startHost } from '../../test/host/index.js'
import { costOf, repeat, timeCli } from '../measure.js'
import { measureCorpus } from './corpus.js'

export const METHOD = `\`bench/agents-init/corpus.json\` pins 471 instruction files in 439 public repositories, most at the end of a long stretch without an edit. Their stale lines are model-labelled, by reading each file against its repository.
An error is a \`missing\` finding; a line is shown if it gets an error or a warning. Development files led to fixes. The held-out files were labelled without sight of the checker, and led to none; 30 lie in subfolders of development repositories.
\`--checkouts DIR\` holds full clones named \`owner+name\`. ctxlint and claudelint check fewer kinds.`

export async function* measure({ checkouts }) {
  const projects = { '200 files': generateProject(200), '100,000 files': generateProject(100_000) }
  yield* measureCommandLine(projects)
  yield* measureInHost(projects)
  if (checkouts) yield* measureCorpus(checkouts)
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
      const limitMs = input === '200 files' ? 300 : 2000
      const goal = action === 'check' && { target: `under ${limitMs} ms`, met: cost.ms < limitMs }
      yield { what: `agents-md ${action}`, input, ...cost, ...goal }
    }
  }
}

async function* measureInHost(projects) {
  const host = await startHost()
  try {
    for (const [input, cwd] of Object.entries(projects)) {
      const parent = await host.conversation({ cwd })
      yield { what: '/agentinit --check', input, ...(await repeat(3, async () => costOf(await parent.command('/agentinit --check')))) }
      // The test kit gives a child only seconds to report, and its review checks the project again.
      if (input !== '200 files') continue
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
