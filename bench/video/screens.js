// Streaming on real screen recordings, beside one frame a second.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { timesOf } from '../../test/video/replies.js'
import { compact, readCanvases, sum, watch } from './sight.js'
import { inFreshHost } from './speed.js'

const FRAME_TOKENS = 274
/** The labels give hundredths of a second. */
const shows = (times, { from, to }) => times.some(time => Number(time.toFixed(2)) >= from && time < to)

export async function* recordings({ data }) {
  if (!data) return
  const labels = JSON.parse(readFileSync(join(data, 'screens', 'labels.json'), 'utf8'))
  const seen = await inFreshHost(async (_, host) => {
    const results = []
    for (const label of labels) results.push({ ...label, ...(await watch(host, { video_path: join(data, 'screens', label.file) })) })
    return results
  })
  const input = `${labels.length} real screen recordings`

  const steps = sum(seen, one => one.steps.length)
  const shownAt = timesIn => sum(seen, one => one.steps.filter(step => shows(timesIn(one), step)).length)
  const shown = shownAt(one => timesOf(one.text))
  const bySecond = shownAt(one => Array.from({ length: Math.ceil(one.seconds) }, (_, second) => second))
  const result = `${shown} of ${steps}; one frame a second shows ${bySecond}`
  yield { what: 'Streaming: steps shown', input, result, target: '98%', met: shown >= 0.98 * steps }

  const tokens = Math.round(sum(seen, one => one.imageTokens + one.text.length / 3))
  const ratio = tokens / (FRAME_TOKENS * sum(seen, one => one.seconds))
  const cost = `${ratio.toFixed(2)} times those of one frame a second`
  yield { what: 'Streaming: tokens', input, tokens, result: cost, target: 'at most 0.4 times', met: ratio <= 0.4 }

  let read = 0
  for (const { texts, images } of seen) {
    const found = await readCanvases(images, texts.some(({ text }) => /\p{Script=Han}/u.test(text)) ? 'chi_sim+eng' : 'eng')
    read += texts.filter(({ text }) => found.includes(compact(text))).length
  }
  const strings = sum(seen, one => one.texts.length)
  const legible = `tesseract reads ${read} of ${strings} labelled strings`
  yield { what: 'Streaming: legible text', input, result: legible, target: '75%', met: read >= 0.75 * strings }
}
