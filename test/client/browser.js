// The web profile of the real host, open in Chromium.
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { findBrowser } from '../../scripts/setup.mjs'
import { startHost, until } from '../host/index.js'

// Set SCREENSHOTS to a folder to keep a picture of each stage.
const { SCREENSHOTS } = process.env

/** Takes the options of `startHost`, and the folder of the one workspace. */
export async function startWeb({ project, ...options }) {
  const host = await startHost({ profile: 'web', ...options })
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-background-networking', '--disable-quic'] })
  await host.evaluate(async (ctx, folder) => (await ctx.get('workspaceRegistry').create(folder, 'teashop')).id, project)
  const url = await until(() => /http:\S+/.exec(host.output())?.[0], 'the address')
  let hasBeenWelcomed = false
  let turns = 0

  /** Opens a new tab on a new conversation. Takes Playwright's page options, and `prepare(page)` to run before the page loads. */
  async function open({ prepare, ...pageOptions } = {}) {
    const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1280, height: 1000 }, ...pageOptions })
    page.setDefaultTimeout(90_000)
    const errors = []
    const requested = []
    page.on('pageerror', error => errors.push(error.message))
    page.on('request', request => requested.push(request.url()))
    await prepare?.(page)
    await page.goto(url)
    if (!hasBeenWelcomed) await page.getByRole('button', { name: /^(Continue|继续)$/ }).click()
    hasBeenWelcomed = true
    await page.getByPlaceholder(/Describe what you want to build|描述你想/).waitFor()

    async function send(text) {
      await page.locator('textarea').first().fill(text)
      await page.getByRole('button', { name: /^(Send message|发送消息)$/ }).click()
    }

    /** One turn in which the model makes these `[tool, args]` calls, one a step. */
    async function call(...calls) {
      const closing = `Turn ${++turns} is over.`
      const steps = [...calls.map(one => ({ calls: [one] })), { text: closing }]
      host.model.script = () => steps.shift()
      await send('Take a look.')
      await page.getByText(closing).waitFor({ timeout: 180_000 })
    }

    async function openSettings() {
      await page.getByRole('button', { name: /^(Settings|设置)$/ }).click()
      await page.getByRole('dialog').getByRole('button', { name: 'Fieldkit' }).click()
      await page.locator('.fk-section').first().waitFor()
    }

    const cards = page.locator('.fk-fold')
    const capture = name => SCREENSHOTS && page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) })
    return { page, errors, requested, cards, send, call, openSettings, capture }
  }

  async function stop() {
    await browser.close()
    await host.stop()
  }

  return { host, url, open, stop }
}

/** A card's folded line, which is also the button that opens it. */
export const lineOf = card => card.locator('[data-disclosure-row]')
