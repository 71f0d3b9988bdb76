/** What a job's process can be asked to do. */
export { describeMap, listPages, reviewDraft } from './draft/checks.ts'
export { survey } from './draft/survey.ts'
export { findPointer } from './read/pointer.ts'
export { read } from './read/read.ts'
export { adopt } from './upkeep/adopt.ts'
export { check, countProblems } from './upkeep/check.ts'
export { init } from './upkeep/init.ts'
export { regen } from './upkeep/regen.ts'
