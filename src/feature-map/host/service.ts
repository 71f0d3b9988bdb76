/** The host's side of each tool. Reading, parsing and planning happen in a job's process; only writes happen here. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Note } from '../../core/display/notes.ts'
import type { ToolCall } from '../../core/host/tools.ts'
import { workingDirectory, writeFile } from '../../core/host/workspace.ts'
import type { JobRunner } from '../../core/jobs/runner.ts'
import type { Settings } from '../config.ts'
import { locate, locateGiven, type MapLocation } from '../shared/locate.ts'
import type { Lookup } from '../shared/lookup.ts'
import { applyPlan, type Plan, type PlannedFile } from '../shared/plan.ts'
import type { AdoptArgs, CheckArgs, InitArgs, ReadArgs, RegenArgs } from '../tools.ts'
import { describeMap, MODE_NOTES } from './status.ts'

/** Short, because nobody waits for this job once the guard's deadline has passed. */
const SUGGESTION_TIMEOUT_MS = 15_000

export type Runner = JobRunner<typeof import('../job/index.ts')>
export type Service = ReturnType<typeof createService>

interface Caller {
  agent?: Agent | undefined
  signal?: AbortSignal | undefined
}

export function createService(ctx: Context, config: Settings, runner: Runner) {
  const { maxBytes, sectionsPerTopic, maxSectionBytes } = config
  const limits = { maxBytes, sectionsPerTopic, maxSectionBytes }
  /** For each agent, a digest of every file in the last plan that regen showed it. */
  const shown = new WeakMap<Agent, Map<string, string>>()

  const runOptions = ({ root }: MapLocation, { agent, signal }: Caller) => ({ key: root, conversation: agent?.session.id, signal })

  /** The input and options of a job for a tool that takes `root`. */
  async function prepare<Args extends { root?: string | undefined }>(args: Args, call: Caller & { cwd: string }) {
    const location = await locateGiven(call.cwd, args.root)
    return [{ location, args, limits }, runOptions(location, call)] as const
  }

  async function finish(plan: Plan, { exec }: ToolCall, veto?: (file: PlannedFile) => string | undefined) {
    return applyPlan(plan, maxBytes, async file => veto?.(file) ?? (await writeFile(ctx, exec, file)))
  }

  async function read(args: ReadArgs, call: ToolCall) {
    const location = await locate(call.cwd)
    return runner.run('read', { location, args, limits, cwd: call.cwd }, runOptions(location, call))
  }

  async function regen(args: RegenArgs, call: ToolCall) {
    const { agent } = call
    const { digests, ...plan } = await runner.run('regen', ...(await prepare(args, call)))
    const earlier = agent && shown.get(agent)
    if (agent) shown.set(agent, args.apply ? new Map<string, string>() : digests)
    return finish(plan, call, ({ path }) => {
      const planned = earlier?.get(path)
      return planned === undefined || planned === digests.get(path) ? undefined : 'it changed after the plan was shown'
    })
  }

  async function status(agent: Agent | undefined, signal: AbortSignal): Promise<Note[]> {
    if (!agent) return [MODE_NOTES[config.mode]]
    const location = await locate(workingDirectory(ctx, agent))
    const counts = location.hasMap
      ? await runner.run('countProblems', location, runOptions(location, { agent, signal }))
      : { pages: 0, problems: 0 }
    return [describeMap(location, counts), MODE_NOTES[config.mode]]
  }

  return {
    read,
    check: async (args: CheckArgs, call: Caller & { cwd: string }) => runner.run('check', ...(await prepare(args, call))),
    init: async (args: InitArgs, call: ToolCall) => finish(await runner.run('init', ...(await prepare(args, call))), call),
    adopt: async (args: AdoptArgs, call: ToolCall) => finish(await runner.run('adopt', ...(await prepare(args, call))), call),
    regen,
    findSuggestion: (lookup: Lookup, agent: Agent) =>
      runner.run('findSuggestion', lookup, { ...runOptions(lookup.location, { agent }), timeoutMs: SUGGESTION_TIMEOUT_MS }),
    status,
  }
}
