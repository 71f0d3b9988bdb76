/** Refuses an agent's first source lookup, once, in a project whose map it has not read. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { LRUCache } from 'lru-cache'
import { untilAborted } from '../../core/abort.ts'
import { messageOf } from '../../core/errors.ts'
import { exists } from '../../core/files.ts'
import { hasTool } from '../../core/host/tools.ts'
import { workingDirectory } from '../../core/host/workspace.ts'
import { clip } from '../../core/reply.ts'
import type { Settings } from '../config.ts'
import { locate, mayHavePages } from '../shared/locate.ts'
import { isSource, readsMap, targetOf, type Lookup } from '../shared/lookup.ts'
import { READ_TOOL } from '../shared/names.ts'
import { describeRefusal, guessSuggestion, type Suggestion } from '../shared/refusal.ts'

const MAX_REMEMBERED = 10_000
/** The host's own tool may be delayed by half a second in all. */
const MAX_WAIT_MS = 400
const ANYWHERE = '*'

/**
 * Where each conversation may look freely: anywhere, or in a folder that was found to have no map.
 * It is keyed by id and outlives the row, so that neither a resumed conversation nor a config edit brings a second refusal.
 */
let released: Promise<LRUCache<string, string>> | undefined

function loadReleased(): Promise<LRUCache<string, string>> {
  return (released ??= import('lru-cache').then(({ LRUCache }) => new LRUCache<string, string>({ max: MAX_REMEMBERED })))
}

/** Gives nothing if the map has no pages to offer. */
type FindSuggestion = (lookup: Lookup, agent: Agent) => Promise<Suggestion | undefined>

export function registerGuard(ctx: Context, config: Settings, findSuggestion: FindSuggestion): void {
  /** A job that misses the deadline goes on, since the read that the refusal asks for needs the same work. */
  async function suggestionInTime(lookup: Lookup, agent: Agent, waitMs: number): Promise<Suggestion | undefined> {
    const deadline = AbortSignal.timeout(Math.max(0, Math.round(waitMs)))
    try {
      return await untilAborted(findSuggestion(lookup, agent), deadline)
    } catch (error) {
      if (!deadline.aborted) throw error
      return (await mayHavePages(lookup.location)) ? guessSuggestion(lookup) : undefined
    }
  }

  async function refusalOf(exec: ToolExecution, agent: Agent): Promise<string | undefined> {
    const { id } = agent.session
    const startedAt = performance.now()
    const cwd = workingDirectory(ctx, agent)
    const isMapRead = readsMap(exec.name, exec.arguments, cwd)
    if (!isMapRead && !config.sourceTools.includes(exec.name)) return undefined
    const freeIn = await loadReleased()
    function release(where: string): undefined {
      if (freeIn.get(id) !== ANYWHERE) freeIn.set(id, where)
    }
    if (freeIn.get(id) === ANYWHERE) return undefined
    if (isMapRead) return release(ANYWHERE)
    if (freeIn.get(id) === cwd || !hasTool(ctx, READ_TOOL, agent)) return undefined

    const location = await locate(cwd)
    if (!location.hasMap) return release(cwd)
    const target = targetOf(exec.name, exec.arguments, cwd)
    if (!target || !isSource(target.path, location.root, config.exemptPaths) || !(await exists(target.path))) return undefined

    const lookup = { ...target, tool: exec.name, location }
    const suggestion = await suggestionInTime(lookup, agent, MAX_WAIT_MS - (performance.now() - startedAt))
    exec.signal.throwIfAborted()
    // Another call of the same agent may have been refused, or have read the map, meanwhile.
    if (freeIn.get(id) === ANYWHERE) return undefined
    release(suggestion ? ANYWHERE : cwd)
    return suggestion && clip(describeRefusal(lookup, suggestion), config.maxBytes)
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
