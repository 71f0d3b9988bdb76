/** A packet: one canvas of units, its hint line and its record in the JSON value. */
import type { Picture } from '../ffmpeg/decode.ts'
import type { Video } from '../ffmpeg/probe.ts'
import { fit, grow, roundBox, scaleBox, toPixels, WHOLE, type Box, type Size } from '../../shared/geometry.ts'
import { formatTime } from '../../shared/time.ts'
import { TILE_BADGE_SCALE, tileBadge, tilePicture } from '../../shared/collage.ts'
import { badgeWidth, drawBadge } from './badge.ts'
import { BADGE_SCALE, RIGHT_HALF, type Form, type Kind, type Layout, type Slot } from '../../shared/forms.ts'
import { badgeHeight, BORDER, GRID, imageTokens } from '../../shared/grid.ts'
import { createRaster, cutOut, decodePng, drawPicture, drawSeparator, encodePng, fillBox, sha256, type Raster } from './raster.ts'
import { halve, planesOf, resample } from './resample.ts'

/** The outline is fainter than text, so that a line close to it stays legible. */
const COLLAGE_GREYS = { dark: { ground: 8, outline: 84 }, light: { ground: 236, outline: 184 } }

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
  /** Of the RGB pixels of the F unit's slot. */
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

function labelOf(id: number, ms: number, { decimals }: Video): string {
  return `#${id} ${formatTime(ms, decimals)}`
}

export function tileBadgeWidth(id: number, ms: number, video: Video): number {
  return badgeWidth(labelOf(id, ms, video), TILE_BADGE_SCALE)
}

export function formatBox(box: Box): string {
  const { x, y, w, h } = roundBox(box)
  return `[${x},${y},${w},${h}]`
}

export function recordOf(packet: Packet, style: Style): PacketRecord {
  const { id: packetId, layout, placed } = packet
  const { video } = style
  const isCollage = layout.form === 'COLLAGE'
  const anchorId = isCollage ? undefined : placed.find(({ kind }) => kind === 'F')?.id
  const units = placed.map(slot => {
    const { id, kind, place, box, unit } = slot
    const shown = isCollage ? tilePicture(slot) : pictureBox(slot)
    const source = toPixels(unit.crop ?? WHOLE, video)
    return {
      id,
      kind,
      ptsMs: unit.ms,
      event: unit.event,
      place,
      tokenGridBox: [
        Math.floor(box.y / GRID),
        Math.floor(box.x / GRID),
        Math.ceil((box.y + box.h) / GRID),
        Math.ceil((box.x + box.w) / GRID),
      ],
      canvasBox: [shown.x, shown.y, shown.x + shown.w, shown.y + shown.h],
      sourceBox: [source.x, source.y, source.w, source.h],
    }
  })
  const fields = isCollage ? collageFields(placed, style) : formFields(packet, anchorId, video)
  const hint = `[Packet #${packetId} | ${fields.join(' | ')}]`
  return { packetId, form: layout.form, ...layout.size, tokens: imageTokens(layout.size), anchorId, hint, units }
}

function formFields({ placed, deterministic }: Packet, anchorId: number | undefined, video: Video): string[] {
  const timeline = placed.map(({ id, kind, place, unit }) => {
    return `#${id}(${kind}, ${formatTime(unit.ms, video.decimals)}, ${unit.crop ? `ROI:${formatBox(unit.crop)}, ` : ''}${place})`
  })
  return [...(deterministic ? ['Mode: DETERMINISTIC'] : []), ...(anchorId ? [`Anchor: #${anchorId}`] : []), timeline.join(' → ')]
}

/** A tile's entry can cost more than its pixels, so it is kept short. The tile is found by its badge, or else by its place. */
function collageFields(placed: readonly Placed[], { video, badges }: Style): string[] {
  const timeline = placed.map(({ id, place, unit: { ms, crop } }) => {
    const region = crop && formatBox(roundOutwards(crop)).replaceAll('0.', '.')
    return [`#${id}`, formatTime(ms, video.decimals), region, !badges && `at ${place}`].filter(Boolean).join(' ')
  })
  return ['Screen, crops with [x,y,w,h]', timeline.join(' ')]
}

/** To whole percents, which are shorter, and still take in all of the box. */
function roundOutwards({ x, y, w, h }: Box): Box {
  const [left, top] = [Math.floor(100 * x + 1e-6), Math.floor(100 * y + 1e-6)]
  const [right, bottom] = [Math.ceil(100 * (x + w) - 1e-6), Math.ceil(100 * (y + h) - 1e-6)]
  return scaleBox({ x: left, y: top, w: right - left, h: bottom - top }, 0.01)
}

export async function renderPacket(packet: Packet, style: Style): Promise<{ png: Uint8Array; record: PacketRecord }> {
  const raster = packet.layout.form === 'COLLAGE' ? drawCollage(packet, style) : drawForm(packet, style)
  const record = recordOf(packet, style)
  const anchor = packet.placed.find(({ id }) => id === record.anchorId)
  const anchorSha256 = anchor && sha256(cutOut(raster, anchor.box).rgb)
  const png = await encodePng(raster, style.maxImageBytes)
  return { png, record: { ...record, canvasSha256: sha256(png), anchorSha256 } }
}

function drawForm({ layout, placed }: Packet, style: Style): Raster {
  const raster = createRaster(layout.size)
  for (const slot of placed) drawUnit(raster, slot, style)
  return raster
}

/** The ground is as light or dark as the tiles are, so that their text is what stands out. */
function drawCollage({ layout, placed }: Packet, { video, badges }: Style): Raster {
  const lumas = placed.map(({ unit: { picture } }) => picture.data.subarray(0, picture.width * picture.height))
  const isDark = lumas.reduce((excess, plane) => plane.reduce((sum, luma) => sum + luma - 128, excess), 0) < 0
  const { ground, outline } = COLLAGE_GREYS[isDark ? 'dark' : 'light']
  const raster = createRaster(layout.size, ground)
  for (const slot of placed) {
    const { id, unit } = slot
    const picture = tilePicture(slot)
    fillBox(raster, grow(picture, 1, raster), outline)
    drawPicture(raster, planesOf(resample(unit.picture, slot.room)), picture.x, picture.y, video.colour)
    if (badges) drawBadge(raster, labelOf(id, unit.ms, video), tileBadge(slot), TILE_BADGE_SCALE)
  }
  return raster
}

/** The F unit of a strip that was sent earlier. */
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
  if (badges) drawBadge(raster, labelOf(id, unit.ms, video), corner, BADGE_SCALE[kind])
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
