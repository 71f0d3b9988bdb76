// Runs a parser on generated text, on a thread that can be stopped and whose heap is capped.
import { Worker } from 'node:worker_threads'
import { seededRandom } from './random.js'

/** @import { FuzzOptions } from './types.ts' */

/** Characters that have broken parsers before. */
const AWKWARD = [
  '\n',
  '\r',
  '\r\n',
  ' ',
  '\t',
  '\0',
  '\\',
  '"',
  '`',
  '*',
  '[',
  '(',
  '{',
  '<',
  '#',
  ':',
  '$',
  '字',
  '😀',
  '\ud800',
  '\ufeff',
  '__proto__',
  'constructor',
]

/**
 * Fails if a parser crashes, hangs, runs out of memory or takes far more than linear time. Resolves to `{ accepted, refused }`, counts of inputs.
 *
 *     await fuzz(new URL('../../src/x/parse.ts', import.meta.url), (module, text) => module.parse(text), { samples: [VALID_FILE] })
 *
 * `call` is sent as source, so it can close over nothing but `assert`; it gets `data` as a third argument, and may be async.
 * It may throw a plain `Error` to refuse an input. A `TypeError`, `RangeError`, `SyntaxError`, `ReferenceError` or failed assertion is a crash.
 * Inputs are `runs` mutations of `samples`, then each of `tokens` and of the awkward characters repeated to `size` characters
 * inside a sample, then `shapes`.
 * @param {URL | string} module
 * @param {(module: never, text: string, data: never) => unknown} call
 * @param {FuzzOptions} options
 */
export async function fuzz(module, call, options) {
  const { seed = 1, cpuMs = 1500, memoryMb = 256, data } = options
  const worker = new Worker(new URL('fuzz-worker.js', import.meta.url), {
    workerData: { module: String(module), call: call.toString(), data },
    resourceLimits: { maxOldGenerationSizeMb: memoryMb },
  })
  const counts = { accepted: 0, refused: 0 }
  try {
    await nextMessage(worker, Infinity)
    for (const { label, text } of generate(options, seededRandom(seed))) {
      worker.postMessage(text)
      const outcome = await nextMessage(worker, cpuMs).catch(error => {
        const excerpt = JSON.stringify(text.slice(0, 400))
        throw new Error(`${label} (seed ${seed}, ${text.length} characters): ${error.message}\nInput: ${excerpt}`, { cause: error })
      })
      counts[outcome]++
    }
  } finally {
    await worker.terminate()
  }
  if (counts.accepted === 0) throw new Error('The parser refused every input, so nothing was tested.')
  return counts
}

/**
 * @param {Worker} worker
 * @param {number} cpuMs
 * @returns {Promise<'accepted' | 'refused'>}
 */
function nextMessage(worker, cpuMs) {
  const { promise, resolve, reject } = Promise.withResolvers()
  const start = process.cpuUsage()
  const watchdog = setInterval(() => {
    const { user, system } = process.cpuUsage(start)
    if ((user + system) / 1000 > cpuMs) reject(new Error(`it took over ${cpuMs} ms of CPU time`))
  }, 50)
  worker.once('message', resolve).once('error', reject)
  return promise.finally(() => {
    clearInterval(watchdog)
    worker.off('message', resolve).off('error', reject)
  })
}

/**
 * @param {FuzzOptions} options
 * @param {() => number} random
 */
function* generate({ samples, tokens = [], shapes = [], runs = 300, size = 200_000 }, random) {
  const pieces = [...tokens, ...AWKWARD]
  /** @param {number} limit */
  const below = limit => Math.floor(random() * limit)
  /** @type {<T>(list: T[]) => T} */
  const pick = list => /** @type {never} */ (list[below(list.length)])
  /** @param {string} text */
  const slice = text => text.slice(below(text.length)).slice(0, 1 + below(40))
  /** @type {(text: string, removed: number, inserted: string) => string} */
  const splice = (text, removed, inserted) => {
    const at = below(text.length + 1)
    return text.slice(0, at) + inserted + text.slice(at + removed)
  }
  /** @type {((text: string) => string)[]} */
  const mutations = [
    text => splice(text, 0, pick(pieces)),
    text => splice(text, 1 + below(8), pick(pieces)),
    text => splice(text, 1 + below(40), ''),
    text => splice(text, 0, slice(pick(samples)).repeat(1 + below(4))),
    text => text.slice(0, below(text.length + 1)),
  ]
  /** @param {string} piece */
  const fill = piece => piece.repeat(Math.ceil(size / Math.max(1, piece.length)))

  for (const [index, text] of samples.entries()) yield { label: `sample ${index}`, text }
  for (let run = 0; run < runs; run++) {
    let text = pick(samples)
    for (let steps = 1 + below(5); steps > 0; steps--) text = pick(mutations)(text)
    yield { label: `mutation ${run}`, text }
  }
  for (const piece of pieces) yield { label: `a run of ${JSON.stringify(piece)}`, text: splice(pick(samples), 0, fill(piece)) }
  for (const [index, text] of samples.entries()) yield { label: `sample ${index}, repeated`, text: fill(text) }
  for (const [index, shape] of shapes.entries()) yield { label: `shape ${index}`, text: shape(size) }
}
