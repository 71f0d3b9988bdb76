// BENCH_VIDEO=stream,uniform runs only those parts.
import { recordings } from './screens.js'
import { reencodes, samples, smallText } from './sight.js'
import { memory, overview, stream, uniform } from './speed.js'

const PARTS = { recordings, stream, uniform, overview, samples, reencodes, smallText, memory }

export const METHOD = `\`--data\` holds \`screens/\` (real recordings with \`labels.json\`) and \`videos/\`. Labels are model-labelled, except the cuts
of \`bikes.mp4\`, which scikit-video publishes. The samplers were corrected on both sets, so neither is held out. A step is shown if a picture's
time falls within it. Tokens are image tokens plus a third of the characters; one frame a second costs 274 a second. Tesseract reads canvases
enlarged twice. Times are a new host's first call, in turns with \`ffmpeg -f null\`.`

export async function* measure(folders) {
  const names = process.env.BENCH_VIDEO?.split(',') ?? Object.keys(PARTS)
  const unknown = names.find(name => !Object.hasOwn(PARTS, name))
  if (unknown !== undefined) throw new Error(`BENCH_VIDEO has no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`)
  for (const name of names) yield* PARTS[name](folders)
}
