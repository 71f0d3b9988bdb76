/** Every model that the bundle can fetch. */
import type { Model } from '../model.ts'
import { SCREEN_TEXT_MODEL } from './screen-text.ts'
import { SENSE_VOICE_MODEL, WHISPER_SMALL_MODEL, WHISPER_TINY_MODEL } from './speech.ts'

export const MODELS: readonly Model[] = [SCREEN_TEXT_MODEL, SENSE_VOICE_MODEL, WHISPER_TINY_MODEL, WHISPER_SMALL_MODEL]
