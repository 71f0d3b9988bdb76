/** The host's side of each tool. Reading, parsing and planning happen on a worker thread; only writes happen here. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolCall } from '../../core/host/tools.ts'
import { workingDirectory, writeFile } from '../../core/host/workspace.ts'
import { createWorker } from '../../core/worker.ts'
import type { Settings } from '../config.ts'
import type { Lookup } from '../shared/lookup.ts'
import { locate, locateGiven, type Place } from '../shared/locate.ts'
import type { AdoptArgs, CheckArgs, InitArgs, ReadArgs, RegenArgs } from '../tools.ts'
import { carryOut, type Plan, type PlannedFile } from '../shared/plan.ts'

const MODES: Record<Settings['mode'], string> = {
  enforce: 'agents are told to read the map first, and their first source lookup is refused once if they have not',
  prompt: 'agents are told to read the map first, and nothing is refused',
  off: 'only the tools are on',
}

export function createService(ctx: Context, config: Settings) {
  const worker = createWorker<typeof import('../job/index.ts')>(new URL('../job/index', import.meta.url))
  const { maxBytes, sectionsPerTopic, maxSectionBytes } = config
  const limits = { maxBytes, sectionsPerTopic, maxSectionBytes }
  /** For each agent, a digest of every file in the last plan that regen showed it. */
  const shown = new WeakMap<Agent, Map<string, string>>()

  const request = <Args>(place: Place, args: Args) => ({ place, args, limits })

  async function finish(plan: Plan, { exec }: ToolCall, veto?: (file: PlannedFile) => string | undefined) {
    return carryOut(plan, maxBytes, async file => veto?.(file) ?? (await writeFile(ctx, exec, file)))
  }

  async function regen(args: RegenArgs, call: ToolCall) {
    const { cwd, signal, agent } = call
    const { basis, ...plan } = await worker.run('regen', request(await locateGiven(cwd, args.root), args), { signal })
    const earlier = agent && shown.get(agent)
    if (agent) shown.set(agent, args.apply ? new Map<string, string>() : basis)
    return finish(plan, call, ({ path }) => {
      const planned = earlier?.get(path)
      return planned === undefined || planned === basis.get(path) ? undefined : 'it changed after the plan was shown'
    })
  }

  return {
    read: async (args: ReadArgs, { cwd, signal }: ToolCall) => worker.run('read', { ...request(await locate(cwd), args), cwd }, { signal }),
    check: async (args: CheckArgs, { cwd, signal }: ToolCall) => worker.run('check', request(await locate(cwd), args), { signal }),
    init: async (args: InitArgs, call: ToolCall) =>
      finish(await worker.run('init', request(await locateGiven(call.cwd, args.root), args), { signal: call.signal }), call),
    adopt: async (args: AdoptArgs, call: ToolCall) =>
      finish(await worker.run('adopt', request(await locateGiven(call.cwd, args.root), args), { signal: call.signal }), call),
    regen,
    refusal: (lookup: Lookup, signal: AbortSignal) => worker.run('refusal', request(lookup.place, lookup), { signal }),
    async status(agent: Agent, signal: AbortSignal): Promise<string[]> {
      const map = await worker.run('status', await locate(workingDirectory(ctx, agent)), { signal })
      return [map, `Mode ${config.mode}: ${MODES[config.mode]}.`]
    },
    close: () => worker.close(),
  }
}
