/** A packet: one canvas of units, its hint line and its record in the JSON value. */
import type { Picture } from '../ffmpeg/decode.ts'
import type { Video } from '../ffmpeg/probe.ts'
import { fit, roundBox, toPixels, WHOLE, type Box, type Size } from '../../shared/geometry.ts'
import { formatTime } from '../../shared/time.ts'
import { drawBadge } from './badge.ts'
import { BADGE_SCALE, isStrip, RIGHT_HALF, type Form, type Kind, type Layout, type Slot } from '../../shared/forms.ts'
import { badgeHeight, BORDER, GRID, imageTokens } from '../../shared/grid.ts'
import { createRaster, cutOut, decodePng, drawPicture, drawSeparator, encodePng, sha256, type Raster } from './raster.ts'
import { halve, planesOf, resample } from './resample.ts'

export interface Unit {
  kind: Kind
  ms: number
  /** Why it was chosen. */
  event: string
  /** The part of the video's picture that it shows, in fractions. */
  crop: Box | undefined
  picture: Picture
}

export interface Placed extends Slot {
  id: number
  unit: Unit
}

export interface Packet {
  id: number
  layout: Layout
  placed: Placed[]
  deterministic: boolean
}

/** The last ids used in a conversation, so that no two of its pictures share one. */
export interface Ids {
  packet: number
  unit: number
  sheet: number
}

export interface PacketRecord {
  packetId: number
  form: Form
  width: number
  height: number
  tokens: number
  anchorId: number | undefined
  hint: string
  /** Of the canvas PNG. Absent, as is the next, when no image was made. */
  canvasSha256?: string
  /** Of the F unit as a PNG of its own, which is what the cold history sends. */
  anchorSha256?: string | undefined
  units: {
    id: number
    kind: Kind
    ptsMs: number
    event: string
    place: string
    /** First row, first column, end row and end column, in 42-pixel cells. */
    tokenGridBox: number[]
    /** x0, y0, x1 and y1 of the picture itself. */
    canvasBox: number[]
    /** x, y, width and height, in upright display pixels. */
    sourceBox: number[]
  }[]
}

export interface Style {
  video: Video
  badges: boolean
  maxImageBytes: number
}

/** Takes its ids from `ids`, which it advances. */
export function createPacket(units: readonly Unit[], layout: Layout, ids: Ids, deterministic: boolean): Packet {
  const placed = layout.slots.flatMap((slot, index) => {
    const unit = units[index]
    return unit ? [{ ...slot, id: ++ids.unit, unit }] : []
  })
  return { id: ++ids.packet, layout, placed, deterministic }
}

export function formatBox(box: Box): string {
  const { x, y, w, h } = roundBox(box)
  return `[${x},${y},${w},${h}]`
}

export function recordOf({ id: packetId, layout, placed, deterministic }: Packet, video: Video): PacketRecord {
  const anchorId = placed.find(({ kind }) => kind === 'F')?.id
  const timeline = placed.map(({ id, kind, place, unit }) => {
    return `#${id}(${kind}, ${formatTime(unit.ms, video.decimals)}, ${unit.crop ? `ROI:${formatBox(unit.crop)}, ` : ''}${place})`
  })
  const fields = [`Packet #${packetId}`, deterministic && 'Mode: DETERMINISTIC', anchorId && `Anchor: #${anchorId}`, timeline.join(' → ')]
  const units = placed.map(slot => {
    const { id, kind, place, box, unit } = slot
    const shown = pictureBox(slot)
    const source = toPixels(unit.crop ?? WHOLE, video)
    return {
      id,
      kind,
      ptsMs: unit.ms,
      event: unit.event,
      place,
      tokenGridBox: [box.y, box.x, box.y + box.h, box.x + box.w].map(pixels => pixels / GRID),
      canvasBox: [shown.x, shown.y, shown.x + shown.w, shown.y + shown.h],
      sourceBox: [source.x, source.y, source.w, source.h],
    }
  })
  const hint = `[${fields.filter(Boolean).join(' | ')}]`
  return { packetId, form: layout.form, ...layout.size, tokens: imageTokens(layout.size), anchorId, hint, units }
}

export async function renderPacket(packet: Packet, style: Style): Promise<{ png: Uint8Array; record: PacketRecord }> {
  const raster = createRaster(packet.layout.size)
  for (const slot of packet.placed) drawUnit(raster, slot, style)
  const record = recordOf(packet, style.video)
  const half = isStrip(record.form) ? cutOut(raster, RIGHT_HALF) : undefined
  const png = await encodePng(raster, style.maxImageBytes)
  const anchor = half ? await encodePng(half) : record.anchorId === undefined ? undefined : png
  return { png, record: { ...record, canvasSha256: sha256(png), anchorSha256: anchor && sha256(anchor) } }
}

/** The F unit of a strip that was sent earlier, with the bytes that its `anchorSha256` promised. */
export function anchorOfStrip(png: Uint8Array): Promise<Uint8Array> {
  return encodePng(cutOut(decodePng(png), RIGHT_HALF))
}

function drawUnit(raster: Raster, slot: Placed, { video, badges }: Style): void {
  const { id, kind, box, unit } = slot
  const { x, y } = pictureBox(slot)
  const picture = resample(unit.picture, fullSize(slot))
  drawPicture(raster, kind === 'P' ? halve(picture) : planesOf(picture), x, y, video.colour)
  drawSeparator(raster, box)
  const corner = { x: box.x + BORDER, y: box.y + BORDER, maxWidth: box.w - 2 * BORDER }
  if (badges) drawBadge(raster, `#${id} ${formatTime(unit.ms, video.decimals)}`, corner, BADGE_SCALE[kind])
}

/** A P unit is its F picture, halved. */
function fullSize({ unit, room }: Placed): Size {
  return fit(unit.picture, room)
}

/** Centred, and lower where the badge needs the room. */
function pictureBox(slot: Placed): Box {
  const { kind, box } = slot
  const full = fullSize(slot)
  const { width, height } = kind === 'P' ? { width: full.width / 2, height: full.height / 2 } : full
  const top = Math.max(BORDER + badgeHeight(BADGE_SCALE[kind]), (box.h - height) >> 1)
  return { x: box.x + ((box.w - width) >> 1), y: box.y + top, w: width, h: height }
}
