import assert from 'node:assert/strict'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, describe, it } from 'node:test'
import { SCREEN_TEXT_MODEL } from '../../src/core/models/catalog/screen-text.ts'
import { insertRow, serve, until } from '../host/index.js'
import { sampleProject } from '../host/sample.js'
import { startTavily } from '../host/tavily.js'
import { startWeb } from './browser.js'

const project = sampleProject()

/** The form that holds the control with this label. */
const fieldOf = (page, label) => page.locator('form').filter({ has: page.getByLabel(label, { exact: true }) })

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text)
  await fieldOf(page, label).getByRole('button', { name: 'Save' }).click()
}

describe('the settings page', () => {
  let web, tavily, mirror, tab, page, patch
  let serveModel = response => response.writeHead(404).end()
  const fileOf = (...path) => join(web.host.home, ...path)
  const section = name => page.getByRole('region', { name, exact: true })

  async function search(query) {
    await (await web.host.conversation({ cwd: project, preset: 'standard' })).call('web_search', { queries: [query] })
    return tavily.requests.at(-1)
  }

  before(async () => {
    tavily = await startTavily()
    mirror = await serve((_request, response) => serveModel(response))
    patch = [{ id: 'fieldkit-tavily', config: { baseURL: tavily.url, searchDepth: 'fast' } }]
    web = await startWeb({ project, patch, env: { HF_ENDPOINT: mirror.url } })
    tab = await web.open()
    page = tab.page
    await tab.openSettings()
  })
  after(() => Promise.all([web.stop(), tavily.close(), mirror.close()]))

  it('switches keyless search on at once', async () => {
    const field = fieldOf(page, 'Search without a key')
    await page.getByLabel('Search without a key', { exact: true }).click()
    await field.getByText('Saved').waitFor()
    const { headers } = await search('genmaicha')
    assert.deepEqual([headers['x-tavily-access-mode'], headers.authorization], ['keyless', undefined])
    await field.getByRole('button', { name: 'Reset' }).click()
    await until(async () => !(await page.getByLabel('Search without a key', { exact: true }).isChecked()), 'the default to show')
  })

  it('stores a key with the credentials, and never sends it back', async () => {
    const answers = []
    page.on('response', response => response.url().includes('/fieldkit') && answers.push(response.text()))
    await type(page, 'API key', 'two words')
    await fieldOf(page, 'API key').getByRole('alert').getByText('no space').waitFor()
    assert.ok(!existsSync(fileOf('.credentials.yaml')))

    await page.getByLabel('API key', { exact: true }).fill(` ${tavily.key} `)
    await page.keyboard.press('Enter')
    await page.getByPlaceholder('A key is set').waitFor()
    assert.equal(await page.getByLabel('API key', { exact: true }).inputValue(), '')
    assert.ok(readFileSync(fileOf('.credentials.yaml'), 'utf8').includes(tavily.key))
    assert.equal(statSync(fileOf('.credentials.yaml')).mode & 0o077, 0)
    assert.equal((await search('sencha')).key, tavily.key)
    const elsewhere = [await page.content(), readFileSync(fileOf('profiles', 'web', 'cordis.patch.yml')), ...(await Promise.all(answers))]
    assert.ok(!elsewhere.join().includes(tavily.key))
  })

  it('runs a test search, and says why one fails', async () => {
    const result = section('Tavily search').locator('.fk-test [role=status]')
    const earlier = tavily.requests.length
    await page.getByRole('button', { name: 'Test search' }).click()
    await result.locator('[data-level=info]').waitFor()
    assert.equal(tavily.requests.length, earlier + 1)
    await section('Tavily search').scrollIntoViewIfNeeded()
    await tab.capture('settings-tavily')

    tavily.queue({ status: 401, body: { detail: { error: 'Unauthorized' } } })
    await page.getByRole('button', { name: 'Test search' }).click()
    await result.getByText('401').waitFor()
  })

  it('lays an edit over the patch at once, and a reset gives the patch back', async () => {
    const depth = fieldOf(page, 'Search depth')
    await type(page, 'API key', tavily.key)
    assert.equal(await page.getByLabel('Search depth').inputValue(), 'fast')
    await page.getByLabel('Search depth').selectOption('advanced')
    await depth.getByText('Saved').waitFor()
    assert.equal((await search('oolong')).body.search_depth, 'advanced')
    await section('Tavily search').getByText('searchDepth in your patch is overridden').waitFor()

    await web.host.setPatch([{ ...patch[0], config: { ...patch[0].config, topic: 'news' } }])
    const { body } = await search('matcha')
    assert.deepEqual([body.search_depth, body.topic], ['advanced', 'news'])

    await depth.getByRole('button', { name: 'Reset' }).click()
    await until(async () => (await page.getByLabel('Search depth').inputValue()) === 'fast', 'the patch to show')
    assert.equal((await search('puer')).body.search_depth, 'fast')
  })

  it('refuses a bad value beside its field, and stores nothing', async () => {
    const stored = readFileSync(fileOf('settings.yaml'), 'utf8')
    const mistakes = [
      ['Plugin indexes', 'http://plain.example/index.json', /https/],
      ['ffmpeg', join(project, 'no-ffmpeg'), /no-ffmpeg/],
    ]
    for (const [label, value, reason] of mistakes) {
      await type(page, label, value)
      await fieldOf(page, label).getByRole('alert').getByText(reason).waitFor()
      assert.equal(await page.getByLabel(label, { exact: true }).inputValue(), value)
    }
    await tab.capture('settings-refused')
    assert.equal(readFileSync(fileOf('settings.yaml'), 'utf8'), stored)
  })

  it('applies new indexes and a new mode to the next call, with this row off too', async () => {
    await type(page, 'Plugin indexes', `\n ${join(project, 'plugins.json')} \n`)
    await fieldOf(page, 'Plugin indexes').getByText('Saved', { exact: true }).waitFor()
    await page.getByLabel('Mode', { exact: true }).selectOption('off')
    await fieldOf(page, 'Mode').getByText('Saved').waitFor()

    await web.host.setPatch([...patch, { id: 'fieldkit-ui', disabled: true }])
    const chat = await web.host.conversation({ cwd: project, preset: 'standard' })
    assert.match((await chat.call('plugin_scout', { task: 'read an Excel sheet' })).text, /dsh-sheets/)
    assert.match((await chat.call('read', { file_path: 'src/checkout.js' })).text, /export const total/)
    await web.host.setPatch(patch)
  })

  it('shows the lines that switch a row off, and they do', async () => {
    tab = await web.open()
    page = tab.page
    await tab.openSettings()
    await section('Plugin scout').getByText('How to switch this off').click()
    await section('Plugin scout')
      .getByText(fileOf('profiles', 'web', 'cordis.patch.yml'))
      .waitFor()
    assert.equal(await section('Plugin scout').locator('pre').innerText(), '- id: fieldkit-scout\n  disabled: true')
    await web.host.setPatch([...patch, { id: 'fieldkit-scout', disabled: true }])
    await page.evaluate(() => dispatchEvent(new Event('focus')))
    await section('Plugin scout').getByText('Off', { exact: true }).waitFor()
  })

  it('says why a download failed, shows how far one has got, and cancels it', async () => {
    const model = page.getByRole('group', { name: SCREEN_TEXT_MODEL.name })
    await model.getByRole('button', { name: 'Download' }).click()
    await model.getByRole('alert').getByText('404').waitFor()

    serveModel = response => response.write(Buffer.alloc(1e6))
    await model.getByRole('button', { name: 'Download' }).click()
    await model.getByText(/1\.0 MB \/ \d+ MB · downloading/).waitFor()
    await tab.capture('settings-download')
    await model.getByRole('button', { name: 'Cancel' }).click()
    await model.getByText(/· \d+ MB · not downloaded/).waitFor()
    assert.ok(!existsSync(fileOf('fieldkit', 'models', SCREEN_TEXT_MODEL.name)))
    assert.deepEqual(tab.errors, [])
  })

  it('edits no other field, and takes no request from another site', async () => {
    const post = (payload, headers) =>
      fetch(new URL('/fieldkit-settings/edit', web.url), {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify({ type: 'client-request', rpcId: '1', method: 'edit', payload }),
      })
    const { result } = await (await post({ row: 'fieldkit-tavily', field: 'apiKey', value: 'literal' })).json()
    assert.match(result.value.refusal, /only in a patch file/)
    const foreign = await post({ row: 'fieldkit-feature-map', field: 'mode', value: 'prompt' }, { origin: 'https://other.example' })
    assert.equal(foreign.status, 403)
  })
})

it('edits the profile patch on a host that has a config editor, and points to its switches', async t => {
  const web = await startWeb({ project, patch: [insertRow('config-editor', join(import.meta.dirname, 'stand-ins', 'config-editor.ts'))] })
  t.after(() => web.stop())
  const { page, openSettings } = await web.open()
  await openSettings()
  const stored = () =>
    web.host.evaluate(ctx => [...ctx.get('loader').entries()].find(entry => entry.options.id === 'fieldkit-feature-map').options.config)

  await page.getByLabel('Mode', { exact: true }).selectOption('prompt')
  await fieldOf(page, 'Mode').getByText('Saved').waitFor()
  assert.deepEqual(await stored(), { mode: 'prompt' })
  await fieldOf(page, 'Mode').getByRole('button', { name: 'Reset' }).click()
  await until(async () => (await page.getByLabel('Mode', { exact: true }).inputValue()) === 'enforce', 'the default to show')
  assert.deepEqual(await stored(), {})

  await page.getByText('How to switch this off').last().click()
  await page.getByText('Use its switch in Plugins').last().waitFor()
})
