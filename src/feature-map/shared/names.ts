/** The names that replies point at. They are apart from `tools.ts` so that neither boot nor a job loads zod for them. */

export const READ_TOOL = 'feature_map'
export const CHECK_TOOL = 'feature_map_check'
export const INIT_TOOL = 'feature_map_init'
export const ADOPT_TOOL = 'feature_map_adopt'
export const REGEN_TOOL = 'feature_map_regen'
export const DRAFT_COMMAND = '/featuremap'

export const DOCUMENT_IDS = ['agents', 'feature-map', 'spec', 'handoff'] as const
