export { upFrom } from './project/paths.ts'
