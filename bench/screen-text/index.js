import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { REAL_MODELS, startHost, TEXT_ONLY_MODEL } from '../../test/host/index.js'
import { needOcrModel } from '../../test/models/ocr-model.js'
import { TOOL, walk } from '../../test/video/replies.js'
import { costOf, median } from '../measure.js'
import { installPeers, rapidOcr, tesseract } from './peers.js'

export const METHOD = `
\`--data\` holds \`screens/\`, as above; the code was corrected on all twelve. A string counts if the reply holds it, ignoring spaces and case,
and a query if its first time is within 0.1 s of the labelled interval. Our time has a new host and an empty cache. The baselines read one
frame a second on every core. Tesseract loads Chinese only where it is needed, and RapidOCR (PP-OCRv6 small) gets the three shortest recordings.`

const LABEL_SLACK_S = 0.1
const fold = text => text.normalize('NFKC').toLowerCase().replaceAll(/\s/g, '')
const sum = (items, valueOf) => items.reduce((total, item) => total + valueOf(item), 0)
const foundIn = (text, { texts }) => texts.filter(label => fold(text).includes(fold(label.text))).length
const hasChinese = ({ texts }) => texts.some(({ text }) => /\p{sc=Han}/u.test(text))
const share = (count, total) => `${count} of ${total} (${Math.round((100 * count) / total)}%)`

export async function* measure({ data }) {
  if (!data) return yield { what: 'Screen text', input: 'none', result: 'needs --data' }
  await needOcrModel()
  installPeers()
  const recordings = JSON.parse(readFileSync(join(data, 'screens', 'labels.json'), 'utf8'))
  const runs = []
  for (const recording of recordings) {
    const file = join(data, 'screens', recording.file)
    const ours = await read(file, recording)
    const peer = await tesseract(file, hasChinese(recording))
    runs.push({ recording, file, ours, peer })
    const result = `${foundIn(ours.text, recording)} read and ${ours.timed} timed of ${recording.texts.length}`
    const tokens = Math.round(ours.text.length / 3)
    yield { what: 'screen_text', input: recording.file, ms: ours.ms, tokens, result, baseline: { name: 'tesseract', ms: peer.ms } }
  }
  yield* totals(runs)

  const shortest = runs.toSorted((a, b) => a.recording.seconds - b.recording.seconds).slice(0, 3)
  for (const run of shortest) run.rapid = await rapidOcr(run.file)
  const found = side => sum(shortest, run => foundIn(run[side].text, run.recording))
  yield {
    what: 'Time to read the screen, cold',
    input: 'the three shortest',
    ms: sum(shortest, run => run.ours.ms),
    baseline: { name: 'RapidOCR', ms: sum(shortest, run => run.rapid.ms) },
    result: `${found('ours')} strings; RapidOCR ${found('rapid')}`,
    isHeadline: true,
  }
}

function* totals(runs) {
  const seconds = sum(runs, run => run.recording.seconds)
  const input = `${runs.length} recordings, ${Math.round(seconds)} s`
  const labels = sum(runs, run => run.recording.texts.length)
  const found = side => sum(runs, run => foundIn(run[side].text, run.recording))
  const rate = side => sum(runs, run => run[side].text.length / 3) / seconds
  const [ms, peerMs] = ['ours', 'peer'].map(side => sum(runs, run => run[side].ms))
  const timed = sum(runs, run => run.ours.timed)
  const result = `${share(found('ours'), labels)}; tesseract ${found('peer')}`
  yield { what: 'Labelled strings in `screen_text`', input, result, target: '90%', met: found('ours') >= 0.9 * labels }
  const rates = `${Math.round(rate('ours'))}; tesseract ${Math.round(rate('peer'))}`
  yield { what: 'Its tokens a second', input, result: rates, target: 'at most 110', met: rate('ours') <= 110 }
  const baseline = { name: 'tesseract', ms: peerMs }
  yield { what: 'Time to read the screen, cold', input, ms, baseline, target: 'at most 0.5x', met: ms <= peerMs / 2 }
  const english = runs.filter(run => !hasChinese(run.recording))
  yield {
    what: 'Time to read the screen, cold',
    input: `the ${english.length} without Chinese`,
    ms: sum(english, run => run.ours.ms),
    baseline: { name: 'tesseract', ms: sum(english, run => run.peer.ms) },
    isHeadline: true,
  }
  yield { what: "A query gives its string's time", input, result: share(timed, labels), target: '90%', met: timed >= 0.9 * labels }
  yield { what: 'A later query', input: `${input}, median`, ms: median(runs.flatMap(run => run.ours.queryMs)), isHeadline: true }
}

async function read(video_path, { texts }) {
  const host = await startHost({ env: REAL_MODELS, patch: [{ id: 'fieldkit-video', config: { speechModel: 'off' } }] })
  try {
    const conversation = await host.conversation({ model: TEXT_ONLY_MODEL })
    const replies = await walk(conversation.execute, { video_path, intent: { action: 'screen_text' } })
    const queries = []
    for (const label of texts) queries.push({ label, ...(await conversation.execute(TOOL, { video_path, intent: { query: label.text } })) })
    const isTimed = ({ label, text }) => {
      const seconds = Number(/^([\d.]+)s: /m.exec(text)?.[1])
      return seconds >= label.from - LABEL_SLACK_S && seconds < label.to + LABEL_SLACK_S
    }
    return {
      text: replies.map(reply => reply.text).join('\n'),
      ms: sum(replies, reply => costOf(reply).ms),
      timed: queries.filter(isTimed).length,
      queryMs: queries.map(query => query.ms),
    }
  } finally {
    await host.stop()
  }
}
