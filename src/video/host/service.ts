/** The row once it is in use: its job processes, its downloads, its memory, and their end. */
import type { Context } from '@deepseek-ai/cordis'
import type { Note } from '../../core/display/notes.ts'
import type { StatusRequest } from '../../core/host/registry.ts'
import type { ToolCall, ToolValue } from '../../core/host/tools.ts'
import { createJobRunner } from '../../core/jobs/runner.ts'
import { createModelStore } from '../../core/models/store.ts'
import type * as Jobs from '../job/index.ts'
import type { VideoConfig } from '../config.ts'
import type * as SpeechJobs from '../job/speech/index.ts'
import { conversationOf, createConversations } from './memory.ts'
import type { Listener } from './speech/listener.ts'
import type { VideoArgs } from '../shared/arguments.ts'

/** Long actions report back well before the deadline, which is for one that hangs. */
const JOB_LIMITS = { name: 'The video tool', memoryMb: 3072, timeoutMs: 10 * 60_000 }
/** The speech library can abort its process, and its models are large, so it has processes of its own. */
const SPEECH_LIMITS = { name: 'Speech to text', memoryMb: 3072, timeoutMs: 10 * 60_000 }

export interface VideoService {
  warmUp(): void
  run(args: VideoArgs, call: ToolCall): Promise<ToolValue>
  status(request: StatusRequest): Promise<Note[]>
  close(): Promise<void>
}

export function createService(ctx: Context, config: VideoConfig): VideoService {
  const jobs = createJobRunner<typeof Jobs>(new URL('../job/index', import.meta.url), JOB_LIMITS)
  const models = createModelStore({ mayDownload: config.downloadModels })
  const speechJobs = createJobRunner<typeof SpeechJobs>(new URL('../job/speech/index', import.meta.url), SPEECH_LIMITS)
  const speech = { ctx, config, speechJobs, models }
  let listener: Listener | undefined
  const conversations = createConversations()

  return {
    warmUp: () => jobs.warmUp(),

    async run(args, call) {
      // These load zod, which `warmUp` must not wait for.
      const [{ answer }, { createListener }] = await Promise.all([import('./answer.ts'), import('./speech/listener.ts')])
      listener ??= createListener(speech)
      const dependencies = { ctx, config, jobs, models, listener }
      const conversation = conversationOf(conversations, call.agent?.session.id ?? '')
      return conversation.inTurn(() => answer(dependencies, conversation, args, call), call.signal)
    },

    status: async request => (await import('./status.ts')).videoStatus(speech, request),

    async close() {
      await Promise.all([jobs.close(), speechJobs.close(), models.close()])
    },
  }
}
