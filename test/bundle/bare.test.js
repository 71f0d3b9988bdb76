import assert from 'node:assert/strict'
import { after, before, describe, it } from 'node:test'
import { assertSupportedJsonSchema } from '../host/node_modules/@deepseek-ai/dsh-tools/lib/index.js'
import { makeFolder, startHost } from '../host/index.js'
import { HOST_SEARCH_URL } from '../host/model.js'
import { sampleVideo } from '../host/sample.js'
import { disable, ROW_IDS, TOOLS } from './rows.js'

describe('with no ffmpeg, no key and no map', () => {
  const project = makeFolder({ 'main.js': 'start()\n' })
  let host
  let conversation
  before(async () => {
    // The row also looks in the usual install folders, which an empty PATH does not hide.
    const missing = { ffmpegPath: `${project}/ffmpeg`, ffprobePath: `${project}/ffprobe` }
    host = await startHost({ env: { PATH: makeFolder() }, patch: [{ id: 'fieldkit-video', config: missing }] })
    conversation = await host.conversation({ cwd: project })
  })
  after(() => host.stop())

  it('boots without loading any dependency of the bundle', async () => {
    const loaded = await host.evaluate(ctx => [...ctx.get('loader').internal.loadCache.keys()])
    const installed = loaded.flatMap(url => /\/profiles\/headless\/node_modules\/([^/]+)/.exec(url)?.[1] ?? [])
    assert.deepEqual([...new Set(installed)], ['dsh-fieldkit'])
  })

  it('leaves reading and searching as they were', async () => {
    assert.match((await conversation.call('read', { file_path: 'main.js' })).text, /start\(\)/)
    assert.ok((await conversation.call('web_search', { queries: ['otters'] })).text.includes(HOST_SEARCH_URL))
  })

  it('answers each call with what is missing and the remedy', async () => {
    assert.match((await conversation.call('dsh-pf-stream', { video_path: sampleVideo(project) })).text, /^Error: .*ff(mpeg|probe)Path/)
    assert.match((await conversation.call('feature_map')).text, /feature_map_init/)
    assert.match((await conversation.call('plugin_scout', { task: 'read an Excel sheet' })).text, /index\.json: not searched, failed/)
  })

  it('says in /fieldkit what would fix each row', async () => {
    const { text } = await conversation.command('/fieldkit')
    for (const remedy of [/not at the path that you set/, /TAVILY_API_KEY/, /\/featuremap/, /\/agentinit/]) assert.match(text, remedy)
  })

  it('sends the same tools and prompt on every turn, in the schema subset of the host', () => {
    const [first, ...later] = conversation.requests()
    assert.ok(later.length > 0)
    for (const request of later) assert.deepEqual([request.system, request.tools], [first.system, first.tools])
    const ours = first.tools.filter(tool => TOOLS.includes(tool.name))
    assert.equal(ours.length, TOOLS.length)
    for (const tool of ours) assertSupportedJsonSchema(tool.parameters)
  })

  it('adds at most 9,000 bytes to a request', async () => {
    const requestBytes = async () => (await (await host.conversation({ cwd: project })).say()).bytes
    const withRows = await requestBytes()
    await host.setPatch(disable(...ROW_IDS))
    const added = withRows - (await requestBytes())
    assert.ok(added > 0 && added <= 9000, `${added} bytes`)
  })
})
