import assert from 'node:assert/strict'
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, describe, it } from 'node:test'
import { serve } from '../host/index.js'
import { latestResults } from '../host/model.js'
import { sampleProject, sampleVideo } from '../host/sample.js'
import { lineOf, startWeb } from './browser.js'

const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'

const project = sampleProject()
const video = sampleVideo(project)
let web, outside, slowMirror
let outsideRequests = 0

before(async () => {
  outside = await serve((_request, response) => response.end(String(++outsideRequests)))
  writeFileSync(
    join(project, 'sample.srt'),
    '1\n00:00:01,000 --> 00:00:02,000\nBars first.\n\n2\n00:00:04,500 --> 00:00:05,500\nBars again.\n',
  )
  const page = join(project, 'docs', 'features', 'checkout.md')
  const hostile = `${MARKUP} ![pixel](${outside.url}/pixel.png) [run](javascript:alert(1)) [mail](mailto:a@b.example) [docs](https://docs.example/)`
  writeFileSync(page, readFileSync(page, 'utf8').replace('on refunds.', `on **refunds**. See \`src/gone.js\`. ${hostile}`))
  appendFileSync(page, '\n- `src/also-gone.js`\n')

  const index = JSON.parse(readFileSync(join(project, 'plugins.json'), 'utf8'))
  const sheets = index.plugins.find(plugin => plugin.name.endsWith('sheets'))
  Object.assign(sheets, { homepage: 'https://sheets.example/home', description: `Read Excel spreadsheets. ${MARKUP}` })
  writeFileSync(join(project, 'plugins.json'), JSON.stringify(index))
  slowMirror = await serve((_request, response) => response.write(Buffer.alloc(1e6)))
  web = await startWeb({
    project,
    env: { HF_ENDPOINT: slowMirror.url },
    patch: [{ id: 'fieldkit-scout', config: { indexes: [join(project, 'plugins.json')] } }],
  })
})
after(() => Promise.all([web.stop(), outside.close(), slowMirror.close()]))

const foldedLines = async cards => (await lineOf(cards).allInnerTexts()).map(line => line.replace(/\s*\n\s*/g, ' | '))

async function openCard(card) {
  await lineOf(card).press('Enter')
  return card.locator('.fk-panel')
}

describe('after a turn that used each tool', () => {
  let tab, cards, page, sentImages
  before(async () => {
    tab = await web.open()
    ;({ cards, page } = tab)
    await tab.call(
      ['feature_map', { topic: 'rounding' }],
      ['feature_map', { topic: 'zeppelin' }],
      ['feature_map_check', {}],
      ['feature_map_init', { only: ['handoff'], write: true }],
      ['plugin_scout', { task: 'read an Excel sheet' }],
      ['plugin_scout', { task: 'fold the laundry' }],
      ['dsh-pf-stream', { video_path: 'missing.mp4' }],
      ['dsh-pf-stream', { video_path: video }],
    )
    sentImages = latestResults(web.host.model.requests.at(-1)).images
  })
  after(() => page.close())

  it('says in each folded line what was asked and what was found, after a reload too', async () => {
    const expected = [
      /^Feature map \| “rounding” \| checkout\.md, 1 may be out of date$/,
      /^Feature map \| “zeppelin” \| no match$/,
      /^Check the map \| \d+ (error|warning)/,
      /^Start a map \| wrote 1 file$/,
      /^Plugin scout \| read an Excel sheet \| @example\/dsh-sheets/,
      /^Plugin scout \| fold the laundry \| nothing fits$/,
      /^Video \| missing\.mp4 \| Error: .*missing\.mp4/,
      /^Video \| sample\.mp4 \| 0:00–0:0\d, \d pictures?, 2 lines of speech$/,
    ]
    const lines = await foldedLines(cards)
    expected.forEach((pattern, index) => assert.match(lines[index], pattern))
    await tab.capture('folded')
    await page.reload()
    await cards.nth(7).waitFor()
    assert.deepEqual(await foldedLines(cards), lines)
  })

  it('renders the map as Markdown with its stale marks, and its HTML, images and odd links as text', async () => {
    const panel = await openCard(cards.nth(0))
    await panel.locator('strong', { hasText: 'refunds' }).waitFor()
    await panel.locator('.fk-warning', { hasText: 'src/gone.js' }).waitFor()
    await tab.capture('map')
    assert.ok((await panel.locator('.fk-stale .fk-markdown').innerText()).includes(MARKUP))
    assert.equal(await panel.locator('img, b').count(), 0)
    const links = await panel.locator('a[href]').evaluateAll(all => all.map(link => link.href))
    assert.deepEqual(links, [`${outside.url}/pixel.png`, 'https://docs.example/'])
    assert.equal(outsideRequests, 0)
  })

  it('lists findings by file and line', async () => {
    const panel = await openCard(cards.nth(2))
    await panel.getByRole('button', { name: 'docs/features/checkout.md' }).waitFor()
    const line = readFileSync(join(project, 'docs', 'features', 'checkout.md'), 'utf8')
      .split('\n')
      .findIndex(text => text.includes('also-gone'))
    assert.match(await panel.locator('.fk-finding', { hasText: 'also-gone' }).innerText(), new RegExp(`^Line ${line + 1}\\b`))
  })

  it('gives each candidate its link and install step, and its description as text', async () => {
    const candidate = (await openCard(cards.nth(4))).getByRole('listitem').first()
    assert.equal(await candidate.getByRole('link').getAttribute('href'), 'https://sheets.example/home')
    assert.match(await candidate.locator('pre').innerText(), /^dsh plugin --profile web add .*dsh-sheets/)
    assert.ok((await candidate.innerText()).includes(MARKUP))
    await tab.capture('scout')
  })

  it('shows the very pictures that the model got among the speech, and enlarges and saves them by keyboard', async () => {
    const panel = await openCard(cards.last())
    const kinds = await panel.getByRole('listitem').evaluateAll(items => items.map(item => item.dataset.kind))
    assert.deepEqual([kinds[0], kinds.filter(kind => kind === 'picture').length], ['picture', sentImages.length])
    assert.match(await panel.locator('[data-kind=speech]').last().innerText(), /^0:04\s+Bars again\.$/)
    await panel.locator('.fk-thumbnail img').last().waitFor()
    await tab.capture('video')

    const thumbnail = panel.getByRole('button', { name: /^Enlarge/ }).first()
    await thumbnail.press('Enter')
    for (const [index, image] of sentImages.entries()) {
      const saving = page.waitForEvent('download')
      await page.locator('dialog img').waitFor()
      await page.locator('dialog').getByRole('button', { name: 'Save' }).click()
      const saved = await saving
      assert.equal(saved.suggestedFilename(), `sample-${index + 1}.png`)
      assert.ok(readFileSync(await saved.path()).equals(image))
      await page.keyboard.press('ArrowRight')
    }
    await tab.capture('lightbox')
    await page.keyboard.press('Escape')
    await page.locator('dialog').waitFor({ state: 'detached' })
    assert.ok(await thumbnail.evaluate(button => button === document.activeElement))
  })

  it('fits every open card on a phone', async () => {
    await page.setViewportSize({ width: 390, height: 800 })
    await page.emulateMedia({ colorScheme: 'dark' })
    await page.waitForFunction(() => [...document.querySelectorAll('.fk-panel')].every(panel => panel.scrollWidth <= panel.clientWidth))
    await tab.capture('narrow')
    assert.deepEqual(tab.errors, [])
  })

  it('sends the model nothing of a card', () => {
    assert.doesNotMatch(JSON.stringify(web.host.model.requests.at(-1).body), /timesMs|hasMore|"card"/)
  })
})

it('shows how far a waiting call has got, and keeps its name once it is stopped', async () => {
  const { page, cards, send, capture } = await web.open()
  const steps = [{ calls: [['dsh-pf-stream', { video_path: video, intent: { action: 'screen_text' } }]] }]
  web.host.model.script = () => steps.shift()
  await send('Read the screen.')
  await cards.getByText(/Downloading \S+ 1\.0 MB \/ \d+ MB/).waitFor()
  assert.equal(await cards.getByRole('progressbar').getAttribute('value'), '1000000')
  await capture('progress')
  await page.getByRole('button', { name: /^Stop/ }).click()
  await cards.getByText('Stopped', { exact: true }).waitFor()
  assert.deepEqual(await foldedLines(cards), ['Video | sample.mp4 | Stopped'])
  await page.close()
})

describe('on a page that differs from the one we know', () => {
  /** Opens a tab in which the script of `plugin` has `from` replaced, and makes one call. */
  async function callWithChanged(plugin, from, to, call = ['feature_map', { topic: 'sessions' }]) {
    let wasChanged = false
    const prepare = page =>
      page.route(new RegExp(`/plugins/(.*/)?${plugin}/client\\.js`), async route => {
        const response = await route.fetch()
        const script = await response.text()
        wasChanged = script.includes(from)
        await route.fulfill({ response, body: script.replaceAll(from, to) })
      })
    const tab = await web.open({ prepare })
    await tab.call(call)
    assert.ok(wasChanged)
    return tab
  }

  const CHANGES = {
    'lacks a module that we need': ['dsh-fieldkit', 'require("@deepseek-ai/dsh-client-ui-primitives")', 'require("gone")'],
    'lacks a component': ['dsh-fieldkit', '.DisclosureRow', '.Gone'],
    'lacks the slot': ['dsh-client-ui-tool', 'tool.call.toolview', 'tool.call.renamed'],
    'passes other props': ['dsh-client-ui-tool', '"tool.call.toolview", owner,', '"tool.call.toolview", { callId, toolName },'],
  }
  for (const [difference, change] of Object.entries(CHANGES)) {
    it(`leaves the ordinary card if it ${difference}`, async () => {
      const { page, cards } = await callWithChanged(...change)
      await page.getByRole('button', { name: /^Tool call.*feature_map/ }).waitFor()
      assert.equal(await cards.count(), 0)
      await page.close()
    })
  }

  it('takes its pictures from the loader that DSH 0.2 passes', async () => {
    const loader = `{ ...owner, loadImage: async ({ width }) => "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='" + width + "'/>" }`
    const call = ['dsh-pf-stream', { video_path: video, timestamps: [1] }]
    const { page, cards } = await callWithChanged(
      'dsh-client-ui-tool',
      '"tool.call.toolview", owner,',
      `"tool.call.toolview", ${loader},`,
      call,
    )
    assert.match(await (await openCard(cards)).locator('img').getAttribute('src'), /^data:image\/svg.*width='\d+'/)
    await page.close()
  })
})
