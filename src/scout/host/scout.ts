/** One call, from the host's inventory to the reply. Parsing and ranking happen in a job's process. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Note } from '../../core/display/notes.ts'
import { marketOf, readHostPlugins } from '../../core/host/plugins.ts'
import { profileOf } from '../../core/host/profile.ts'
import type { StatusRequest } from '../../core/host/registry.ts'
import { hasTool, type ToolCall } from '../../core/host/tools.ts'
import { createLocalInventory, type LocalInventory } from '../../core/inventory/local.ts'
import type { JobRunner } from '../../core/jobs/runner.ts'
import type { Config } from '../config.ts'
import type * as Jobs from '../job/index.ts'
import type { IndexContent, IndexRef, SearchRequest } from '../shared/types.ts'
import type { ScoutArgs } from '../tools.ts'
import { createIndexLoader } from './index-loader.ts'
import { listSources } from './index-sources.ts'
import { renderReply, type ScoutValue } from './reply.ts'
import { describeStatus } from './status.ts'

/** Every conversation searches the same indexes, and a search is short, so all take turns in one process. */
const SHARED_PROCESS = { key: 'indexes', conversation: 'all' }

export interface Scout {
  answer(args: ScoutArgs, call: ToolCall): Promise<ScoutValue>
  status(request: StatusRequest): Promise<Note[]>
  close(): Promise<void>
}

export function createScout(ctx: Context, config: Config, runner: JobRunner<typeof Jobs>): Scout {
  const profile = profileOf(ctx)
  const inventoryOf = createLocalInventory(profile)
  const loader = createIndexLoader({ waitMs: config.indexWaitMs })
  const sources = () => listSources(marketOf(ctx), config, profile.folder)
  const readLocal = async (agent: Agent | undefined) => inventoryOf(await readHostPlugins(ctx, agent))

  async function search(request: SearchRequest, { plugins, runtimeVersion }: LocalInventory, useMarket: boolean, signal: AbortSignal) {
    const load = (ref: IndexRef, content?: IndexContent) => runner.run('load', { ref, content, runtimeVersion }, SHARED_PROCESS)
    const reports = useMarket ? await loader.refresh(sources(), load, signal) : undefined
    const indexes = reports?.flatMap(report => report.ref ?? []) ?? []
    const { ranking, lost } = await runner.run('search', { request, plugins, indexes, runtimeVersion }, { ...SHARED_PROCESS, signal })
    loader.forget(lost)
    return { ranking, indexes: lost.length > 0 ? await loader.peek(sources()) : reports, isComplete: lost.length === 0 }
  }

  async function answer(args: ScoutArgs, { agent, signal }: ToolCall): Promise<ScoutValue> {
    const { task, keywords = [], limit = config.limit, useMarket = config.useMarket, includeActive = true } = args
    const request = { task, keywords, limit, includeActive }
    const local = await readLocal(agent)
    const first = await search(request, local, useMarket, signal)
    const { ranking, indexes } = first.isComplete ? first : await search(request, local, useMarket, signal)
    const host = { profile, hasManagerTool: hasTool(ctx, 'plugin_manager', agent), isWindows: process.platform === 'win32' }
    return renderReply({ task, hasKeywords: keywords.length > 0, ranking, local, indexes, host })
  }

  return {
    answer,
    status: async ({ agent }) => describeStatus(await readLocal(agent), await loader.peek(sources()), config),
    close: () => loader.close(),
  }
}
