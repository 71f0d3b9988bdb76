/** Chooses what transcribes a call's sound, and fetches it if the call may. */
import type { Context } from '@deepseek-ai/cordis'
import type { JobRunner, RunOptions } from '../../../core/jobs/runner.ts'
import { SENSE_VOICE_MODEL, WHISPER_SMALL_MODEL, WHISPER_TINY_MODEL } from '../../../core/models/catalog/speech.ts'
import { isRefusal } from '../../../core/models/download.ts'
import { formatMegabytes, modelBytes, type Model, type ModelPaths } from '../../../core/models/model.ts'
import { findModel, type EnsureOptions, type ModelStore } from '../../../core/models/store.ts'
import type { VideoConfig } from '../../config.ts'
import type * as SpeechJobs from '../../job/speech/index.ts'
import { languageName } from '../../shared/language.ts'
import type { Part } from '../../shared/speech.ts'
import { endpointName, transcribeRemotely } from './endpoint.ts'

interface LocalChoice extends Pick<Engine, 'title' | 'speed'> {
  model: Model
  languages: readonly string[]
}

const SENSE_VOICE: LocalChoice = { model: SENSE_VOICE_MODEL, title: 'SenseVoice', speed: 12, languages: ['zh', 'en', 'ja', 'ko', 'yue'] }
/** Whisper has a token for many more languages, of which these sizes saw too little to write them. */
const WHISPER_SMALL: LocalChoice = {
  model: WHISPER_SMALL_MODEL,
  title: 'Whisper small',
  speed: 10,
  languages:
    'ar bg bs ca cs da de el en es fi fr gl he hi hr hu id it ja ko mk ms nl nn no pl pt ro ru sk sv ta th tl tr uk ur vi zh'.split(' '),
}
const WHISPER_TINY: LocalChoice = { model: WHISPER_TINY_MODEL, title: 'Whisper tiny', speed: 25, languages: ['en'] }
const CHOICES: Record<VideoConfig['speechModel'], LocalChoice[]> = {
  auto: [SENSE_VOICE, WHISPER_SMALL],
  'sense-voice': [SENSE_VOICE],
  'whisper-small': [WHISPER_SMALL],
  'whisper-tiny': [WHISPER_TINY],
  off: [],
}
/** Whisper's language codes, where they differ from the standard ones. */
const WHISPER_CODES: Partial<Record<string, string>> = { fil: 'tl', nb: 'no' }
const ENDPOINT_SPEED = 12
const USE_ENDPOINT = 'set speechEndpoint for fieldkit-video to an OpenAI-compatible service that has it'

export interface SpeechDependencies {
  ctx: Context
  config: VideoConfig
  speechJobs: JobRunner<typeof SpeechJobs>
  models: ModelStore
}

export interface Engine {
  /** Part of the key of the transcript cache. */
  id: string
  title: string
  /** Roughly how many times faster than real time it is, on two cores. */
  speed: number
  transcribe(step: SpeechJobs.Step, signal: AbortSignal): Promise<Part>
}

/** One that needs no download, if there is any. */
export async function findEngine(dependencies: SpeechDependencies, language: string | undefined): Promise<Engine | undefined> {
  const { config } = dependencies
  if (config.speechEndpoint && config.speechModel !== 'off') return endpointEngine(dependencies, language)
  for (const choice of choicesFor(config, language)) {
    const [detector, paths] = await Promise.all([findModel(WHISPER_TINY_MODEL), findModel(choice.model)])
    if (detector && paths) return localEngine(dependencies, choice, { detector, paths })
  }
  return undefined
}

/** `pending` says how far the download has got. */
export async function fetchEngine(
  dependencies: SpeechDependencies,
  language: string | undefined,
  options: EnsureOptions,
): Promise<Engine | { pending: string }> {
  const { config, models } = dependencies
  const choices = choicesFor(config, language)
  const [first] = choices
  if (!first) throw new Error(`The speech model lacks ${languageName(language ?? '')}: ${remedyFor(config, language ?? '').advice}.`)

  const fetchChoice = async (choice: LocalChoice) => {
    const recognizer = await models.ensure(choice.model, options)
    if ('pending' in recognizer) return recognizer
    const detector = await models.ensure(WHISPER_TINY_MODEL, options)
    if ('pending' in detector) return detector
    return localEngine(dependencies, choice, { detector: detector.paths, paths: recognizer.paths })
  }
  return fetchChoice(first).catch((error: unknown) => {
    const fallback = choices.find(({ model }) => model === first.model.fallback)
    if (fallback && isRefusal(error)) return fetchChoice(fallback)
    throw error
  })
}

/** How to get words in a language that the engine lacked. `canRetry`: a call that names the language would get them. */
export function remedyFor(config: VideoConfig, language: string): { advice: string; canRetry: boolean } {
  if (!WHISPER_SMALL.languages.includes(modelCode(language))) return { advice: `the user can ${USE_ENDPOINT}`, canRetry: false }
  if (config.speechModel !== 'auto') return { advice: `the user can set speechModel to auto, or ${USE_ENDPOINT}`, canRetry: false }
  const size = formatMegabytes(modelBytes(WHISPER_SMALL_MODEL))
  return { advice: `a call with language "${language}" uses ${WHISPER_SMALL.title}, a download of ${size} the first time`, canRetry: true }
}

function choicesFor({ speechModel }: VideoConfig, language: string | undefined): LocalChoice[] {
  return CHOICES[speechModel].filter(({ languages }) => language === undefined || languages.includes(modelCode(language)))
}

function modelCode(language: string): string {
  return WHISPER_CODES[language] ?? language
}

function localEngine(
  { speechJobs }: SpeechDependencies,
  { model: { name }, title, speed, languages }: LocalChoice,
  { detector, paths }: { detector: SpeechJobs.LocalStep['detector']; paths: ModelPaths<string> },
): Engine {
  const settings = { detector, model: { name, paths } as SpeechJobs.LocalModel, languages }
  return {
    id: name,
    title,
    speed,
    transcribe: (step, signal) => speechJobs.run('transcribe', { ...step, ...settings }, inSharedProcess(name, signal)),
  }
}

function endpointEngine({ ctx, config, speechJobs }: SpeechDependencies, language: string | undefined): Engine {
  return {
    id: JSON.stringify([config.speechEndpoint, config.speechEndpointModel, language]),
    title: endpointName(config),
    speed: ENDPOINT_SPEED,
    async transcribe(step, signal) {
      const upload = await speechJobs.run('readForUpload', step, { signal })
      return transcribeRemotely(upload, { ctx, config, language: language && modelCode(language), signal })
    },
  }
}

/** Steps are short, so all conversations take turns in one process, which holds one copy of the model. */
function inSharedProcess(key: string, signal: AbortSignal): RunOptions {
  return { key, conversation: 'all', signal }
}
