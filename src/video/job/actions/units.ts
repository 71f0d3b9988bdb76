/** From the sampler's choices to units. Its own frames serve for whole pictures; only a zoom needs the file again. */
import { ROOM } from '../../shared/forms.ts'
import type { Unit } from '../canvas/packet.ts'
import { resample } from '../canvas/resample.ts'
import type { Picture } from '../ffmpeg/decode.ts'
import { extract, packetAt } from '../ffmpeg/extract.ts'
import { listPackets } from '../ffmpeg/packets.ts'
import { fit, sizeOf, toPixels, WHOLE, within } from '../../shared/geometry.ts'
import type { Choice } from '../signal/state.ts'
import type { Job } from './job.ts'

/** Those before the first zoom, which can be drawn at once. */
export function readyUnits(job: Job, choices: readonly Choice[]): Unit[] {
  const firstZoom = choices.findIndex(choice => choice.zoom)
  return choices.slice(0, firstZoom < 0 ? undefined : firstZoom).map(choice => unitOf(job, choice))
}

export async function allUnits(job: Job, choices: readonly Choice[]): Promise<Unit[]> {
  const { video, signal } = job
  const units = choices.map(choice => unitOf(job, choice))
  const zoomed = units.filter((_, index) => choices[index]?.zoom)
  if (zoomed.length === 0 || !job.withImages) return units

  const spans = zoomed.map(({ ms }) => ({ startMs: ms, endMs: ms }))
  const list = await listPackets(video.track, spans, signal)
  const packets = zoomed.map(unit => packetAt(video, list, unit.ms))
  const wanted = [...new Set(packets)].filter(packet => packet !== undefined).sort((a, b) => a.ms - b.ms)
  await extract(video, { list, wanted, view: { crop: undefined, size: fit(video, video) } }, signal, (frame, reached) => {
    for (const [index, unit] of zoomed.entries())
      if (reached.some(packet => packet === packets[index])) unit.picture = zoomInto(frame, unit)
  })
  return units
}

function unitOf({ crop }: Job, { kind, event, frame, zoom }: Choice): Unit {
  return { kind, event, ms: frame.ms, crop: zoom ? within(crop ?? WHOLE, zoom) : crop, picture: frame }
}

function zoomInto(frame: Picture, { crop = WHOLE }: Unit): Picture {
  const part = toPixels(crop, frame)
  return resample(frame, fit(sizeOf(part), ROOM), part)
}
