/** The `overview` action: a whole video, or window, on contact sheets in one call. */
import { plural } from '../../../core/reply.ts'
import { costOf } from '../../shared/budget.ts'
import { formatBox } from '../canvas/packet.ts'
import { sha256 } from '../canvas/raster.ts'
import { resample } from '../canvas/resample.ts'
import { capacityOf, cellBox, cellFor, cellPicture, planSheets, renderSheet, type SheetLayout } from '../canvas/sheet.ts'
import type { Frame } from '../ffmpeg/decode.ts'
import { extract } from '../ffmpeg/extract.ts'
import { listFrames } from '../ffmpeg/frame-list.ts'
import { clamp, sizeOf, toPixels, WHOLE, type Size } from '../../shared/geometry.ts'
import { downsample, novelty, thumbnailOf, withMinimumEdge, type DownsampledFrame } from '../signal/thumbnail.ts'
import type { Choice, Note } from '../signal/choices.ts'
import { baseline } from '../signal/footage/tuning.ts'
import { scan, startScan } from '../signal/scan.ts'
import { blankOf, isScreen } from '../signal/scene.ts'
import { cellComparer, inexactCells } from '../signal/screen/cells.ts'
import { formatSpan, formatTime, spread, type Span } from '../../shared/time.ts'
import { DAMAGE_NOTICE, lateNotice, listLine, styleOf, windowOf, type Job, type Outcome } from './job.ts'
import { chooseMoments, type Moment } from './moments.ts'
import { cutEvents, cutsOf, noteLines } from './notes.ts'
import { skim } from './skim.ts'

const FULL_SCAN_MS = 150_000
const USUAL_CELLS = { least: 6, most: 96 }
/** Keyframes decoded for each cell, so that there is something to choose from. */
const KEYS_PER_CELL = 2
/** Of a range with more frames, only the stretches around evenly spaced times are listed. */
const MAX_LISTED_FRAMES = 500_000
const ESSENTIAL = new Set<Choice['event']>(['first', 'cut', 'jolt', 'screen', 'scroll', 'final'])
/** At a cell's size, noise has been averaged away. */
const CELL_THRESHOLD = 14

const LEGIBLE_REDUCTION = 1.5
const SMALL_TEXT = 'To read small text, use intent {"action":"screen_text"}, or stream the span that matters.'

interface Survey {
  moments: Moment[]
  notes: Note[]
  lines: string[]
  onScreen: boolean
}

export async function overview(job: Job): Promise<Outcome> {
  const { video, request, config, crop } = job
  const span = windowOf(job)
  const lengthMs = span.endMs - span.startMs
  const shape = sizeOf(toPixels(crop ?? WHOLE, video))
  const asked = request.frameCount ?? (request.intervalMs && Math.floor(lengthMs / request.intervalMs) + 1)
  const usual = Math.min(
    config.maxFramesPerCall,
    asked ?? Math.round(clamp(3 * Math.sqrt(lengthMs / 1000), USUAL_CELLS.least, USUAL_CELLS.most)),
  )
  const isFullScan = lengthMs <= FULL_SCAN_MS
  const survey = await (isFullScan ? scanEveryFrame : skimKeyframes)(job, span, withMinimumEdge(cellPicture(shape)), usual)

  const essential = survey.moments.filter(moment => moment.essential).length
  const wanted = asked || !isFullScan ? usual : Math.max(usual, essential + Math.ceil(usual / 3))
  const most = Math.min(survey.moments.length, config.maxFramesPerCall, asked ?? Infinity)
  const layouts = layoutsFor(job, shape, Math.min(wanted, most))
  // The places left on the last sheet are billed anyway.
  const chosen = chooseMoments(
    survey.moments,
    Math.min(
      most,
      layouts.map(capacityOf).reduce((sum, cells) => sum + cells, 0),
    ),
  )
  const sheets = await makeSheets(
    job,
    layouts,
    chosen.map(({ frame }) => frame),
  )

  const leftOut = essential - chosen.filter(moment => moment.essential).length
  const covered = { startMs: span.startMs, endMs: span.endMs < video.lastPtsMs ? span.endMs : video.durationMs }
  const range = `${formatSpan(covered, video.decimals)} of ${formatTime(video.durationMs, video.decimals)}`
  return {
    summary: `overview of ${range}, ${plural(chosen.length, 'moment')}${crop ? `, ROI:${formatBox(crop)}` : ''}`,
    lines: [
      ...sheets.map(({ record }) => record.hint),
      ...noteLines(survey.notes, video.decimals),
      ...lateNotice(job, [request.window?.startMs ?? 0]),
      ...(leftOut > 0 ? [`${leftOut} more shots or screens did not fit. A narrower window shows them.`] : []),
      ...survey.lines,
      ...(job.withImages && survey.onScreen && shape.width > LEGIBLE_REDUCTION * cellPicture(shape).width ? [SMALL_TEXT] : []),
    ],
    span: covered,
    pngs: sheets.flatMap(({ png }) => png ?? []),
    card: { pictures: sheets.map(({ record }) => ({ timesMs: record.cells.map(cell => cell.ptsMs) })), events: cutEvents(survey.notes) },
    value: { sheets: sheets.map(({ record }) => record), everyFrameScanned: isFullScan, cutsMs: cutsOf(survey.notes), notes: survey.notes },
  }
}

function layoutsFor({ budget }: Job, shape: Size, cells: number): SheetLayout[] {
  const { textTokens } = costOf(0, cells, false)
  return planSheets(cellFor(shape), cells, { ...budget, tokens: budget.tokens - textTokens })
}

async function scanEveryFrame(
  { video, request, config, crop, signal, progress }: Job,
  span: Span,
  size: Size,
  cells: number,
): Promise<Survey> {
  const state = startScan()
  const lengthMs = span.endMs - span.startMs
  const moments = new Map<number, Moment>()
  let [frames, screenFrames, lastMs] = [0, 0, -Infinity]

  function add(whole: Frame, essential: boolean): void {
    const frame = { ...size, data: resample(whole, size).data.slice(), ms: whole.ms }
    moments.set(frame.ms, { frame, thumbnail: thumbnailOf(downsample(frame)), essential })
    lastMs = Math.max(lastMs, frame.ms)
  }

  function collect(isOver = false): boolean {
    for (const { frame, event } of state.choices.splice(0)) add(frame, ESSENTIAL.has(event))
    frames++
    screenFrames += Number(state.screen !== undefined)
    progress({ stage: 'watch', done: state.ms - span.startMs, total: lengthMs })
    if (!state.footage) return true
    // Footage in which little happens is still pictured at even steps, and at its end. On a screen those would be repeats.
    const { last, phase } = state.footage
    const isDue = isOver ? last.frame.ms > lastMs : last.frame.ms - lastMs >= lengthMs / cells && last.jump > 0
    if (isDue && phase !== 'SWITCH') add(last.frame, false)
    return true
  }

  const { intent } = request
  const footageTuning = baseline(intent.focus, intent.mode, lengthMs)
  const settings = { intent, crop, maxEdge: config.streamWorkMaxEdge, footageTuning, overviewSize: size }
  const { damaged } = await scan(state, { video, span, settings, proceed: () => collect(), signal })
  collect(true)
  const inOrder = [...moments.values()].sort((a, b) => a.frame.ms - b.frame.ms)
  return {
    moments: inOrder,
    notes: state.notes.filter(note => note.type !== 'thinned'),
    lines: damaged ? [DAMAGE_NOTICE] : [],
    onScreen: screenFrames > frames / 2,
  }
}

async function skimKeyframes({ video, crop, signal, progress }: Job, span: Span, size: Size, cells: number): Promise<Survey> {
  const lengthMs = span.endMs - span.startMs
  const isListed = lengthMs / video.track.frameMs <= MAX_LISTED_FRAMES
  // Each run of ffmpeg reads the file's whole index, so of a file this long no spare frames are decoded.
  const keys = (isListed ? KEYS_PER_CELL : 1) * Math.max(cells, USUAL_CELLS.least)
  const parts = isListed ? [span] : spread(span, keys).map(ms => ({ startMs: ms, endMs: ms }))
  const list = await listFrames(video.track, parts, signal)
  const { wanted, unseen } = skim(list.frames, span, keys)
  const samples: DownsampledFrame[] = []
  const damaged = await extract(video, { list, wanted, view: { crop, size } }, signal, frame => {
    samples.push(downsample(frame))
    progress({ stage: 'watch', done: (lengthMs * samples.length) / wanted.length, total: lengthMs })
  })
  if (samples.length === 0) throw new Error(`No frame of ${video.track.source.label} could be decoded: the file is damaged.`)
  samples.sort((a, b) => a.frame.ms - b.frame.ms)

  const probes = [0.25, 0.5, 0.75].flatMap(share => samples[Math.floor(share * samples.length)] ?? [])
  const onScreen = probes.filter(({ frame }) => isScreen(frame)).length >= 2
  const biggest = unseen.slice(0, 12).sort((a, b) => a.ms - b.ms)
  const lines = [
    ...listLine(
      'Sudden changes not pictured',
      biggest.map(({ ms }) => formatTime(ms, video.decimals)),
      12,
    ),
    ...(damaged || samples.length < 0.9 * wanted.length ? [DAMAGE_NOTICE] : []),
    `Chosen from keyframes, so short events may be missing. With start_time and end_time up to ${FULL_SCAN_MS / 1000}s apart, every frame is scanned.`,
  ]
  return { ...distinctMoments(samples, onScreen), lines, onScreen }
}

/** Leaves out blanks, and pictures the same as the one before, and notes both. */
function distinctMoments(samples: readonly DownsampledFrame[], onScreen: boolean): Pick<Survey, 'moments' | 'notes'> {
  const moments: Moment[] = []
  const notes: Note[] = []
  let kept: DownsampledFrame | undefined
  for (const [index, sample] of samples.entries()) {
    const { frame } = sample
    const isSame =
      kept && index < samples.length - 1 && !inexactCells(kept.frame, frame).some(cellComparer(kept.frame, frame, CELL_THRESHOLD))
    const type = blankOf(sample) ?? (isSame ? 'alike' : undefined)
    const open = notes.at(-1)
    if (!type) moments.push({ frame, thumbnail: thumbnailOf(sample), essential: !kept || onScreen || novelty(kept, sample) > 0.5 })
    else if (open?.type === type && open.endMs === samples[index - 1]?.frame.ms) open.endMs = frame.ms
    else notes.push({ type, startMs: type === 'alike' ? (kept?.frame.ms ?? frame.ms) : frame.ms, endMs: frame.ms })
    if (type !== 'alike') kept = type ? undefined : sample
  }
  return { moments, notes }
}

async function makeSheets(job: Job, layouts: readonly SheetLayout[], frames: readonly Frame[]) {
  const { video, ids, withImages } = job
  const style = styleOf(job)
  const waiting = [...frames]
  // No sheet may be dropped for its bytes, since that would cut off the end of the video.
  const maxImageBytes = Math.min(style.maxImageBytes, (3 * job.budget.bytes) / 4 / layouts.length - 3)
  const making = layouts.map(async layout => {
    const shown = waiting.splice(0, capacityOf(layout))
    const { columns, rows, size, tokens } = layout
    const sheetId = ++ids.sheet
    const hint = `[Sheet #${sheetId} | ${columns}x${rows} | ${shown.map(({ ms }) => formatTime(ms, video.decimals)).join(' ')}]`
    const cells = shown.map(({ ms }, index) => {
      const { x, y, w, h } = cellBox(layout, index)
      return { ptsMs: ms, canvasBox: [x, y, x + w, y + h] }
    })
    const png = withImages ? await renderSheet(layout, shown, { ...style, maxImageBytes }) : undefined
    return { png, record: { sheetId, columns, rows, ...size, tokens, hint, canvasSha256: png && sha256(png), cells } }
  })
  return Promise.all(making)
}
