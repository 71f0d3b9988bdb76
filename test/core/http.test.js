import assert from 'node:assert/strict'
import { it } from 'node:test'
import { gzipSync } from 'node:zlib'
import { isHttpsOrLoopback, networkReason, readBody } from '../../src/core/http.ts'
import { serve } from '../host/loopback.js'

async function fetchFrom(t, handler) {
  const { url, close } = await serve(handler)
  t.after(close)
  return fetch(url)
}

it('allows https anywhere, and http only on loopback', () => {
  for (const url of ['https://a.example/x', 'http://localhost:1', 'HTTP://LOCALHOST', 'http://127.1', 'http://[0:0:0:0:0:0:0:1]:2']) {
    assert.equal(isHttpsOrLoopback(url), true, url)
  }
  for (const url of ['http://a.example', 'http://127.0.0.1.example', 'http://localhost@a.example', 'ftp://localhost', 'a.example', '']) {
    assert.equal(isHttpsOrLoopback(url), false, url)
  }
})

it('reads a body of exactly the limit, and refuses one byte more', async () => {
  assert.equal(await readBody(new Response('水獭'), 6), '水獭')
  assert.equal(await readBody(new Response('水獭'), 5), undefined)
  assert.equal(await readBody(new Response(null), 0), '')
})

it('ends an endless download at the limit', async t => {
  const closed = Promise.withResolvers()
  const response = await fetchFrom(t, (_request, reply) => {
    reply.on('close', closed.resolve)
    reply.write('x'.repeat(2000))
  })
  assert.equal(await readBody(response, 1000), undefined)
  await closed.promise
})

it('counts a compressed body at its full size', async t => {
  const response = await fetchFrom(t, (_request, reply) => reply.setHeader('content-encoding', 'gzip').end(gzipSync('x'.repeat(100_000))))
  assert.equal(await readBody(response, 1000), undefined)
})

it('names the reason behind "fetch failed"', async t => {
  assert.match(await fetchFrom(t, request => request.socket.end()).catch(networkReason), /other side closed|ECONNRESET/)
  const everyAddress = new AggregateError([new Error('connect ECONNREFUSED ::1:1'), new Error('connect ECONNREFUSED 127.0.0.1:1')])
  assert.equal(networkReason(new TypeError('fetch failed', { cause: everyAddress })), 'connect ECONNREFUSED ::1:1')
})
