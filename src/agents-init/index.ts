import type {} from '@deepseek-ai/dsh-commands'
import { messageOf } from '../core/errors.ts'
import { whileMounted } from '../core/host/lifetime.ts'
import { packageNamed } from '../core/host/rivals.ts'
import { defineRow } from '../core/host/row.ts'
import { subagentStarter } from '../core/host/subagents.ts'
import { createWorker } from '../core/worker.ts'
import type { Row } from './command.ts'
import { Config as ConfigSchema } from './config.ts'
import type * as Jobs from './jobs.ts'

const WORKER_IDLE_MS = 60_000

export const { name, inject, Config, apply } = defineRow({
  id: 'fieldkit-agents-init',
  replaces: packageNamed('dsh-agents-inits?'),
  needs: ['commands', 'subagents'],
  Config: ConfigSchema,
  start(ctx, config) {
    const worker = createWorker<typeof Jobs>(new URL('./jobs', import.meta.url), WORKER_IDLE_MS)
    ctx.effect(() => () => worker.close())
    const row: Row = { ctx, config, worker, startChild: subagentStarter(ctx), runs: new Map() }
    const run = whileMounted(ctx, '/agentinit')

    ctx.commands.register({
      name: 'agentinit',
      description: 'Write or audit AGENTS.md in a subagent, or with --check find its stale paths and commands',
      input: { hint: '[request] | --check' },
      handler: ({ agent, rawInput, signal }) =>
        run(signal, async signal => (await import('./command.ts')).agentinit(row, agent, rawInput.trim(), signal)).then(
          text => ({ kind: 'success', text }),
          (error: unknown) => ({ kind: 'error', text: messageOf(error) }),
        ),
    })
    return async ({ agent }) => (await import('./command.ts')).describeRow(row, agent)
  },
})
