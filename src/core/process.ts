import { spawn, type ChildProcess } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { basename } from 'node:path'
import type { Readable } from 'node:stream'
import { messageOf } from './errors.ts'
import { createLimiter } from './limit.ts'

const STDERR_TAIL = 4096
const SECRET_NAME = /KEY|PASSWORD|SECRET|TOKEN|^DSH_/i

const limit = createLimiter(Math.max(4, availableParallelism()))
const running = new Set<ChildProcess>()

export interface ProcessOptions {
  timeoutMs: number
  signal?: AbortSignal | undefined
  cwd?: string
  input?: string | Uint8Array
  /** Laid over our own environment. An undefined value removes the variable. */
  env?: NodeJS.ProcessEnv
}

export interface Finished<T> {
  output: T
  /** Null when a signal ended the process. */
  exitCode: number | null
  exitSignal: NodeJS.Signals | null
  /** The last few kilobytes. */
  stderr: string
}

export interface Running {
  stdout: Readable
  stderr: Readable
  /** Ends the process, for a reader that has seen enough. */
  stop: () => void
}

/**
 * Runs a program without a shell while `read` consumes its output, and settles only once it has exited.
 * An abort, a time-out or a failure to start throws. What an exit code means is for the caller to say.
 */
export function streamProcess<T>(
  command: string,
  args: readonly string[],
  options: ProcessOptions,
  read: (running: Running) => Promise<T>,
): Promise<Finished<T>> {
  return limit(async () => {
    options.signal?.throwIfAborted()
    const child = spawn(command, args, { cwd: options.cwd, env: { ...environmentWithoutSecrets(), ...options.env }, windowsHide: true })
    const closed = new Promise(resolve => child.once('close', resolve))
    let failure: unknown
    let stderr = ''
    const stop = () => {
      child.kill('SIGKILL')
      // A grandchild may hold the pipes open, and unread output would hold back `close`.
      child.stdout.destroy()
      child.stderr.destroy()
    }
    const fail = (reason: unknown) => {
      failure ??= reason
      stop()
    }
    const abort = () => fail(options.signal?.reason)
    const timer = setTimeout(() => fail(new Error(`${basename(command)} timed out after ${options.timeoutMs}ms.`)), options.timeoutMs)
    options.signal?.addEventListener('abort', abort)
    track(child)
    child.on('error', error => fail(new Error(`${command} could not be run: ${messageOf(error)}`, { cause: error })))
    child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr = (stderr + text).slice(-STDERR_TAIL)))
    // A program may exit without reading its input; its exit code tells that story.
    child.stdin.on('error', () => {}).end(options.input)

    const [result] = await Promise.allSettled([read({ stdout: child.stdout, stderr: child.stderr, stop })])
    if (result.status === 'rejected') fail(result.reason)
    child.stdout.resume()
    await closed
    clearTimeout(timer)
    options.signal?.removeEventListener('abort', abort)
    if (failure !== undefined || result.status === 'rejected') throw failure
    return { output: result.value, exitCode: child.exitCode, exitSignal: child.signalCode, stderr }
  }, options.signal)
}

/** Runs a program and collects its output, which must stay within `maxBytes`. */
export function runProcess(
  command: string,
  args: readonly string[],
  options: ProcessOptions & { maxBytes: number },
): Promise<Finished<Buffer>> {
  return streamProcess(command, args, options, async ({ stdout }) => {
    const chunks: Buffer[] = []
    let bytes = 0
    for await (const chunk of stdout as AsyncIterable<Buffer>) {
      bytes += chunk.length
      if (bytes > options.maxBytes) throw new Error(`${basename(command)} printed more than ${options.maxBytes} bytes.`)
      chunks.push(chunk)
    }
    return Buffer.concat(chunks)
  })
}

export function environmentWithoutSecrets(): NodeJS.ProcessEnv {
  // Git counts its GIT_CONFIG_KEY_n variables, and refuses to start when one is missing.
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith('GIT_CONFIG_') || !SECRET_NAME.test(name)))
}

/** A host that exits without disposing its rows must not leave children behind. */
function track(child: ChildProcess): void {
  if (running.size === 0) process.on('exit', killRunning)
  running.add(child)
  child.once('close', () => {
    running.delete(child)
    if (running.size === 0) process.off('exit', killRunning)
  })
}

function killRunning(): void {
  for (const child of running) child.kill('SIGKILL')
}
