/** What `/agentinit` does: refuse at once what cannot work, else start the child or print the checker's verdict. */
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { exists, findProjectRoot, followLinks } from '../core/files.ts'
import { findBackendProblem, type Child, type ChildSpec } from '../core/host/subagents.ts'
import { sandboxPolicy, workingDirectory } from '../core/host/workspace.ts'
import { nearestName } from '../core/nearest.ts'
import type { JobWorker } from '../core/worker.ts'
import type { Config } from './config.ts'
import { equipChild } from './equip.ts'
import type { Place } from './instruction-files.ts'
import type * as Jobs from './jobs.ts'
import { buildPrompt } from './prompt.ts'

const CHECK = '--check'
const MAX_PROJECTS = 256

export interface Row {
  ctx: Context
  config: Config
  worker: JobWorker<typeof Jobs>
  startChild(spec: ChildSpec): Promise<Child>
  /** The latest child in each project, by the project's real path. */
  runs: Map<string, Child | 'starting'>
}

export async function agentinit(row: Row, agent: Agent, request: string, signal: AbortSignal): Promise<string> {
  const place = await placeOf(row.ctx, agent)
  if (request === CHECK) return row.worker.run('checkProject', place, { signal })
  const [option = ''] = request.split(/\s/, 1)
  if (/^[-—–]/.test(option) && nearestName(option, [CHECK]))
    throw new Error(`Write "/agentinit ${CHECK}", with nothing after it. Nothing was started.`)

  const obstacle = findObstacle(row, agent, place)
  if (obstacle) throw new Error(obstacle)
  if (row.runs.size >= MAX_PROJECTS) forgetFinished(row.runs)
  row.runs.set(place.root, 'starting')
  try {
    const child = await start(row, agent, place, request, signal)
    row.runs.set(place.root, child)
    return `Started an AGENTS.md subagent (${child.name}). Its report will arrive when it finishes; this conversation stays out of the work until then.`
  } catch (error) {
    row.runs.delete(place.root)
    throw error
  }
}

async function start({ config, worker, ...row }: Row, parent: Agent, place: Place, request: string, signal: AbortSignal): Promise<Child> {
  const prompt = await buildPrompt(place, request, config)
  // The receipt does not wait for this, but the child's first tool call does.
  const originals = worker.run('readInstructionFiles', place).catch(() => undefined)
  return row.startChild({
    provider: config.provider,
    agentPreset: config.agentPreset,
    label: 'AGENTS.md',
    prompt,
    parent,
    signal,
    equip: childCtx => equipChild(childCtx, { place, worker, originals, mayWriteNotes: config.allowMethodEdit }),
  })
}

function forgetFinished(runs: Row['runs']): void {
  for (const [root, run] of runs) if (run !== 'starting' && !run.isWorking()) runs.delete(root)
}

async function placeOf(ctx: Context, agent: Agent): Promise<Place> {
  const folder = workingDirectory(ctx, agent)
  if (!(await exists(folder))) throw new Error(`The working directory ${folder} does not exist.`)
  const cwd = await followLinks(folder)
  return { cwd, root: await findProjectRoot(cwd) }
}

function findObstacle({ ctx, config, runs }: Row, agent: Agent, { root }: Place): string | undefined {
  const run = runs.get(root)
  if (run === 'starting' || run?.isWorking()) {
    const name = run === 'starting' ? '' : ` (${run.name})`
    return `An AGENTS.md subagent${name} is already working in this project. Wait for its report, or stop it first.`
  }
  if (sandboxPolicy(ctx, agent)?.mode === 'read-only') {
    return `This conversation's sandbox is read-only, so the subagent could not write AGENTS.md. Allow workspace writes, or use "/agentinit ${CHECK}".`
  }
  return findBackendProblem(ctx, config)
}

export async function describeRow(row: Row, agent: Agent): Promise<string[]> {
  const place = await placeOf(row.ctx, agent)
  const hasFile = await exists(join(place.cwd, 'AGENTS.md'))
  return [
    findObstacle(row, agent, place) ?? `Ready: /agentinit runs on the "${row.config.provider}" subagent provider.`,
    hasFile ? `${place.cwd} has an AGENTS.md; "/agentinit ${CHECK}" checks it with no model call.` : `${place.cwd} has no AGENTS.md yet.`,
  ]
}
