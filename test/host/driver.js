// A row that runs inside the real host and lets the test process drive it over IPC.
import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { format, inspect } from 'node:util'
import { runInThisContext } from 'node:vm'
import { installModelSelection } from '@deepseek-ai/dsh-agent'
import { createUserMessage } from '@deepseek-ai/dsh-llm'
import { setSandboxMode } from '@deepseek-ai/dsh-sandbox-policy'

/** @import { Context, Message } from '@deepseek-ai/cordis' */
/** @import {} from '@deepseek-ai/dsh-commands' */
/** @import { CallId } from '@deepseek-ai/dsh-llm' */
/** @import { SessionId } from '@deepseek-ai/dsh-session' */
/** @import {} from '@deepseek-ai/dsh-tools' */
/** @import { Cost, DriverActions } from './types.ts' */

export const inject = ['agents', 'agentDefaultModel', 'tools']

/** Frozen, or `fetch` adds a stack to it and the host cannot log the turn's end. */
const STOP = Object.freeze({ kind: 'user' })

/** @param {Context} ctx */
export function apply(ctx) {
  const handles = new Map()
  /** @param {string} id */
  const agentOf = id => ctx.agents.get(/** @type {SessionId} */ (id)) ?? assert.fail(`There is no agent ${id}.`)
  /** @param {Message} message */
  const log = ({ name, type, args }) => send({ log: `${type} ${name}: ${format(...args)}` })
  ctx.logger.buffer.forEach(log)
  ctx.logger.exporter({ levels: { default: 3 }, export: log })

  /** @satisfies {DriverActions} */
  const actions = {
    async create({ cwd, sandbox, preset, model }) {
      const selection = { ...ctx.get('agentDefaultModel').currentSelection(), ...(model && { model }) }
      const presets = ctx.get('agentPresets')
      const agentPreset = presets && (await presets.resolve(preset)).id
      const handle = await ctx.agents.create({
        sessionId: /** @type {SessionId} */ (`session-${randomUUID()}`),
        meta: { cwd, ...(agentPreset && { agentPreset }) },
        agentOptions: { provider: selection.provider, model: selection.model },
        async setup(agentCtx) {
          installModelSelection(agentCtx, { current: selection, assembled: undefined })
          await presets?.mount(agentCtx, agentPreset)
        },
      })
      if (sandbox) setSandboxMode(handle.agent.session, sandbox)
      await handle.agent.whenIdle()
      handles.set(handle.agent.id, handle)
      return handle.agent.id
    },

    async say({ id, text }) {
      const agent = agentOf(id)
      agent.followup(createUserMessage({ content: [{ type: 'text', text }], source: { kind: 'user' } }))
      await agent.whenIdle()
      return agent.session.events.findLast(event => event.type === 'turn/end')?.data.reason
    },

    cancel: async ({ id }) => agentOf(id).cancel(STOP),

    async close({ id }) {
      await handles.get(id).dispose()
      handles.delete(id)
    },

    command: ({ id, line, abortAfterMs }) =>
      measured(async () => (await ctx.get('commands')?.execute(agentOf(id), line, [], signalFor(abortAfterMs)))?.result ?? {}),

    execute: ({ id, name, args, abortAfterMs }) =>
      measured(async () => {
        const callId = /** @type {CallId} */ (randomUUID())
        const caller = id === undefined ? {} : { agent: agentOf(id) }
        const result = await ctx.tools.execute({ callId, name, arguments: args, ...caller, signal: signalFor(abortAfterMs) })
        const text = result.content.map(block => (block.type === 'text' ? block.text : '')).join('')
        return { isError: result.isError, text, value: result.value, error: result.error }
      }),

    evaluate: async ({ source, input }) => runInThisContext(`(${source})`)(ctx, input),
  }

  /** @param {{ callId: number, action: keyof DriverActions, input: never }} request */
  async function answer({ callId, action, input }) {
    try {
      send({ callId, output: await actions[action](input) })
    } catch (error) {
      send({ callId, error: inspect(error) })
    }
  }

  ctx.effect(() => {
    const orphaned = () => process.kill(process.pid, 'SIGTERM')
    process.on('message', answer).on('disconnect', orphaned)
    return () => process.off('message', answer).off('disconnect', orphaned)
  })
  void announceReady(ctx)
}

/** @param {object} message */
function send(message) {
  if (process.connected) process.send?.(message)
}

/**
 * Aborts as the stop button does, with a reason that is not an error.
 * @param {number | undefined} abortAfterMs
 */
function signalFor(abortAfterMs) {
  const controller = new AbortController()
  if (abortAfterMs !== undefined) setTimeout(() => controller.abort(STOP), abortAfterMs).unref()
  return controller.signal
}

/** @param {Context} ctx */
async function announceReady(ctx) {
  try {
    await ctx.get('loader')?.await()
    const bootMs = performance.now()
    // The loader also settles when a boot fails. Only after a good one does the launcher watch its two patch files.
    while (ctx.get('hmr')?.configs.size !== 2) await sleep(5, undefined, { ref: false })
    send({ bootMs })
  } catch {
    // The launcher reports a failed boot itself, and exits.
  }
}

/**
 * Adds the time that `work` took, the longest event-loop stall and the most that the process grew meanwhile.
 * @template {object} T
 * @param {() => Promise<T>} work
 * @returns {Promise<T & Cost>}
 */
async function measured(work) {
  const delay = monitorEventLoopDelay({ resolution: 1 })
  const rssBefore = process.memoryUsage.rss()
  let rssPeak = rssBefore
  const sample = () => (rssPeak = Math.max(rssPeak, process.memoryUsage.rss()))
  const sampler = setInterval(sample, 20)
  delay.enable()
  try {
    // The monitor sees a stall only between two of its own ticks.
    await sleep(2)
    const start = performance.now()
    const result = await work()
    const ms = performance.now() - start
    await sleep(2)
    return { ...result, ms, stallMs: delay.max / 1e6, grewMb: (sample() - rssBefore) / 2 ** 20 }
  } finally {
    delay.disable()
    clearInterval(sampler)
  }
}
