// Sound in which each word is a tone, and an OpenAI-compatible server that knows the tones.
import { buffer } from 'node:stream/consumers'
import { serve } from '../host/index.js'

const PITCHES = { alpha: 400, bravo: 800, charlie: 1200, delta: 1600 }
const RATE = 16_000
const FRAME = 800

/** A filter graph: each `[word, second]` sounds for 0.8 s. */
export function saying(words, seconds) {
  const tones = words.map(([word, from]) => `between(t,${from},${from + 0.8})*sin(${PITCHES[word]}*2*PI*t)`)
  return `aevalsrc='0.4*(${['0', ...tones].join('+')})':s=${RATE}:d=${seconds}`
}

/** Like Whisper, it starts each segment where the one before ended. */
function segmentsOf(samples) {
  const segments = []
  for (let at = 0; at + FRAME <= samples.length; at += FRAME) {
    const frame = samples.subarray(at, at + FRAME)
    const rises = frame.filter((sample, index) => sample > 3000 && frame[index - 1] <= 3000).length
    const [text] = Object.entries(PITCHES).find(([, pitch]) => Math.abs((rises * RATE) / FRAME - pitch) <= 20) ?? []
    const last = segments.at(-1)
    if (text && last?.end === at / RATE) last.end = (at + FRAME) / RATE
    else if (text && frame.at(-1) !== frame.at(-2)) segments.push({ start: last?.end ?? 0, end: (at + FRAME) / RATE, text })
  }
  return segments.filter(({ start, end }) => end - start > 0.2)
}

/** Set `reply` to a function of the request, giving `[status, body, headers]`, to answer otherwise. */
export async function startEndpoint() {
  const endpoint = { requests: [], reply: undefined }
  const server = await serve(async (request, response) => {
    const form = await new Response(await buffer(request), { headers: request.headers }).formData()
    const samples = new Int16Array(await form.get('file').arrayBuffer(), 44)
    const received = {
      ...Object.fromEntries(form),
      path: request.url,
      authorization: request.headers.authorization,
      seconds: samples.length / RATE,
    }
    endpoint.requests.push(received)
    const segments = segmentsOf(samples)
    const heard = { text: segments.map(({ text }) => text).join(' '), ...(received.response_format === 'verbose_json' && { segments }) }
    const [status, body, headers] = endpoint.reply?.(received) ?? [200, heard]
    response.writeHead(status, headers).end(JSON.stringify(body))
  })
  return Object.assign(endpoint, server)
}
