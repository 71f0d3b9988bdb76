export { expandBraces, globToRegExp } from './project/glob.ts'
