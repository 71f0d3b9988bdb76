// Boots the real DSH with the packed bundle, a throw-away home and a scripted model.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { DSH, hostEnvironment, overlaidHome } from './dsh.js'
import { makeFolder } from './folders.js'
import { until } from './loopback.js'
import { latestResults, startModel } from './model.js'

/** @import { Context } from '@deepseek-ai/cordis' */
/** @import { Ask, ConversationOptions, DriverMessage, HostOptions, ModelRequest, ModelStep, PatchEntry, ToolCall } from './types.ts' */

/** @typedef {Awaited<ReturnType<typeof startModel>>} Model */

export { REAL_MODELS } from './dsh.js'
export { makeFolder, writeFiles } from './folders.js'
export { serve, until } from './loopback.js'

/** The default model here takes images; pass this one to `conversation` for a model that does not. */
export const TEXT_ONLY_MODEL = 'deepseek-v4-pro'

/**
 * A patch entry that mounts the module at `file` as a row, such as a stand-in for a service that only DSH 0.2 has.
 * @param {string} id
 * @param {string} file
 * @param {object} [config]
 * @returns {PatchEntry}
 */
export function insertRow(id, file, config) {
  return { insert: [{ id, name: pathToFileURL(file).href, ...(config && { config }) }] }
}

/**
 * Rejects, with the host's output, if the host exits instead of booting.
 * @param {HostOptions} options
 */
export async function startHost({ patch = [], env = {}, profile = 'headless', home, nodeFlags = [], launcher = [] } = {}) {
  home ??= await overlaidHome(profile)
  const model = await startModel()
  const patchFile = join(home, 'profiles', profile, 'cordis.patch.yml')
  const overlay = join(home, 'test-overlay.yml')
  let revision = 0
  writePatch(patchFile, patch, revision, model)
  writeFileSync(overlay, JSON.stringify(overlayFor(profile)))

  const args = ['--profile', profile, '--patch', overlay, ...(profile === 'web' ? ['--no-open', '--port', '0'] : [])]
  const [execPath = '', ...execArgv] = [...launcher, process.execPath, ...nodeFlags]
  const child = fork(DSH, args, {
    cwd: makeFolder(),
    env: hostEnvironment(home, { ...model.env, ...env }),
    execPath,
    execArgv,
    silent: true,
    serialization: 'advanced',
  })
  const { ask, booted, exited, logs, output } = connect(child)
  const bootMs = await booted.catch(async error => {
    await model.close()
    throw error
  })

  /**
   * Runs `fn(ctx, input)` inside the host. It is sent as source, so it can close over nothing.
   * @type {<Input>(fn: (ctx: Context, input: Input) => unknown, input?: Input) => Promise<unknown>}
   */
  const evaluate = (fn, input) => ask('evaluate', { source: fn.toString(), input })

  /** @param {PatchEntry[]} next */
  const savePatch = next => writePatch(patchFile, next, revision, model)

  return {
    home,
    model,
    bootMs,
    pid: child.pid,
    /** Every line given to the host's logger. */
    logs,
    /** What the process has printed. */
    output,
    evaluate,
    /**
     * Calls a tool as the agent with this id, such as a subagent, or as none. Gives what a conversation's `execute` does.
     * @type {(id: string | undefined, name: string, args: unknown) => Promise<unknown>}
     */
    execute: (id, name, args) => ask('execute', { id, name, args }),

    /** @param {ConversationOptions} options */
    async conversation({ cwd = makeFolder(), ...options } = {}) {
      return conversationOf(await ask('create', { cwd, ...options }), cwd, ask, model)
    },

    /** Replaces the profile patch while the host runs, as a user's editor would. */
    savePatch,

    /**
     * Saves the patch and waits until it has taken effect.
     * @param {PatchEntry[]} next
     */
    async setPatch(next) {
      revision++
      let writtenAt = 0
      await until(async () => {
        // The host's watcher drops a save that closely follows another.
        if (Date.now() - writtenAt > 200) {
          savePatch(next)
          writtenAt = Date.now()
        }
        return (await evaluate(appliedRevision)) === revision
      }, 'the profile patch to apply')
    },

    async stop() {
      child.kill('SIGTERM')
      await exited
      await model.close()
    },
  }
}

/**
 * @param {string} id
 * @param {string} cwd
 * @param {Ask} ask
 * @param {Model} model
 */
function conversationOf(id, cwd, ask, model) {
  const requests = () => model.requests.filter(request => request.sessionId === id)

  /**
   * One user turn, in which the model takes `steps`. Returns the last request that the model received.
   * @param {string} text
   * @param {ModelStep[]} steps
   */
  async function say(text = 'Go on.', ...steps) {
    model.queue(id, ...steps)
    const reason = await ask('say', { id, text })
    if (reason?.kind === 'error') throw new Error(`The turn failed: ${JSON.stringify(reason.error)}`)
    return /** @type {ModelRequest} */ (requests().at(-1))
  }

  /**
   * The model makes `calls` (`[tool, args]` pairs) in one step. Returns the `texts` and `images` that it is sent back.
   * @param {ToolCall[]} calls
   */
  const callAll = async calls => latestResults(await say('Go on.', { calls }))

  return {
    id,
    cwd,
    requests,
    say,
    callAll,
    /**
     * The model calls one tool. Returns the `text` and `images` that it is sent back.
     * @param {string} name
     * @param {unknown} [args]
     */
    async call(name, args) {
      const { texts, images } = await callAll([[name, args]])
      return { text: texts[0], images }
    },
    /**
     * Calls a tool through the host's pipeline with no model turn.
     * @param {string} name
     * @param {unknown} args
     * @param {{ abortAfterMs?: number }} options
     */
    execute: (name, args = {}, { abortAfterMs } = {}) => ask('execute', { id, name, args, abortAfterMs }),
    /**
     * Runs a slash command. The result has no `kind` if there is no such command.
     * @param {string} line
     * @param {{ abortAfterMs?: number }} options
     */
    command: (line, { abortAfterMs } = {}) => ask('command', { id, line, abortAfterMs }),
    cancel: () => ask('cancel', { id }),
    close: () => ask('close', { id }),
  }
}

/** @param {import('node:child_process').ChildProcess} child */
function connect(child) {
  const pending = new Map()
  /** @type {string[]} */
  const logs = []
  const ready = Promise.withResolvers()
  let printed = ''
  let lastCallId = 0
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', text => (printed += text))
  child.on('message', (/** @type {DriverMessage} */ { callId, output, error, log, bootMs }) => {
    if (log) logs.push(log)
    else if (bootMs) ready.resolve(bootMs)
    else if (error) pending.get(callId).reject(new Error(error))
    else pending.get(callId).resolve(output)
    pending.delete(callId)
  })
  const exitError = () => new Error(`The host exited (${child.exitCode ?? child.signalCode}):\n${printed}`)
  const exited = once(child, 'close').then(() => [ready, ...pending.values()].forEach(call => call.reject(exitError())))

  /**
   * @param {string} action
   * @param {unknown} input
   */
  function ask(action, input) {
    if (!child.connected) return Promise.reject(exitError())
    const call = Promise.withResolvers()
    pending.set(++lastCallId, call)
    child.send({ callId: lastCallId, action, input })
    return call.promise
  }

  return { ask: /** @type {Ask} */ (ask), booted: ready.promise, exited, logs, output: () => printed }
}

/** @param {string} profile */
function overlayFor(profile) {
  const unused = ['session-title-llm', ...(profile === 'headless' ? ['headless-startup', 'headless-runner'] : [])]
  const models = [{ id: 'deepseek-v4-flash', inputModalities: ['text', 'image'] }, { id: TEXT_ONLY_MODEL }]
  return [
    ...unused.map(id => ({ id, disabled: true })),
    { id: 'llm-deepseek', config: { models } },
    insertRow('test-driver', join(import.meta.dirname, 'driver.js')),
  ]
}

/**
 * JSON is YAML. The extra row, which never starts, tells which version of the file the host has applied.
 * @param {string} file
 * @param {PatchEntry[]} patch
 * @param {number} revision
 * @param {Model} model
 */
function writePatch(file, patch, revision, model) {
  const marker = { insert: [{ id: 'test-revision', name: 'test-revision', disabled: true, config: { revision } }] }
  // No search may leave the machine, whatever key a test sets.
  const loopback = { baseURL: model.env.DEEPSEEK_BASE_URL }
  const entries = [{ id: 'fieldkit-tavily', config: {} }, ...patch].map(entry =>
    entry.id === 'fieldkit-tavily' && entry.config ? { ...entry, config: { ...loopback, ...entry.config } } : entry,
  )
  writeFileSync(`${file}.new`, JSON.stringify([...entries, marker], undefined, 2))
  renameSync(`${file}.new`, file)
}

/** @param {Context} ctx */
async function appliedRevision(ctx) {
  const loader = ctx.get('loader')
  if (!loader) return undefined
  const revision = [...loader.entries()].find(entry => entry.options.id === 'test-revision')?.options.config.revision
  // The loader alone does not wait for a row that is being disposed.
  await Promise.all([...ctx.get('hmr').refreshTasks, loader.await()])
  return revision
}
