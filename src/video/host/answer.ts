/** One call, in the host: from its arguments to a job, and from the job's result to the reply. */
import type { Context } from '@deepseek-ai/cordis'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { messageOf } from '../../core/errors.ts'
import { imageLimits, readImage, savePng, whyNoImages } from '../../core/host/images.ts'
import type { ToolCall, ToolValue } from '../../core/host/tools.ts'
import type { JobRunner, RunOptions } from '../../core/jobs/runner.ts'
import { SCREEN_TEXT_MODEL } from '../../core/models/catalog/screen-text.ts'
import { findModel, type ModelStore } from '../../core/models/store.ts'
import { formatCall } from '../../core/reply.ts'
import { budgetFor, isSpent } from '../shared/budget.ts'
import type { VideoConfig } from '../config.ts'
import { locatePrograms } from '../shared/programs.ts'
import { referenceLine, remember, type Sent } from './history.ts'
import type * as Jobs from '../job/index.ts'
import { viewingOf, type Conversation, type Viewing } from './memory.ts'
import type { WordsChoice } from '../shared/choice.ts'
import { firstPage, type Cue } from '../shared/cues.ts'
import { DEFAULT_INTENT, toRequest, type Request } from '../shared/request.ts'
import { TOOL_NAME } from '../shared/tool-name.ts'
import { resend } from './resend.ts'
import { assertMayRead, findSidecars, findSource, resolvePath } from './source.ts'
import type { TranscriptService } from './speech/service.ts'
import { quoteSpeech } from './speech/quote.ts'
import type { VideoArgs } from '../shared/arguments.ts'

const DOWNLOAD_WAIT_MS = 30_000

export interface Dependencies {
  ctx: Context
  config: VideoConfig
  jobs: JobRunner<typeof Jobs>
  models: ModelStore
  transcripts: TranscriptService
}

export async function answer(dependencies: Dependencies, conversation: Conversation, args: VideoArgs, call: ToolCall): Promise<ToolValue> {
  const { ctx, config, jobs } = dependencies
  const { agent, cwd, signal, progress } = call
  const runOptions = { key: conversation.id, conversation: conversation.id, signal, onProgress: progress }
  const file = await findSource(ctx, args, call)
  const viewing = viewingOf(conversation, file.key)
  const asked = toRequest(args, viewing.intent)
  const source = { ...file, programs: await locatePrograms(config) }
  // A sound file has nothing to stream, so its default action is the transcript.
  const streamsByDefault = asked.action === 'pf_stream' && !args.action && !args.intent?.action
  const isSoundFile = streamsByDefault && !(await jobs.run('hasPicture', source, runOptions))
  const request = isSoundFile ? toRequest({ ...args, action: 'transcript' }) : asked
  const isStream = request.action === 'pf_stream'
  const choice = choiceOf(args.subtitles && resolvePath(args.subtitles, cwd), request, viewing.words)
  if (choice.file) await assertMayRead(ctx, choice.file, signal)
  const words = { choice, sidecars: await findSidecars(ctx, file.file, signal) }
  const refusal = await whyNoImages(ctx, agent, signal)
  const withImages = refusal === undefined

  const allowance = budgetFor(request, config, imageLimits(ctx, agent))
  const resent =
    request.attachHistory && withImages
      ? await resend(viewing.history, allowance, sent => anchorOf(dependencies, sent, runOptions))
      : undefined
  if (resent?.images.length && isSpent(resent.budget)) {
    return { text: [`${file.label}: earlier canvases only, which fill this call`, ...resent.lines].join('\n'), images: resent.images }
  }

  const budget = resent?.budget ?? allowance
  const task = { source, request, config, budget, ids: conversation.ids, withImages, words, position: viewing.position }
  const speech = request.action === 'transcript' ? await speechFor(dependencies, task, call, runOptions) : undefined
  const done = await perform(dependencies, { ...task, speech }, call, runOptions)
  const { sound, span } = done
  const [images, quoted] = await Promise.all([
    saveImages(ctx, done.pngs, signal),
    sound && span && quoteSpeech(dependencies, { sound, window: span, language: choice.language }, call, withImages),
  ])

  const next = typeof done.next === 'object' ? { video_path: request.videoPath, ...done.next } : undefined
  const noImages = !withImages && span ? [`No images are attached: ${refusal}.`] : []
  const lines = [
    `${file.label}: ${done.summary}`,
    ...noImages,
    ...(resent?.lines ?? []),
    ...done.lines,
    ...(quoted?.lines ?? []),
    ...(isStream && withImages && !resent ? referenceLine(viewing.history) : []),
    done.next === 'end' && 'End of video.',
    next && `next: ${formatCall(TOOL_NAME, next)}`,
  ]

  // Nothing is kept until the images are stored, so a call that fails or is cancelled can simply be made again.
  viewing.words = choice
  if (isStream || request.reset) viewing.intent = isStream ? request.intent : DEFAULT_INTENT
  if (withImages) {
    conversation.ids = done.ids
    keepDelivered(config, viewing, { ...done, images })
  }
  const earlier = resent?.images ?? []
  const pictures = [...earlier.map(() => ({ timesMs: [] })), ...done.card.pictures]
  const warnings = [...noImages, ...(done.card.warnings ?? []), ...(quoted?.warnings ?? [])]
  const card = { ...done.card, pictures, warnings, ...(quoted && { speech: quoted.cues }) }
  return { ...done.value, ...(next && { next }), text: lines.filter(Boolean).join('\n'), images: [...earlier, ...images], card }
}

/** Only a job can tell whether it needs the model that reads screens, so that is fetched when one says so. */
async function perform(
  { jobs, models }: Dependencies,
  task: Omit<Jobs.Task, 'screenTextModel'>,
  { signal, progress }: ToolCall,
  runOptions: RunOptions,
): Promise<Jobs.Performed> {
  const { request, withImages } = task
  const mayRead = request.action === 'screen_text' || request.searchesScreen || !withImages
  const paths = mayRead ? await findModel(SCREEN_TEXT_MODEL) : undefined
  const done = await jobs.run('perform', { ...task, screenTextModel: paths ? { paths } : { absent: true } }, runOptions)
  if (!done.lacksModel) return done

  const fetching = models.ensure(SCREEN_TEXT_MODEL, { signal, waitMs: DOWNLOAD_WAIT_MS, onProgress: progress })
  const screenTextModel = await fetching.catch((error: unknown) => {
    // The other actions have a part of their answer without it.
    if (signal.aborted || request.action === 'screen_text') throw error
    return { failure: messageOf(error) }
  })
  return jobs.run('perform', { ...task, screenTextModel }, runOptions)
}

/** A call that picks a source of words replaces the one that was kept for the video. */
function choiceOf(file: string | undefined, { track, language, reset }: Request, kept: WordsChoice): WordsChoice {
  const isGiven = file !== undefined || track !== undefined || language !== undefined
  return isGiven || reset ? { file, track, language } : kept
}

/** The speech of the request's window, unless there are subtitles or no sound. */
async function speechFor(
  { config, jobs, transcripts }: Dependencies,
  { source, words, request }: Pick<Jobs.Task, 'source' | 'words' | 'request'>,
  call: ToolCall,
  runOptions: RunOptions,
): Promise<Jobs.Task['speech']> {
  const sound = config.speechModel === 'off' ? undefined : await jobs.run('findSound', { source, words }, runOptions)
  const { window = { startMs: 0, endMs: Infinity }, query, offset } = request
  const fillsPage = (cues: Cue[]) => query === undefined && offset + firstPage(cues.slice(offset)).length < cues.length
  if (!sound) return undefined
  return transcripts.transcribe({ sound, window, language: words.choice.language }, call, fillsPage).catch((error: unknown) => {
    // The screen can still be searched.
    if (call.signal.aborted || !request.searchesScreen) throw error
    return { failure: messageOf(error) }
  })
}

async function saveImages(ctx: Context, pngs: readonly Uint8Array[], signal: AbortSignal): Promise<ImageAttachmentRef[]> {
  const images: ImageAttachmentRef[] = []
  // The host decodes each image to check it, so saving all at once would hold all of them in memory.
  for (let from = 0; from < pngs.length; from += 4) {
    images.push(...(await Promise.all(pngs.slice(from, from + 4).map(png => savePng(ctx, png, 'video-canvas.png')))))
    signal.throwIfAborted()
  }
  return images
}

function keepDelivered(config: VideoConfig, viewing: Viewing, done: Jobs.Performed & { images: ImageAttachmentRef[] }): void {
  for (const [index, record] of (done.value.packets ?? []).entries()) {
    const image = done.images[index]
    if (image) viewing.history = remember(viewing.history, { record, image }, config)
  }
  viewing.position = done.position
}

async function anchorOf(
  { ctx, jobs }: Dependencies,
  { image }: Sent,
  options: RunOptions & { signal: AbortSignal },
): Promise<ImageAttachmentRef> {
  const png = await jobs.run('anchorOfStrip', await readImage(ctx, image, options.signal), options)
  return savePng(ctx, png, 'video-anchor.png')
}
