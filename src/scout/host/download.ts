/** One GET of an index. It runs in the host, since the proxy that DSH sets up does not reach a job's process. */
import { isHttpsOrLoopback, networkReason } from '../../core/http.ts'
import { MAX_INDEX_BYTES, MAX_INDEX_MIB } from '../shared/limits.ts'

const MAX_REDIRECTS = 5

export interface Download {
  body: Uint8Array
  etag: string | undefined
}

interface Options {
  signal: AbortSignal
  /** Of the copy that we have. */
  etag: string | undefined
  /** Gives up once the server has sent nothing for this long. */
  maxSilenceMs: number | undefined
}

/** Undefined if the copy that `etag` names is still current. */
export async function download(url: string, { signal, etag, maxSilenceMs }: Options): Promise<Download | undefined> {
  const silence = new AbortController()
  const watchdog =
    maxSilenceMs === undefined ? undefined : setTimeout(() => silence.abort(new Error('the server did not answer')), maxSilenceMs)
  try {
    const headers = { accept: 'application/json', ...(etag && { 'if-none-match': etag }) }
    const response = await follow(url, { headers, redirect: 'manual', signal: AbortSignal.any([signal, silence.signal]) })
    if (response.ok)
      return { body: await readLimited(response, () => watchdog?.refresh()), etag: response.headers.get('etag') ?? undefined }
    await response.body?.cancel()
    if (response.status === 304 && etag) return undefined
    throw new Error(`HTTP ${response.status}`)
  } finally {
    clearTimeout(watchdog)
  }
}

/** Redirects are followed here, since `fetch` would also follow one to plain http. */
async function follow(url: string, init: RequestInit, redirects = 0): Promise<Response> {
  const response = await fetch(url, init).catch((error: unknown) => {
    throw new Error(networkReason(error))
  })
  const location = response.headers.get('location')
  if (response.ok || response.status === 304 || location === null) return response
  await response.body?.cancel()
  if (redirects === MAX_REDIRECTS) throw new Error('it redirects too often')
  const target = new URL(location, url)
  const isDowngrade = target.protocol !== 'https:' && target.protocol !== new URL(url).protocol
  if (isDowngrade || !isHttpsOrLoopback(target.href)) throw new Error('it redirects to an address that is not https')
  return follow(target.href, init, redirects + 1)
}

async function readLimited(response: Response, onChunk: () => void): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  let size = 0
  try {
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      onChunk()
      size += chunk.length
      if (size > MAX_INDEX_BYTES) break
      chunks.push(chunk)
    }
  } catch (error) {
    throw new Error(`the download broke off (${networkReason(error)})`, { cause: error })
  }
  if (size > MAX_INDEX_BYTES) throw new Error(`it is over the limit of ${MAX_INDEX_MIB} MiB`)
  return Buffer.concat(chunks)
}
