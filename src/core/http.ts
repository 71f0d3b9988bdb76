/** What every use of `fetch` needs: a safe address, a bounded body and a readable failure. */
import { codeOf, messageOf } from './errors.ts'

// `URL` has already turned every other spelling of these addresses into this one.
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/

export function isHttpsOrLoopback(address: string): boolean {
  const url = URL.parse(address)
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && LOOPBACK.test(url.hostname))
}

/** The body as UTF-8 text, or nothing if it is over `maxBytes` once decompressed. The download then ends at once. */
export async function readBody(response: Response, maxBytes: number): Promise<string | undefined> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length
    if (size > maxBytes) return undefined
    chunks.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(chunks))
}

/** Why a request broke, such as `connect ECONNREFUSED 127.0.0.1:80`. `fetch` itself says only "fetch failed" or "terminated". */
export function networkReason(error: unknown): string {
  // A name with several addresses fails once for each, under an error with no message.
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : error instanceof Error ? error.cause : undefined
  if (inner instanceof Error) return networkReason(inner)
  return messageOf(error).trim() || (codeOf(error) ?? 'unknown network error')
}
