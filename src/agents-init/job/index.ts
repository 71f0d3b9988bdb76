/** The row's work on whole projects. Each job lists the project afresh, as the child is changing it. */
export { checkProject, reviewChanges } from './check-project.ts'
export { facts } from './facts/facts.ts'
export { listInstructionFiles } from './find-instruction-files.ts'
export { inspectFile } from './inspect-file.ts'
