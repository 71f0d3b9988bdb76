/** Narrows parsed JSON, YAML or TOML, where a bad field is passed over. Jobs use this and not zod, whose load would add 75 ms to a first call. */

/** The table at `keys`. Anything else is an empty table. */
export function tableAt(value: unknown, ...keys: string[]): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return {}
  const table = value as Record<string, unknown>
  const [key, ...rest] = keys
  return key === undefined ? table : tableAt(table[key], ...rest)
}

/** Anything but a list is an empty one. */
export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : []
}

/** The strings in a value that is one string or a list. */
export function stringsOf(value: unknown): string[] {
  return [value].flat().filter(item => typeof item === 'string')
}

export function stringOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined
}

/** Also of a string of digits, as some programs print their numbers. */
export function numberOf(value: unknown): number | undefined {
  const number = typeof value === 'string' ? Number.parseFloat(value) : value
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined
}
