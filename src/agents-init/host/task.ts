/** What `/agentinit` gives its child. */
import type { ChildTask } from '../../core/child/task.ts'
import { findProjectRoot } from '../../core/files.ts'
import { registerTools } from '../../core/host/tools.ts'
import type { JobRunner } from '../../core/jobs/runner.ts'
import { formatCall, paginate } from '../../core/reply.ts'
import type { Config } from '../config.ts'
import type * as Jobs from '../job/index.ts'
import { NOTES_FILE, type Place } from '../shared/instruction-files.ts'
import { buildBriefing } from './briefing.ts'
import { mayWrite } from './writable.ts'

const MAX_REPLY_BYTES = 8000
const WRITABLE = "this project's own instruction files (such as AGENTS.md) and Markdown in agents-docs/"

type Runner = JobRunner<typeof Jobs>

export async function createTask(cwd: string, config: Config, runner: Runner): Promise<ChildTask> {
  const place = { cwd, root: await findProjectRoot(cwd) }
  const key = place.root
  return {
    root: place.root,
    outputFolder: cwd,
    check: signal => runner.run('checkProject', place, { key, signal }),
    method: 'methodology.md',
    briefing: () => buildBriefing(place, config),
    defaultRequest: 'build or audit, as the method says.',
    mayWrite: (named, real) => mayWrite({ place, mayWriteNotes: config.allowMethodEdit }, named, real),
    writable: config.allowMethodEdit ? `${WRITABLE}, and ${NOTES_FILE}` : WRITABLE,
    listDocuments: () => runner.run('listInstructionFiles', place, { key }),
    registerTools: toolRegistrar(place, runner),
    review: (changed, signal) => runner.run('reviewChanges', { place, changed }, { key, signal }),
  }
}

function toolRegistrar(place: Place, runner: Runner): ChildTask['registerTools'] {
  return (childCtx, changes) =>
    registerTools<typeof import('../tools.ts')>(childCtx, new URL('../tools', import.meta.url), {
      AGENTS_MD: {
        concurrent: true,
        async run(args, { signal }) {
          const { action, file = 'AGENTS.md', offset = 0 } = args
          const options = { key: place.root, signal }
          if (action === 'facts') return runner.run('facts', { place, maxBytes: MAX_REPLY_BYTES }, options)

          const { path, lines, data, card } = await runner.run('inspectFile', { place, action, label: file }, options)
          const change = action === 'check' ? (await changes.list()).find(one => one.path === path) : undefined
          const body = [...lines, ...(change ? changes.showLostLines(change) : [])].join('\n')
          const resume = (next: number) => formatCall('agents_md', { ...args, offset: next })
          const page = paginate(body, { maxBytes: MAX_REPLY_BYTES, offset, resume })
          return { ...data, ...(action === 'check' && { lost: change?.lost ?? [] }), ...page, ...(card && { card }) }
        },
      },
    })
}
