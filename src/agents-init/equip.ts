/** What the child alone gets: the `agents_md` tool, and a guard on its other tools. */
import type { Context } from '@deepseek-ai/cordis'
import { registerTools } from '../core/host/tools.ts'
import { workingDirectory } from '../core/host/workspace.ts'
import type { JobWorker } from '../core/worker.ts'
import { findRefusal, type WriteRules } from './guard.ts'
import type * as Jobs from './jobs.ts'

interface Equipment extends WriteRules {
  worker: JobWorker<typeof Jobs>
  /** The instruction files as the run found them, by real path. */
  originals: Promise<Map<string, string> | undefined>
}

export function equipChild(ctx: Context, equipment: Equipment): (() => unknown)[] {
  const { worker, place, originals } = equipment
  return [
    registerTools<typeof import('./tools.ts')>(ctx, new URL('./tools', import.meta.url), {
      AGENTS_MD: {
        concurrent: true,
        run: async (args, { signal }) => worker.run('inspect', { place, args, originals: await originals }, { signal }),
      },
    }),
    // `tools.guard` cannot wait, and both the originals and following links take time.
    ctx.on(
      'tools/pre-execute',
      async (exec, next) => {
        await originals
        const reason = await findRefusal(equipment, workingDirectory(ctx, exec.agent), exec.name, exec.arguments)
        return reason === undefined ? next() : { kind: 'deny', reason }
      },
      { prepend: true },
    ),
  ]
}
