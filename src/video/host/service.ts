/** The row once it is in use: its worker thread, its memory, and their end. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { messageOf } from '../../core/errors.ts'
import { whyNoImages } from '../../core/host/images.ts'
import type { ToolCall, ToolValue } from '../../core/host/tools.ts'
import { createWorker } from '../../core/worker.ts'
import { answer, type Means } from './answer.ts'
import type { VideoConfig } from '../config.ts'
import { locatePrograms } from '../shared/programs.ts'
import { Memory } from './memory.ts'
import type { VideoArgs } from '../tools.ts'

export interface VideoService {
  run(args: VideoArgs, call: ToolCall): Promise<ToolValue>
  status(agent: Agent, signal: AbortSignal): Promise<string[]>
  close(): Promise<void>
}

export function createService(ctx: Context, config: VideoConfig): VideoService {
  const worker = createWorker<typeof import('../job/index.ts')>(new URL('../job/index', import.meta.url))
  const inFlight = new Set<Promise<unknown>>()
  let lastTaskId = 0

  const means: Means = {
    ctx,
    config,
    memory: new Memory(),
    anchorOfStrip: (png, signal) => worker.run('anchorOfStrip', png, { signal }),
    async perform(task, signal) {
      signal.throwIfAborted()
      const taskId = ++lastTaskId
      // If the thread has gone, the task fails by itself.
      const cancel = () => void worker.run('cancel', taskId).catch(() => {})
      signal.addEventListener('abort', cancel)
      return worker.run('perform', { taskId, task }).finally(() => signal.removeEventListener('abort', cancel))
    },
  }

  return {
    run(args, call) {
      const conversation = means.memory.conversation(call.agent?.session.id ?? '')
      const answering = conversation.inTurn(() => answer(means, conversation, args, call), call.signal)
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
