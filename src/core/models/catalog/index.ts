/** Every model that the bundle can fetch. */
import type { Model } from '../model.ts'
import { SCREEN_TEXT_MODEL } from './screen-text.ts'

export const MODELS: readonly Model[] = [SCREEN_TEXT_MODEL]
