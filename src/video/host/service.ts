/** The row once it is in use: its job processes, its downloads, its memory, and their end. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { messageOf } from '../../core/errors.ts'
import { whyNoImages } from '../../core/host/images.ts'
import type { ToolCall, ToolValue } from '../../core/host/tools.ts'
import { createJobRunner } from '../../core/jobs/runner.ts'
import { createModelStore } from '../../core/models/store.ts'
import type * as Jobs from '../job/index.ts'
import { answer } from './answer.ts'
import type { VideoConfig } from '../config.ts'
import { locatePrograms } from '../shared/programs.ts'
import { conversationOf, createConversations } from './memory.ts'
import type { VideoArgs } from '../tools.ts'

/** Long actions report back well before the deadline, which is for one that hangs. */
const JOB_LIMITS = { name: 'The video tool', memoryMb: 3072, timeoutMs: 10 * 60_000 }

export interface VideoService {
  run(args: VideoArgs, call: ToolCall): Promise<ToolValue>
  status(agent: Agent, signal: AbortSignal): Promise<string[]>
  close(): Promise<void>
}

export function createService(ctx: Context, config: VideoConfig): VideoService {
  const jobs = createJobRunner<typeof Jobs>(new URL('../job/index', import.meta.url), JOB_LIMITS)
  const models = createModelStore({ mayDownload: config.downloadModels })
  const conversations = createConversations()

  return {
    run(args, call) {
      const conversation = conversationOf(conversations, call.agent?.session.id ?? '')
      return conversation.inTurn(() => answer({ ctx, config, jobs, models }, conversation, args, call), call.signal)
    },

    async status(agent, signal) {
      const found = await locatePrograms(config).then(({ ffmpeg, ffprobe }) => `ffmpeg: ${ffmpeg}; ffprobe: ${ffprobe}`, messageOf)
      const refusal = await whyNoImages(ctx, agent, signal)
      return [found, refusal ? `Text timelines only: ${refusal}. Choose a model that takes images.` : 'This model takes images.']
    },

    async close() {
      await Promise.all([jobs.close(), models.close()])
    },
  }
}
