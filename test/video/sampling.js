// The samplers on real decodes, without a host.
import { statSync } from 'node:fs'
import { probe } from '../../src/video/job/ffmpeg/probe.ts'
import { baseline } from '../../src/video/job/signal/footage/tuning.ts'
import { scan, startScan } from '../../src/video/job/signal/scan.ts'
import { locatePrograms } from '../../src/video/shared/programs.ts'
import { DEFAULT_INTENT } from '../../src/video/shared/request.ts'
import { clipMaker, H264 } from './clips.js'

const { clip } = clipMaker()
const { signal } = new AbortController()
const programs = await locatePrograms({ ffmpegPath: '', ffprobePath: '' })
const files = new Map()

/** Encodes a filter graph and scans it. `without` switches off one feedback rule, and the other fields are the intent's. */
export async function sample(graph, { without, options = [], ...given } = {}) {
  if (!files.has(graph)) files.set(graph, await clip(`${files.size}.mp4`, graph, ...H264, ...options))
  const file = files.get(graph)
  const video = await probe({ programs, file, label: 'clip', key: file, bytes: statSync(file).size }, signal)
  const intent = { ...DEFAULT_INTENT, ...given }
  const base = baseline(intent.focus, intent.mode, video.durationMs)
  const settings = { intent, maxEdge: 2048, footageTuning: { ...base, rules: base.rules.filter(rule => rule !== without) } }
  const state = startScan()
  const phases = []
  const proceed = () => phases.at(-1) === state.footage?.phase || phases.push(state.footage?.phase) > 0
  await scan(state, { video, span: { startMs: 0, endMs: Infinity }, settings, proceed, signal })

  const units = state.choices.map(({ kind, event, frame, isTile, part = { x: 0, y: 0, w: 1, h: 1 } }) => {
    const box = [part.x * video.width, part.y * video.height, part.w * video.width, part.h * video.height].map(Math.round)
    return { kind, event, isTile, seconds: frame.ms / 1000, box, scale: Number((frame.width / box[2]).toFixed(2)) }
  })
  const spans = type => state.notes.filter(note => note.type === type).map(note => [note.startMs / 1000, note.endMs / 1000])
  const during = (from, to) => units.filter(({ seconds }) => seconds >= from - 0.001 && seconds < to - 0.001)
  return {
    units,
    phases,
    spans,
    during,
    notes: type => spans(type).map(([start]) => start),
    count: kind => units.filter(unit => unit.kind === kind).length,
    shows: (from, to) => during(from, to).length > 0,
    /** Whether a readable picture of that time takes in the box, given in pixels. */
    reads: (from, to, [x, y, w, h]) =>
      during(from, to).some(
        ({ kind, box }) => kind === 'F' && box[0] <= x && box[1] <= y && box[0] + box[2] >= x + w && box[1] + box[3] >= y + h,
      ),
    listing: units.map(({ kind, event, seconds, box, scale }) => `${seconds} ${kind} ${event} ${box} x${scale}`).join('\n'),
  }
}
