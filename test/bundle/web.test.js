import assert from 'node:assert/strict'
import { it } from 'node:test'
import { startWeb } from '../client/browser.js'
import { latestResults } from '../host/model.js'
import { samplePatch, sampleProject, sampleVideo } from '../host/sample.js'
import { startTavily } from '../host/tavily.js'

it('works in the web interface, under the standard preset', async t => {
  const project = sampleProject()
  const tavily = await startTavily()
  t.after(() => tavily.close())
  const { host, open, stop } = await startWeb({ project, patch: samplePatch(project, tavily), env: { TAVILY_API_KEY: tavily.key } })
  t.after(stop)
  const { page, errors, send, capture } = await open()

  const calls = [
    ['read', { file_path: 'src/checkout.js' }, /^Error: [^]*checkout/],
    ['feature_map', { topic: 'rounding' }, /Rounding happens once/],
    ['feature_map_check', {}, /clean/i],
    ['feature_map_adopt', {}, /AGENTS\.md/],
    ['feature_map_regen', {}, /nothing/i],
    ['feature_map_init', {}, /HANDOFF\.md/],
    ['plugin_scout', { task: 'read an Excel sheet' }, /dsh-sheets/],
    ['web_search', { queries: ['oolong'] }, /tavily-result\.example/],
    ['dsh-pf-stream', { video_path: sampleVideo(project) }, /\[Packet #1 /],
  ]
  const steps = [...calls.map(([name, args]) => ({ calls: [[name, args]] })), { text: 'Every tool has answered.' }]
  host.model.script = () => steps.shift()
  await send('Try every tool.')
  await page.getByText('Every tool has answered.').waitFor()
  const results = host.model.requests.slice(1).map(latestResults)
  calls.forEach(([, , expected], index) => assert.match(results[index].texts[0], expected))
  assert.notEqual(results.at(-1).images.length, 0)
  await capture('tools')

  const [{ sessionId: parentId }] = host.model.requests
  host.model.script = ({ sessionId }) => ({ text: sessionId === parentId ? 'The report has arrived.' : 'AGENTS.md holds.' })
  await send('/agentinit audit this repo')
  await page.getByText('The report has arrived.').waitFor()
  const child = host.model.requests.find(request => request.sessionId !== parentId)
  assert.ok(child.tools.some(tool => tool.name === 'agents_md'))
  assert.match(JSON.stringify(host.model.requests.at(-1).messages.at(-1)), /AGENTS\.md holds\./)

  await send('/fieldkit')
  await page.getByText('Nothing needs fixing').first().waitFor()
  await capture('commands')
  assert.deepEqual(errors, [])
})
