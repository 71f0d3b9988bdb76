/** One call, on the host's thread: from its arguments to the worker, and from the worker's result to the reply. */
import type { Context } from '@deepseek-ai/cordis'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { imageLimits, readImage, savePng, whyNoImages } from '../../core/host/images.ts'
import type { ToolCall, ToolValue } from '../../core/host/tools.ts'
import { formatCall } from '../../core/reply.ts'
import { budgetFor, isSpent } from '../shared/budget.ts'
import type { VideoConfig } from '../config.ts'
import { locatePrograms } from '../shared/programs.ts'
import { referenceLine, remember, type Sent } from './history.ts'
import type { Performed, Task } from '../job/index.ts'
import { viewingOf, type Conversation, type Memory, type Viewing } from './memory.ts'
import { DEFAULT_INTENT, toRequest, type Request } from '../shared/request.ts'
import { resend } from './resend.ts'
import { findSource, resolvePath } from './source.ts'
import { videoTool, type VideoArgs } from '../tools.ts'

export interface Means {
  ctx: Context
  config: VideoConfig
  memory: Memory
  perform(task: Task, signal: AbortSignal): Promise<Performed>
  anchorOfStrip(png: Uint8Array, signal: AbortSignal): Promise<Uint8Array>
}

export async function answer(
  means: Means,
  conversation: Conversation,
  args: VideoArgs,
  { agent, cwd, signal }: ToolCall,
): Promise<ToolValue> {
  const { ctx, config, memory } = means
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
    request.attachHistory && withImages ? await resend(viewing.history, allowance, sent => anchorOf(means, sent, signal)) : undefined
  if (resent?.images.length && isSpent(resent.budget)) {
    return { text: [`${file.label}: earlier canvases only, which fill this call`, ...resent.lines].join('\n'), images: resent.images }
  }

  const progress = { cursor: viewing.cursor, paused: isStream ? memory.paused.get(viewing) : undefined }
  const budget = resent?.budget ?? allowance
  const done = await means.perform({ source, request, config, budget, ids: conversation.ids, withImages, subtitlesFile, progress }, signal)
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
    keepDelivered(means, viewing, request, { ...done, images })
  }
  return { ...done.value, ...(next && { next }), text: lines.filter(Boolean).join('\n'), images: [...(resent?.images ?? []), ...images] }
}

function keepDelivered(
  { config, memory }: Means,
  viewing: Viewing,
  { action }: Request,
  done: Performed & { images: ImageAttachmentRef[] },
): void {
  for (const [index, record] of (done.value.packets ?? []).entries()) {
    const image = done.images[index]
    if (image) viewing.history = remember(viewing.history, { record, image }, config)
  }
  if (action !== 'pf_stream') return
  const { cursor, paused } = done.progress
  viewing.cursor = cursor
  if (paused) memory.paused.set(viewing, paused, paused.bytes)
  else memory.paused.delete(viewing)
}

async function anchorOf(means: Means, { image }: Sent, signal: AbortSignal): Promise<ImageAttachmentRef> {
  const png = await means.anchorOfStrip(await readImage(means.ctx, image, signal), signal)
  return savePng(means.ctx, png, 'video-anchor.png')
}
