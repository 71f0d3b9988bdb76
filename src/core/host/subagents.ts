/** Background children that report to their parent, through whichever of the three subagent calls this host has. */
import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-subagent'

/** A finished child can be sent more work, and is equipped again if it is among the latest. */
const MAX_REMEMBERED = 64
/** Frozen, or `fetch` adds a stack to it, the host cannot log the turn's end, and the parent hears that the child finished. */
const STOPPED = Object.freeze({ kind: 'user' })

interface Activation {
  childId: string
  name?: string
  result?: Promise<unknown>
  dispose?(): Promise<void>
}

/** The service across host versions: DSH 0.1 has `startContinuable`, 0.2 has `startActivation`, and late 0.2 has no `list`. */
interface SubagentService {
  getProvider(name: string): { capabilities: { agentPreset?: boolean }; inheritsParentContext?: boolean } | undefined
  list?(): string[]
  startActivation?(spec: object): Promise<Activation>
  startContinuable(spec: object): Promise<Activation>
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
  /** Registers what this child alone gets, before its first request. Returns the functions that undo it. */
  equip: (childCtx: Context) => (() => unknown)[]
}

export interface Child {
  /** What the host's notices call it. */
  name: string
  isWorking(): boolean
}

function serviceOf(ctx: Context): SubagentService {
  return ctx.subagents as unknown as SubagentService
}

/** Why this host cannot start a child with these settings, and the remedy. */
export function findBackendProblem(ctx: Context, { provider, agentPreset }: Backend): string | undefined {
  const service = serviceOf(ctx)
  const found = service.getProvider(provider)
  if (!found) {
    const mounted = service.list?.()
    const choices = mounted ? `Mounted providers: ${mounted.join(', ') || 'none'}.` : 'The usual one is "spawn".'
    return `There is no subagent provider "${provider}". ${choices} Correct "provider" in the row's config.`
  }
  if (agentPreset !== '' && (!found.capabilities.agentPreset || found.inheritsParentContext)) {
    return `Provider "${provider}" on this host would ignore agentPreset "${agentPreset}". Remove "agentPreset" from the row's config.`
  }
  return undefined
}

/** Disposing `ctx` stops the children that are still at work, since they lose their equipment with it. */
export function subagentStarter(ctx: Context): (spec: ChildSpec) => Promise<Child> {
  const equippers = new Map<string, ChildSpec['equip']>()
  const resident = new Map<string, { agent: Agent; undo: (() => unknown)[] }>()
  const lifetime = new AbortController()

  ctx.on('agent/created', ({ agent }) => {
    const undo = equippers.get(agent.id)?.(agent.ctx)
    if (undo) resident.set(agent.id, { agent, undo })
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
    const childId = randomUUID()
    equippers.set(childId, spec.equip)
    for (const oldest of [...equippers.keys()].slice(0, -MAX_REMEMBERED)) equippers.delete(oldest)
    const activation = await activate(serviceOf(ctx), childId, { ...spec, signal: AbortSignal.any([spec.signal, lifetime.signal]) })
    // The parent's notice tells of a failure; left alone, the rejection would end the host.
    activation.result?.catch(() => {})
    if (activation.childId !== childId) {
      await activation.dispose?.()
      throw new Error(`Provider "${spec.provider}" runs children outside this host, where they cannot be given tools. Use "spawn".`)
    }
    return { name: activation.name ?? childId.slice(0, 8), isWorking: () => resident.get(childId)?.agent.status === 'running' }
  }
}

function activate(service: SubagentService, childId: string, spec: ChildSpec): Promise<Activation> {
  const { provider, label, parent, signal, agentPreset } = spec
  const task = { prompt: [{ type: 'text', text: spec.prompt }], parent, ...(agentPreset !== '' && { agentPreset }) }
  const call = { provider, label, childId, signal, request: task }
  // Nothing tells the nested form of `startActivation` from the flat one, and each reads only its own fields.
  return service.startActivation?.({ ...call, ...task, delivery: 'parent' }) ?? service.startContinuable(call)
}
