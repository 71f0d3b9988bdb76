import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'

/**
 * An HTTP server on a free loopback port.
 * @param {import('node:http').RequestListener} handler
 */
export async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address())
  return {
    server,
    url: `http://127.0.0.1:${port}`,
    close: async () => {
      server.closeAllConnections()
      await new Promise(resolve => server.close(resolve))
    },
  }
}

/**
 * Polls until `probe` gives something truthy, and returns that.
 * @template T
 * @param {() => T | Promise<T>} probe
 */
export async function until(probe, what = 'the condition', timeoutMs = 60_000) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(15)) {
    const value = await probe()
    if (value) return value
  }
  throw new Error(`Timed out waiting for ${what}.`)
}
