/** Fetches one pinned file: resumed after a break, and given its name only once its hash is right. */
import { createWriteStream } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { networkReason } from '../http.ts'
import { oneLine } from '../reply.ts'
import type { ModelFile } from './model.ts'
import { claimPartial, sizeOf } from './partial.ts'
import { hashFile } from './verify.ts'

const HUB = 'https://huggingface.co'
/** The hub cannot be reached from mainland China. */
const CHINA_MIRROR = 'https://hf-mirror.com'
const MAX_ATTEMPTS = 20
const REFUSALS = new Set([401, 403, 404, 410, 451])

export interface DownloadOptions {
  endpoints: readonly string[]
  /** A reply that sends nothing for this long is given up. */
  stallMs: number
  signal: AbortSignal
  /** How much of the file is on disk. */
  onBytes: (bytes: number) => void
}

/** The file that arrived is not the pinned one. */
class MismatchError extends Error {}

/** The hub answered, and does not serve the file. */
class RefusalError extends Error {}

/** Whether a download failed because an endpoint does not serve the model, so that trying again will not help. */
export function isRefusal(error: unknown): boolean {
  return error instanceof RefusalError || (error instanceof Error && isRefusal(error.cause))
}

export function hubEndpoints(): string[] {
  const chosen = process.env.HF_ENDPOINT?.trim().replace(/\/+$/, '')
  return chosen ? [chosen] : [HUB, CHINA_MIRROR]
}

/** Throws with each endpoint's failure if none has the file. */
export async function downloadFile(file: ModelFile, target: string, options: DownloadOptions): Promise<void> {
  await mkdir(dirname(target), { recursive: true, mode: 0o700 })
  const partial = await claimPartial(target)
  const failures: string[] = []
  let isRefused = false
  for (const endpoint of options.endpoints) {
    try {
      await downloadFrom(endpoint, file, partial, options)
      await rename(partial, target)
      return
    } catch (error) {
      options.signal.throwIfAborted()
      isRefused ||= isRefusal(error)
      failures.push(`${URL.parse(endpoint)?.host || 'HF_ENDPOINT'}: ${oneLine(networkReason(error), 200)}`)
    }
  }
  throw new (isRefused ? RefusalError : Error)(failures.join('; '))
}

/** Tries again for as long as each try brings more of the file. */
async function downloadFrom(endpoint: string, file: ModelFile, partial: string, options: DownloadOptions): Promise<void> {
  let mayRestart = (await sizeOf(partial)) > 0
  for (let attempt = 1; ; attempt++) {
    const before = await sizeOf(partial)
    try {
      if (before < file.bytes) await appendRest(endpoint, file, partial, before, options)
      if ((await hashFile(partial)) !== file.sha256) throw new MismatchError(`${file.name} does not match its pinned SHA-256`)
      return
    } catch (error) {
      const isMismatch = error instanceof MismatchError
      if (isMismatch) await rm(partial, { force: true })
      // What was there before this call may be the damaged part, and is no reason to give up on this endpoint.
      const isWorthRetrying = isMismatch ? mayRestart : (await sizeOf(partial)) > before
      if (options.signal.aborted || !isWorthRetrying || attempt === MAX_ATTEMPTS) throw error
      if (isMismatch) mayRestart = false
    }
  }
}

async function appendRest(endpoint: string, file: ModelFile, partial: string, from: number, options: DownloadOptions): Promise<void> {
  const stalled = new AbortController()
  const stallTimer = setTimeout(() => stalled.abort(new Error(`nothing arrived for ${options.stallMs / 1000} s`)), options.stallMs)
  try {
    const response = await request(endpoint, file, from, AbortSignal.any([options.signal, stalled.signal]))
    // A server may ignore the range, and send the whole file.
    const isResumed = response.status === 206
    let bytes = isResumed ? from : 0
    let failure: unknown
    // A broken reply ends the stream normally, so that all that did arrive is written.
    async function* counted(): AsyncGenerator<Uint8Array> {
      try {
        for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
          bytes += chunk.length
          if (bytes > file.bytes) throw new MismatchError(`${file.name} is larger than its pinned size`)
          stallTimer.refresh()
          options.onBytes(bytes)
          yield chunk
        }
      } catch (error) {
        failure = error
      }
    }
    await pipeline(counted(), createWriteStream(partial, { flags: isResumed ? 'a' : 'w' }))
    if (failure !== undefined) throw failure
    if (bytes < file.bytes) throw new Error(`${file.name} ended after ${bytes} of ${file.bytes} bytes`)
  } finally {
    clearTimeout(stallTimer)
  }
}

async function request(endpoint: string, file: ModelFile, from: number, signal: AbortSignal): Promise<Response> {
  let status = 0
  for (const revision of new Set([file.revision, 'main'])) {
    const url = `${endpoint}/${file.repository}/resolve/${revision}/${file.path}`
    const response = await fetch(url, { signal, headers: { 'accept-encoding': 'identity', ...(from > 0 && { range: `bytes=${from}-` }) } })
    if (response.ok) return response
    await response.body?.cancel()
    status = response.status
  }
  throw new (REFUSALS.has(status) ? RefusalError : Error)(`HTTP ${status} for ${file.repository}/${file.path}`)
}
