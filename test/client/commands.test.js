import assert from 'node:assert/strict'
import { after, before, describe, it } from 'node:test'
import { TEXT_ONLY_MODEL } from '../host/index.js'
import { sampleProject } from '../host/sample.js'
import { startWeb } from './browser.js'

describe('commands in the browser', () => {
  const project = sampleProject()
  let web
  before(async () => (web = await startWeb({ project })))
  after(() => web.stop())

  it('shows /fieldkit and /agentinit --check at once in a new conversation, without calling the model', async () => {
    const { page, send, capture } = await web.open()
    const dock = page.locator('.fk-dock')
    await send('/fieldkit')
    await dock.getByText('Tavily search', { exact: true }).waitFor()
    assert.match(await dock.innerText(), /Nothing needs fixing[^]*Local models/)
    assert.ok((await dock.innerText()).includes(project))
    await capture('fieldkit')

    await send('/agentinit --check')
    await dock.locator('pre').getByText('lnit').waitFor()
    await dock.getByRole('button', { name: 'Close' }).click()
    await dock.waitFor({ state: 'detached' })
    assert.deepEqual(web.host.model.requests, [])
    await page.close()
  })

  it('speaks Chinese to a Chinese browser, and fits a phone', async () => {
    const { page, send, capture } = await web.open({ locale: 'zh-CN', colorScheme: 'dark', viewport: { width: 390, height: 800 } })
    await send('/fieldkit')
    await page.locator('.fk-dock').getByText('视频感知').waitFor()
    const notes = await page.locator('.fk-dock .fk-note').allInnerTexts()
    assert.deepEqual(
      notes.filter(note => !/\p{sc=Han}/u.test(note)),
      [],
    )
    assert.ok(await page.locator('.fk-report').evaluate(report => report.scrollWidth <= report.clientWidth))
    await capture('fieldkit-zh-narrow')
    await page.close()
  })

  it('leads from the receipt in a new conversation to the child, and from a reloaded one too', async () => {
    const { page, send, cards, capture, errors } = await web.open()
    const release = Promise.withResolvers()
    const childSteps = [{ calls: [['agents_md', { action: 'check' }]] }]
    web.host.model.script = ({ tools }) => {
      const isChild = tools.some(tool => tool.name === 'agents_md')
      return isChild ? (childSteps.shift() ?? release.promise) : { text: 'The report has arrived.' }
    }
    const openChild = page.getByRole('button', { name: 'Open the subagent' })
    await send('/agentinit mind the teapot')
    await openChild.click()
    await page.getByText('mind the teapot').first().waitFor()
    await cards.getByText(/^1 (error|warning)/).click()
    await cards.locator('.fk-finding', { hasText: 'lnit' }).getByRole('button', { name: 'Line 3' }).waitFor()

    release.resolve({ text: 'All holds.' })
    await page.getByText('All holds.').first().waitFor()
    await page.getByRole('navigation').getByRole('button').first().click()
    await page.getByText('The report has arrived.').waitFor()
    await page.reload()
    await page.getByText(/subagent agents-md-\w+ finished/).waitFor()
    await capture('receipt')
    await openChild.click()
    await page.getByText('All holds.').first().waitFor()
    assert.deepEqual(errors, [])
    await page.close()
  })

  it('leads from the receipt of /featuremap to its child', async () => {
    const { page, send } = await web.open()
    web.host.model.script = undefined
    await send('/featuremap mind the kettle')
    await page.getByRole('button', { name: 'Open the subagent' }).last().click()
    await page.getByRole('navigation').getByText('feature map').waitFor()
    await page.close()
  })

  it('judges the model that was just chosen, before any turn on it', async () => {
    const { page, send, call, cards } = await web.open()
    await call()
    await page.getByRole('button', { name: /deepseek-v4-flash/ }).click()
    await page.getByRole('menuitem', { name: /^Model/ }).click()
    await page.getByRole('menuitemradio', { name: TEXT_ONLY_MODEL }).click()
    await page.getByRole('button', { name: new RegExp(TEXT_ONLY_MODEL) }).waitFor()
    await send('/fieldkit')
    await cards.locator('.fk-report').getByText('takes no images').waitFor()
    await page.close()
  })
})
