/** One call, from the host's inventory to the reply. Parsing and ranking happen on a worker thread. */
import type { Context } from '@deepseek-ai/cordis'
import { hasTool, type ToolCall } from '../core/host/tools.ts'
import { createLocalInventory } from '../core/inventory/local.ts'
import { marketOf } from '../core/inventory/market.ts'
import { profileOf } from '../core/inventory/profile.ts'
import { createWorker } from '../core/worker.ts'
import type { Config } from './config.ts'
import { createIndexCache } from './index-cache.ts'
import { listSources } from './index-sources.ts'
import type * as Jobs from './jobs.ts'
import { catalogAdvice, describeIndex, describeProfile, renderReply, type ScoutValue } from './reply.ts'
import type { ScoutArgs } from './tools.ts'

const OWN_MODULE = 'dsh-fieldkit/scout'
const WORKER_IDLE_MS = 30 * 60_000
/** Left alone, V8 grows the space for short-lived objects by over 100 MB while a large index is read, and keeps it. */
const WORKER_LIMITS = { maxYoungGenerationSizeMb: 12 }

export interface Scout {
  answer(args: ScoutArgs, call: ToolCall): Promise<ScoutValue>
  status(): Promise<string[]>
  close(): Promise<void>
}

export function createScout(ctx: Context, config: Config): Scout {
  const profile = profileOf(ctx)
  const readLocal = createLocalInventory(ctx)
  const worker = createWorker<typeof Jobs>(new URL('./jobs', import.meta.url), WORKER_IDLE_MS, WORKER_LIMITS)
  const cache = createIndexCache(worker, { waitMs: config.indexWaitMs })
  const sources = () => listSources(marketOf(ctx), config.indexes, profile.folder)

  async function answer(args: ScoutArgs, { agent, signal }: ToolCall): Promise<ScoutValue> {
    const { task, keywords = [], limit = config.limit, useMarket = config.useMarket, includeActive = true } = args
    const [local] = await Promise.all([readLocal(), worker.run('prepare', undefined, { signal })])
    const indexes = useMarket ? await cache.load(sources(), local.runtimeVersion, signal) : undefined
    const request = { task, keywords, limit, includeActive }
    const plugins = local.plugins.filter(plugin => plugin.name !== OWN_MODULE)
    const ranking = await worker.run('search', { request, plugins, indexIds: indexes?.map(index => index.id) ?? [] }, { signal })
    const host = { profile, hasManagerTool: hasTool(ctx, 'plugin_manager', agent), isWindows: process.platform === 'win32' }
    return renderReply({ task, hasKeywords: keywords.length > 0, ranking, local, indexes, config, host })
  }

  async function status(): Promise<string[]> {
    const indexes = cache.peek(sources())
    return [
      `Searches this profile: ${describeProfile(await readLocal()).join(', ')}.`,
      ...(indexes.length === 0 ? [catalogAdvice(profile, config)] : indexes.map(index => `Index ${describeIndex(index)}`)),
      ...(config.useMarket ? [] : ['useMarket is false, so indexes are searched only when a call asks for them.']),
    ]
  }

  async function close(): Promise<void> {
    await cache.close()
    await worker.close()
  }

  return { answer, status, close }
}
