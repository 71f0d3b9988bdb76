/** What a job's process can be asked to do. Only reads load at once, since a first read and the guard must be quick. */
import type { JobContext } from '../../core/jobs/runner.ts'

export { findSuggestion } from './read/suggest.ts'
export { read } from './read/read.ts'

export const check = lazily(async () => (await import('./upkeep/check.ts')).check)
export const countProblems = lazily(async () => (await import('./upkeep/check.ts')).countProblems)
export const init = lazily(async () => (await import('./upkeep/init.ts')).init)
export const adopt = lazily(async () => (await import('./upkeep/adopt.ts')).adopt)
export const regen = lazily(async () => (await import('./upkeep/regen.ts')).regen)
export const survey = lazily(async () => (await import('./draft/survey.ts')).survey)
export const describeMap = lazily(async () => (await import('./draft/checks.ts')).describeMap)
export const listPages = lazily(async () => (await import('./draft/checks.ts')).listPages)
export const reviewDraft = lazily(async () => (await import('./draft/checks.ts')).reviewDraft)

function lazily<Input, Output>(load: () => Promise<(input: Input, context: JobContext) => Promise<Output>>) {
  return async (input: Input, context: JobContext) => (await load())(input, context)
}
