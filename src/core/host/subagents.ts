/** Background children that report to their parent, through whichever of the three subagent calls this host has. */
import { randomBytes, randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-subagent'
import { problem, type Note } from '../display/notes.ts'

/** A finished child can be sent more work, and is equipped again if it is among the latest. */
const MAX_REMEMBERED = 64
/** Frozen, or `fetch` adds a stack to it, the host cannot log the turn's end, and the parent hears that the child finished. */
const STOPPED = Object.freeze({ kind: 'user' })
const NO_SERVICE = problem('This profile has no subagents, so only --check works.', '当前配置没有子代理服务，只能使用 --check。')

export interface Activation {
  childId: string
  name?: string
  result?: Promise<unknown>
  dispose?(): Promise<void>
}

/** The service across host versions: DSH 0.1 has `startContinuable`, 0.2 has `startActivation`, and late 0.2 has no `list`. */
export interface SubagentService {
  getProvider(name: string): { capabilities: { agentPreset?: boolean }; inheritsParentContext?: boolean } | undefined
  list?(): string[]
  startActivation?(spec: object): Promise<Activation>
  startContinuable(spec: object): Promise<Activation>
}

/** A child that is in memory, or a subagent below the child `childId`. */
interface Resident {
  agent: Agent
  childId: string
  equip: ChildSpec['equip']
  undo: (() => unknown)[]
}

export interface Backend {
  provider: string
  /** Empty to inherit the parent's. */
  agentPreset: string
}

export interface ChildSpec extends Backend {
  label: string
  prompt: string
  parent: Agent
  /** Covers the start only. */
  signal: AbortSignal
  /** Called for the child, and for each subagent below it, before its first request. Returns the functions that undo it. */
  equip: (agent: Agent, isDescendant: boolean) => (() => unknown)[]
}

export interface Child {
  /** What the host's notices call it. */
  name: string
  isWorking(): boolean
}

function serviceOf(ctx: Context): SubagentService | undefined {
  return ctx.get('subagents') as unknown as SubagentService | undefined
}

/** Why this host cannot start a child with these settings, and the remedy. */
export function findBackendProblem(ctx: Context, { provider, agentPreset }: Backend): Note | undefined {
  const service = serviceOf(ctx)
  if (!service) return NO_SERVICE
  const found = service.getProvider(provider)
  if (!found) {
    const mounted = service.list?.().join(', ')
    const choices = mounted === undefined ? 'The usual one is "spawn".' : `Mounted providers: ${mounted || 'none'}.`
    return problem(
      `There is no subagent provider "${provider}". ${choices} Correct "provider" in the row's config.`,
      `没有名为 "${provider}" 的子代理提供方（可用：${mounted ?? 'spawn'}）。请修改配置中的 "provider"。`,
    )
  }
  if (agentPreset !== '' && (!found.capabilities.agentPreset || found.inheritsParentContext)) {
    return problem(
      `Provider "${provider}" on this host would ignore agentPreset "${agentPreset}". Remove "agentPreset" from the row's config.`,
      `当前 DSH 的提供方 "${provider}" 会忽略 agentPreset "${agentPreset}"。请从配置中删除 "agentPreset"。`,
    )
  }
  return undefined
}

/** Gives a child that is about to finish one more message, so that its turn goes on. */
export function sendBack(child: Agent, text: string): void {
  // DSH 0.2 fails the turn for a source of kind `plugin`. Both lines accept a kind that names the plugin.
  const message = { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'plugin:dsh-fieldkit' } }
  child.steer(message as unknown as Parameters<Agent['steer']>[0])
}

/** Disposing `ctx` stops the children that are still at work, since they lose their equipment with it. */
export function subagentStarter(ctx: Context): (spec: ChildSpec) => Promise<Child> {
  const equippers = new Map<string, ChildSpec['equip']>()
  const resident = new Map<string, Resident>()
  const lifetime = new AbortController()

  ctx.on('agent/created', ({ agent }) => {
    const { origin, parentSession = '' } = agent.session.header
    const parent = origin === 'subagent' ? resident.get(parentSession) : undefined
    const equip = parent?.equip ?? equippers.get(agent.id)
    if (!equip) return
    const childId = parent?.childId ?? agent.id
    resident.set(agent.id, { agent, childId, equip, undo: equip(agent, parent !== undefined) })
  })
  ctx.on('agent/disposed', ({ agent }) => void resident.delete(agent.id))
  ctx.effect(() => () => {
    lifetime.abort(new Error('The row was switched off or reconfigured.'))
    for (const { agent, undo } of resident.values()) {
      agent.cancel(STOPPED)
      for (const step of undo) step()
    }
  })

  return async spec => {
    const service = serviceOf(ctx)
    if (!service) throw new Error(NO_SERVICE.en)
    const childId = newChildId(spec.label)
    equippers.set(childId, spec.equip)
    for (const oldest of [...equippers.keys()].slice(0, -MAX_REMEMBERED)) equippers.delete(oldest)
    const activation = await activate(service, childId, { ...spec, signal: AbortSignal.any([spec.signal, lifetime.signal]) })
    // The parent's notice tells of a failure; left alone, the rejection would end the host.
    activation.result?.catch(() => {})
    if (activation.childId !== childId) {
      await activation.dispose?.()
      throw new Error(`Provider "${spec.provider}" runs children outside this host, where they cannot be given tools. Use "spawn".`)
    }
    const isWorking = () => [...resident.values()].some(one => one.childId === childId && one.agent.status === 'running')
    return { name: activation.name ?? childId, isWorking }
  }
}

/** The host heads a child's report with its id, so the id says what the child is for: `agents-md-5486f8d9f626`. */
function newChildId(label: string): string {
  const slug = label.toLowerCase().replaceAll(/\W+/g, '-')
  return `${slug}-${randomBytes(6).toString('hex')}`
}

function activate(service: SubagentService, childId: string, spec: ChildSpec): Promise<Activation> {
  const { provider, label, parent, signal, agentPreset } = spec
  const task = { prompt: [{ type: 'text', text: spec.prompt }], parent, ...(agentPreset !== '' && { agentPreset }) }
  const call = { provider, label, childId, signal, request: task }
  // Nothing tells the nested form of `startActivation` from the flat one, and each reads only its own fields.
  return service.startActivation?.({ ...call, ...task, delivery: 'parent' }) ?? service.startContinuable(call)
}
