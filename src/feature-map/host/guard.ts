/** Refuses an agent's first source lookup, once, in a project whose map it has not read. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { messageOf } from '../../core/errors.ts'
import { exists } from '../../core/files.ts'
import { whileMounted } from '../../core/host/lifetime.ts'
import { hasTool } from '../../core/host/tools.ts'
import { workingDirectory } from '../../core/host/workspace.ts'
import type { Settings } from '../config.ts'
import { isSource, readsMap, targetOf, type Lookup } from '../shared/lookup.ts'
import { locate } from '../shared/locate.ts'
import { READ_TOOL } from '../shared/names.ts'

const MAX_REMEMBERED = 10_000
const ANYWHERE = '*'

/**
 * Where each conversation may look freely: anywhere, or in a folder that was found to have no map.
 * It is keyed by id and outlives the row, so that neither a resumed conversation nor a config edit brings a second refusal.
 */
const freeIn = new Map<string, string>()

/** The message for a lookup, or nothing if the map has no pages to offer. */
type Explain = (lookup: Lookup, signal: AbortSignal) => Promise<string | undefined>

export function registerGuard(ctx: Context, config: Settings, explain: Explain): void {
  const run = whileMounted(ctx, 'The feature map')

  async function refusalOf(exec: ToolExecution, agent: Agent): Promise<string | undefined> {
    const { id } = agent.session
    if (freeIn.get(id) === ANYWHERE) return undefined
    const cwd = workingDirectory(ctx, agent)
    if (readsMap(exec.name, exec.arguments, cwd)) return release(id, ANYWHERE)
    if (freeIn.get(id) === cwd || !config.sourceTools.includes(exec.name) || !hasTool(ctx, READ_TOOL, agent)) return undefined

    const place = await locate(cwd)
    if (!place.hasMap) return release(id, cwd)
    const target = targetOf(exec.name, exec.arguments, cwd)
    if (!target || !isSource(target.path, place.root, config.exemptPaths) || !(await exists(target.path))) return undefined

    const refusal = await run(exec.signal, signal => explain({ ...target, tool: exec.name, place }, signal))
    // Another call of the same agent may have been refused, or have read the map, meanwhile.
    if (freeIn.get(id) === ANYWHERE) return undefined
    release(id, refusal === undefined ? cwd : ANYWHERE)
    return refusal
  }

  ctx.on('tools/pre-execute', async (exec, next) => {
    const decision = await next()
    // A call that another listener has stopped must not use up the one refusal.
    if (!['allow', 'ask'].includes(decision.kind) || !exec.agent) return decision
    const reason = await refusalOf(exec, exec.agent).catch((error: unknown) => {
      if (!exec.signal.aborted) ctx.logger('fieldkit-feature-map').warn('let %s pass: %s', exec.name, messageOf(error))
      return undefined
    })
    return reason === undefined ? decision : { kind: 'deny', reason }
  })
}

function release(id: string, where: string): undefined {
  if (freeIn.get(id) === ANYWHERE) return
  freeIn.set(id, where)
  const [oldest] = freeIn.keys()
  if (freeIn.size > MAX_REMEMBERED && oldest !== undefined) freeIn.delete(oldest)
}
