// BENCH_VIDEO=stream,uniform runs only those parts.
import { reencodes, samples, screens } from './sight.js'
import { memory, others, overview, stream, uniform } from './speed.js'

const PARTS = { stream, uniform, overview, samples, reencodes, screens, memory, others }

export async function* measure(folders) {
  const names = process.env.BENCH_VIDEO?.split(',') ?? Object.keys(PARTS)
  const unknown = names.find(name => !Object.hasOwn(PARTS, name))
  if (unknown !== undefined) throw new Error(`BENCH_VIDEO has no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}.`)
  for (const name of names) yield* PARTS[name](folders)
}
