import { registerChildCommand } from '../core/child/command.ts'
import { packageNamed } from '../core/host/rivals.ts'
import { defineRow } from '../core/host/row.ts'
import { createJobRunner } from '../core/jobs/runner.ts'
import { Config as ConfigSchema } from './config.ts'
import type * as Jobs from './job/index.ts'

const JOB_LIMITS = { memoryMb: 1024, timeoutMs: 120_000 }
const USAGE = `/agentinit writes or audits this project's AGENTS.md in a subagent.
  /agentinit            build the file, or audit the one that is there (calls the model, and may edit instruction files)
  /agentinit REQUEST    the same, with your own instructions, such as "trim it to 80 lines"
  /agentinit --check    list what is stale in every instruction file (no model, no edits)
  /agentinit --help     show this text`

export const { name, inject, Config, apply } = defineRow({
  id: 'fieldkit-agents-init',
  replaces: packageNamed('dsh-agents-inits?'),
  needs: ['commands'],
  Config: ConfigSchema,
  start(ctx, config) {
    const runner = createJobRunner<typeof Jobs>(new URL('./job/index', import.meta.url), { name: 'AGENTS.md checker', ...JOB_LIMITS })
    ctx.effect(() => () => runner.close())

    const findObstacle = registerChildCommand(ctx, {
      name: '/agentinit',
      description: 'Write or audit AGENTS.md in a subagent, or with --check find what is stale in it',
      subject: 'AGENTS.md',
      usage: USAGE,
      backend: config,
      loadTask: async cwd => (await import('./host/task.ts')).createTask(cwd, config, runner),
    })
    return { status: async ({ agent }) => (await import('./host/status.ts')).describeRow(ctx, agent, findObstacle) }
  },
})
