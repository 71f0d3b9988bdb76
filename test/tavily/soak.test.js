import assert from 'node:assert/strict'
import { it } from 'node:test'
import { startHost } from '../host/index.js'
import { startTavily } from '../host/tavily.js'
import { soak, SOAK_TIMEOUT_MS } from './soak.js'
import { rowPatch } from './support.js'

it('leaves no socket, timer or listener behind after many searches with faults and cancels', async t => {
  const tavily = await startTavily()
  const host = await startHost({ patch: [rowPatch(tavily, { apiKey: tavily.key, timeoutMs: SOAK_TIMEOUT_MS })] })
  t.after(() => Promise.all([host.stop(), tavily.close()]))

  const { outcomes, peakTimers, left } = await soak(host, tavily, { searches: 200, atOnce: 50 })
  assert.deepEqual(Object.keys(outcomes).toSorted(), ['WEB_ABORTED', 'WEB_PROVIDER_ERROR', 'answered'])
  assert.ok(peakTimers > 0)
  assert.deepEqual(left, { ownTimers: 0, timers: 0, listeners: 0, openRequests: 0, sockets: 0 })
  assert.deepEqual([host.output(), host.model.searches], ['', []])
})
