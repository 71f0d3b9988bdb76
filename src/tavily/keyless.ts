import type { Secret } from '../core/host/credentials.ts'

/** Takes the place of a key in keyless mode. */
export const KEYLESS: Secret = { value: '', origin: 'keyless mode' }

export function accessHeader(key: Secret): Record<string, string> {
  return key === KEYLESS ? { 'x-tavily-access-mode': 'keyless' } : { authorization: `Bearer ${key.value}` }
}
