/** One call, in the host: from its arguments to a job, and from the job's result to the reply. */
import type { Context } from '@deepseek-ai/cordis'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { imageLimits, readImage, savePng, whyNoImages } from '../../core/host/images.ts'
import type { ToolCall, ToolValue } from '../../core/host/tools.ts'
import type { JobRunner, RunOptions } from '../../core/jobs/runner.ts'
import type { ModelStore } from '../../core/models/store.ts'
import { formatCall } from '../../core/reply.ts'
import { budgetFor, isSpent } from '../shared/budget.ts'
import type { VideoConfig } from '../config.ts'
import { locatePrograms } from '../shared/programs.ts'
import { referenceLine, remember, type Sent } from './history.ts'
import type * as Jobs from '../job/index.ts'
import { viewingOf, type Conversation, type Viewing } from './memory.ts'
import { DEFAULT_INTENT, toRequest } from '../shared/request.ts'
import { resend } from './resend.ts'
import { findSource, resolvePath } from './source.ts'
import { videoTool, type VideoArgs } from '../tools.ts'

export interface Dependencies {
  ctx: Context
  config: VideoConfig
  jobs: JobRunner<typeof Jobs>
  models: ModelStore
}

export async function answer(
  dependencies: Dependencies,
  conversation: Conversation,
  args: VideoArgs,
  { agent, cwd, signal, progress }: ToolCall,
): Promise<ToolValue> {
  const { ctx, config, jobs } = dependencies
  const runOptions = { key: conversation.id, conversation: conversation.id, signal, onProgress: progress }
  const file = await findSource(args.video_path, cwd)
  const viewing = viewingOf(conversation, file.key)
  const request = toRequest(args, viewing.intent)
  const isStream = request.action === 'pf_stream'
  const keptSubtitles = request.reset ? undefined : viewing.subtitlesFile
  const subtitlesFile = args.subtitles === undefined ? keptSubtitles : resolvePath(args.subtitles, cwd)
  const source = { ...file, programs: await locatePrograms(config) }
  const refusal = await whyNoImages(ctx, agent, signal)
  const withImages = refusal === undefined

  const allowance = budgetFor(request, config, imageLimits(ctx))
  const resent =
    request.attachHistory && withImages
      ? await resend(viewing.history, allowance, sent => anchorOf(dependencies, sent, runOptions))
      : undefined
  if (resent?.images.length && isSpent(resent.budget)) {
    return { text: [`${file.label}: earlier canvases only, which fill this call`, ...resent.lines].join('\n'), images: resent.images }
  }

  const budget = resent?.budget ?? allowance
  const task = { source, request, config, budget, ids: conversation.ids, withImages, subtitlesFile, position: viewing.position }
  const done = await jobs.run('perform', task, runOptions)
  const images: ImageAttachmentRef[] = []
  // The host decodes each image to check it, so saving all at once would hold all of them in memory.
  for (let from = 0; from < done.pngs.length; from += 4) {
    images.push(...(await Promise.all(done.pngs.slice(from, from + 4).map(png => savePng(ctx, png, 'video-canvas.png')))))
    signal.throwIfAborted()
  }

  const next = typeof done.next === 'object' ? { video_path: request.videoPath, ...done.next } : undefined
  const lines = [
    `${file.label}: ${done.summary}`,
    !withImages && done.span && `No images are attached: ${refusal}.${isStream ? ' The cursor has not moved.' : ''}`,
    ...(resent?.lines ?? []),
    ...done.lines,
    ...(isStream && withImages && !resent ? referenceLine(viewing.history) : []),
    done.next === 'end' && 'End of video.',
    next && `next: ${formatCall(videoTool.name, next)}`,
  ]

  // Nothing is kept until the images are stored, so a call that fails or is cancelled can simply be made again.
  viewing.subtitlesFile = subtitlesFile
  if (isStream || request.reset) viewing.intent = isStream ? request.intent : DEFAULT_INTENT
  if (withImages) {
    conversation.ids = done.ids
    keepDelivered(config, viewing, { ...done, images })
  }
  return { ...done.value, ...(next && { next }), text: lines.filter(Boolean).join('\n'), images: [...(resent?.images ?? []), ...images] }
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
