// A screen recording for the tour, as a tester would attach to a bug report: a real browser showing a small shop's refund form.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { chromium } from 'playwright-core'

const FPS = 10
const ORDERS = ['Oolong', 'Sencha', 'Assam', 'Jasmine', 'Pu-erh', 'Rooibos', 'Matcha', 'Darjeeling', 'Genmaicha', 'Keemun', 'Mate', 'Chai']

const PAGE = `<!doctype html>
<style>
  body { margin: 0; font: 16px sans-serif; color: #223 }
  header { position: sticky; top: 0; padding: 16px 40px; background: #1f4d3a; color: white; font-size: 22px }
  main { padding: 10px 40px 40px }
  td { width: 220px; padding: 22px 0; border-bottom: 1px solid #ccd }
  input, button { padding: 8px 14px; font: inherit }
  #error { position: fixed; right: 30px; top: 80px; padding: 14px; background: #b3261e; color: white; font-size: 14px }
</style>
<header>Teashop admin</header>
<main>
  <h2>Order 1042</h2>
  <table>${ORDERS.map((tea, index) => `<tr><td>${tea}<td>${50 + 25 * index} g<td>${(3.35 + index * 1.11).toFixed(2)}`).join('')}</table>
  <h2>Refund</h2>
  <input placeholder="Amount"> <button onclick="error.hidden = false">Send refund</button>
</main>
<div id="error" hidden>E_ROUNDING: refund 113.47 exceeds total 113.46 (checkout.js:1)</div>`

/** Scrolls, types an amount and gets an error that shows for half a second. Returns the video's path. */
export async function recordScreen(folder, executablePath) {
  const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking', '--disable-quic'] })
  const frames = []
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } })
    // Each picture is held for a set time, so the video is the same on a slow machine.
    const hold = async seconds => {
      const picture = await page.screenshot()
      for (let frame = 0; frame < Math.round(seconds * FPS); frame++) frames.push(picture)
    }
    await page.setContent(PAGE)
    await hold(2)
    for (let step = 0; step < 6; step++) {
      await page.evaluate('scrollBy(0, 70)')
      await hold(0.1)
    }
    await hold(1.5)
    await page.click('input')
    for (const key of '113.47') {
      await page.keyboard.type(key)
      await hold(0.2)
    }
    await hold(1)
    await page.click('button')
    await hold(0.5)
    await page.evaluate('error.hidden = true')
    await hold(2)
  } finally {
    await browser.close()
  }
  const file = join(folder, 'bug-report.mp4')
  const input = ['-f', 'image2pipe', '-framerate', String(FPS), '-i', '-']
  const encoding = ['-pix_fmt', 'yuv420p', '-c:v', 'mpeg4', '-q:v', '2']
  execFileSync('ffmpeg', ['-v', 'error', ...input, ...encoding, file], { input: Buffer.concat(frames) })
  return file
}
