/** The row's side on the host's thread: what each conversation has seen, and a call's way to the worker and back. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { messageOf } from '../core/errors.ts'
import { imageLimits, readImage, savePng, whyNoImages } from '../core/host/images.ts'
import type { ToolCall, ToolValue } from '../core/host/tools.ts'
import { createLimiter, type Limiter } from '../core/limit.ts'
import { formatCall } from '../core/reply.ts'
import { createWorker } from '../core/worker.ts'
import type { Cursor, Paused } from './actions/stream.ts'
import { budgetFor, costOf, exceeded, type Budget } from './budget.ts'
import { SQUARE_TOKENS } from './canvas/forms.ts'
import type { Ids, PacketRecord } from './canvas/packet.ts'
import type { VideoConfig } from './config.ts'
import { locatePrograms } from './ffmpeg/locate.ts'
import { NO_HISTORY, referenceLine, remember, type History, type Sent } from './history.ts'
import type { Performed, Task } from './jobs.ts'
import { Lru } from './lru.ts'
import { DEFAULT_INTENT, toRequest, type Intent } from './request.ts'
import { resend, type Resent } from './resend.ts'
import { findSource, resolvePath } from './source.ts'
import { videoTool, type VideoArgs } from './tools.ts'

const CONVERSATIONS = 256
const VIDEOS_PER_CONVERSATION = 16
/** Each holds a few frames. */
const PAUSED_SAMPLERS = 16
const WORKER_IDLE_MS = 60_000
/** Less than this cannot be trusted to hold a canvas. */
const MIN_BYTES = 2 ** 19

/** What one conversation has seen of one video. */
interface Viewing {
  intent: Intent
  cursor: Cursor | undefined
  history: History
  subtitlesFile: string | undefined
}

interface Conversation {
  /** Its calls run one at a time, so that they share no ids and no stretch of video. */
  inTurn: Limiter
  ids: Ids
  viewings: Lru<string, Viewing>
}

export interface VideoService {
  run(args: VideoArgs, call: ToolCall): Promise<ToolValue>
  status(agent: Agent, signal: AbortSignal): Promise<string[]>
  close(): Promise<void>
}

export function createService(ctx: Context, config: VideoConfig): VideoService {
  const worker = createWorker<typeof import('./jobs.ts')>(new URL('./jobs', import.meta.url), WORKER_IDLE_MS)
  const conversations = new Lru<string, Conversation>(CONVERSATIONS)
  const pausedSamplers = new Lru<Viewing, Paused | undefined>(PAUSED_SAMPLERS)
  const inFlight = new Set<Promise<unknown>>()
  let lastTaskId = 0

  function conversationOf(agent: Agent | undefined): Conversation {
    const id = agent?.session.id ?? ''
    const conversation = conversations.get(id) ?? {
      inTurn: createLimiter(1),
      ids: { packet: 0, unit: 0, sheet: 0 },
      viewings: new Lru(VIDEOS_PER_CONVERSATION),
    }
    conversations.set(id, conversation)
    return conversation
  }

  async function perform(task: Omit<Task, 'taskId'>, signal: AbortSignal): Promise<Performed> {
    signal.throwIfAborted()
    const taskId = ++lastTaskId
    const cancel = () => void worker.run('cancel', taskId).catch(() => {})
    signal.addEventListener('abort', cancel)
    try {
      return await worker.run('perform', { ...task, taskId })
    } finally {
      signal.removeEventListener('abort', cancel)
    }
  }

  async function anchorOf({ record, image }: Sent, signal: AbortSignal) {
    const png = await worker.run('anchorOfStrip', await readImage(ctx, image, signal), { signal })
    return savePng(ctx, png, `anchor-${record.anchorId}.png`)
  }

  async function answer(args: VideoArgs, { agent, cwd, signal }: ToolCall, conversation: Conversation): Promise<ToolValue> {
    const file = await findSource(args.video_path, cwd)
    const viewing = conversation.viewings.get(file.key) ?? {
      intent: DEFAULT_INTENT,
      cursor: undefined,
      history: NO_HISTORY,
      subtitlesFile: undefined,
    }
    const request = toRequest(args, viewing.intent)
    const subtitlesFile =
      args.subtitles === undefined ? (request.reset ? undefined : viewing.subtitlesFile) : resolvePath(args.subtitles, cwd)
    const source = { ...file, programs: await locatePrograms(config) }
    const refusal = await whyNoImages(ctx, agent, signal)

    const whole = budgetFor(request, config, imageLimits(ctx))
    const attaching = request.attachHistory && refusal === undefined
    const resent: Resent = attaching
      ? await resend(viewing.history, whole, sent => anchorOf(sent, signal))
      : { lines: [], images: [], budget: whole }
    if (resent.images.length > 0 && isSpent(resent.budget)) {
      return { text: [`${file.label}: earlier canvases, which fill this call`, ...resent.lines].join('\n'), images: resent.images }
    }

    const progress = { cursor: viewing.cursor, paused: request.action === 'pf_stream' ? pausedSamplers.get(viewing) : undefined }
    const task = {
      source,
      request,
      config,
      budget: resent.budget,
      ids: conversation.ids,
      withImages: refusal === undefined,
      subtitlesFile,
      progress,
    }
    const done = await perform(task, signal)
    const images = await Promise.all(done.pngs.map((png, index) => savePng(ctx, png, `video-${index + 1}.png`)))
    signal.throwIfAborted()

    const earlier = request.action === 'pf_stream' && !attaching && refusal === undefined ? referenceLine(viewing.history) : []
    const noImages = refusal !== undefined && done.span ? [`No images are attached: ${refusal}. The stream's cursor has not moved.`] : []
    const ending =
      done.next === 'end'
        ? 'End of video.'
        : done.next && `next: ${formatCall(videoTool.name, { video_path: request.videoPath, ...done.next })}`
    const text = [`${file.label}: ${done.summary}`, ...noImages, ...resent.lines, ...done.lines, ...earlier, ending]
      .filter(Boolean)
      .join('\n')

    // Nothing is kept until the images are stored, so a call that fails or is cancelled can simply be made again.
    conversation.viewings.set(file.key, viewing)
    viewing.subtitlesFile = subtitlesFile
    if (request.action === 'pf_stream' || request.reset) viewing.intent = request.action === 'pf_stream' ? request.intent : DEFAULT_INTENT
    if (refusal === undefined) {
      conversation.ids = done.ids
      for (const [index, record] of ((done.value.packets ?? []) as PacketRecord[]).entries()) {
        const image = images[index]
        if (image) viewing.history = remember(viewing.history, { record, image }, config)
      }
      viewing.cursor = done.progress.cursor
      if (request.action === 'pf_stream') pausedSamplers.set(viewing, done.progress.paused)
    }
    const next = typeof done.next === 'object' ? { next: { video_path: request.videoPath, ...done.next } } : {}
    return { ...done.value, ...next, text, images: [...resent.images, ...images] }
  }

  return {
    async run(args, call) {
      const conversation = conversationOf(call.agent)
      const answering = conversation.inTurn(() => answer(args, call, conversation), call.signal)
      inFlight.add(answering)
      return answering.finally(() => inFlight.delete(answering))
    },

    async status(agent, signal) {
      const found = await locatePrograms(config).then(({ ffmpeg, ffprobe }) => `ffmpeg: ${ffmpeg}; ffprobe: ${ffprobe}`, messageOf)
      const refusal = await whyNoImages(ctx, agent, signal)
      return [found, refusal ? `Text timelines only: ${refusal}. Choose a model that takes images.` : 'This model takes images.']
    },

    async close() {
      // Ending the thread first would orphan its processes.
      await Promise.allSettled(inFlight)
      await worker.close()
    },
  }
}

function isSpent(budget: Budget): boolean {
  return exceeded(budget, costOf(SQUARE_TOKENS, 5, true)) !== undefined || budget.bytes < MIN_BYTES
}
