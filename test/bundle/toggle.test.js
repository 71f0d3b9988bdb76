import assert from 'node:assert/strict'
import { after, before, describe, it } from 'node:test'
import { dsh, installedHome } from '../host/dsh.js'
import { startHost } from '../host/index.js'
import { samplePatch, sampleProject } from '../host/sample.js'
import { startTavily } from '../host/tavily.js'
import { disable, ROW_IDS, workingRows } from './rows.js'

const project = sampleProject()
const tavily = await startTavily()
const start = (patch, options) =>
  startHost({ patch: [...samplePatch(project, tavily), ...patch], env: { TAVILY_API_KEY: tavily.key }, ...options })
const without = off => ROW_IDS.filter(id => !off.includes(id))
const CHOICES = [...ROW_IDS.map(id => [id]), ROW_IDS]
after(() => tavily.close())

describe('at boot', () => {
  for (const off of CHOICES) {
    it(`runs without ${off.join(', ')}`, async t => {
      const host = await start(disable(...off))
      t.after(() => host.stop())
      assert.deepEqual(await workingRows(host, project), without(off))
    })
  }
})

describe('while the host runs', () => {
  let host
  const setPatch = patch => host.setPatch([...samplePatch(project, tavily), ...patch])
  before(async () => (host = await start([])))
  after(() => host.stop())

  for (const off of CHOICES) {
    it(`switches ${off.join(', ')} off and on`, async () => {
      await setPatch(disable(...off))
      assert.deepEqual(await workingRows(host, project), without(off))
      await setPatch([])
      assert.deepEqual(await workingRows(host, project), ROW_IDS)
    })
  }

  it('keeps /fieldkit while any one row is on, and names the rows that are off', async () => {
    const conversation = await host.conversation({ cwd: project })
    for (const on of ROW_IDS) {
      await setPatch(disable(...without([on])))
      const { text } = await conversation.command('/fieldkit')
      assert.deepEqual(
        ROW_IDS.filter(id => text.includes(`${id}\n  Off.`)),
        without([on]),
      )
    }
    assert.deepEqual(conversation.requests(), [])
    await setPatch(disable(...ROW_IDS))
    assert.equal((await conversation.command('/fieldkit')).kind, undefined)
  })

  it('with every row off, sends the model what a host without the bundle sends', async t => {
    const home = await installedHome()
    await dsh(home, ['plugin', '--profile', 'headless', 'remove', 'dsh-fieldkit'])
    const bare = await startHost({ home })
    t.after(() => bare.stop())
    await setPatch(disable(...ROW_IDS))

    const firstRead = async from => {
      const conversation = await from.conversation({ cwd: project })
      const { text } = await conversation.call('read', { file_path: 'src/login.js' })
      const [{ system, tools }] = conversation.requests()
      return { system, tools, text }
    }
    assert.deepEqual(await firstRead(host), await firstRead(bare))
  })
})

it('boots in a profile that lacks services which rows need, and says which', async t => {
  const host = await start(disable('web', 'web-search-deepseek', 'tool-web'))
  t.after(() => host.stop())
  const conversation = await host.conversation({ cwd: project })
  assert.match(
    (await conversation.command('/fieldkit')).text,
    /fieldkit-tavily\n {2}Waiting for host services that this profile lacks: web\./,
  )
  assert.match((await conversation.call('feature_map', { topic: 'refunds' })).text, /checkout/i)
})
