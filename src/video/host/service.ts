/** The row once it is in use: its job processes, its downloads, its memory, and their end. */
import type { Context } from '@deepseek-ai/cordis'
import type { Note } from '../../core/display/notes.ts'
import type { StatusRequest } from '../../core/host/registry.ts'
import type { ToolCall, ToolValue } from '../../core/host/tools.ts'
import { createJobRunner, type JobRunner } from '../../core/jobs/runner.ts'
import { createModelStore } from '../../core/models/store.ts'
import type * as Jobs from '../job/index.ts'
import type { VideoConfig } from '../config.ts'
import type * as SpeechJobs from '../job/speech/index.ts'
import { answer } from './answer.ts'
import { conversationOf, createConversations } from './memory.ts'
import { createTranscriptService } from './speech/service.ts'
import type { VideoArgs } from '../shared/arguments.ts'

/** A small young generation frees each step's tensors early, which keeps the memory flat. */
const SPEECH_V8_FLAGS = ['--max-semi-space-size=2']
/** The speech library can abort its process, and its models are large, so it has processes of its own. */
const SPEECH_LIMITS = { name: 'Speech to text', memoryMb: 3072, timeoutMs: 10 * 60_000, v8Flags: SPEECH_V8_FLAGS }

export interface VideoService {
  run(args: VideoArgs, call: ToolCall): Promise<ToolValue>
  status(request: StatusRequest): Promise<Note[]>
  close(): Promise<void>
}

export function createService(ctx: Context, config: VideoConfig, jobs: JobRunner<typeof Jobs>): VideoService {
  const models = createModelStore({ mayDownload: config.downloadModels })
  const speechJobs = createJobRunner<typeof SpeechJobs>(new URL('../job/speech/index', import.meta.url), SPEECH_LIMITS)
  const speech = { ctx, config, speechJobs, models }
  const dependencies = { ctx, config, jobs, models, transcripts: createTranscriptService(speech) }
  const conversations = createConversations()

  return {
    async run(args, call) {
      const conversation = conversationOf(conversations, call.agent?.session.id ?? '')
      return conversation.inTurn(() => answer(dependencies, conversation, args, call), call.signal)
    },

    status: async request => (await import('./status.ts')).videoStatus(speech, request),

    async close() {
      await Promise.all([speechJobs.close(), models.close()])
    },
  }
}
