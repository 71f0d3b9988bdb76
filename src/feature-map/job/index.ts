/** What the worker thread can be asked to do. */
export { read } from './read/read.ts'
export { refusal } from './read/refusal.ts'
export { adopt } from './upkeep/adopt.ts'
export { check, status } from './upkeep/check.ts'
export { init } from './upkeep/init.ts'
export { regen } from './upkeep/regen.ts'
