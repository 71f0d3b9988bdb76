export { profileOf } from '../host/profile.ts'
