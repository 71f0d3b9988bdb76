import type Schema from '@deepseek-ai/schemastery'
import { suggestName } from '../nearest.ts'

type Shape = Pick<Schema, 'dict'>

/** A schemastery object, which the host calls with a row's config. */
export type ConfigSchema<Config> = Shape & ((input: never) => Config)

/** Schemastery checks types but lets unknown fields through, where a misspelling would silently do nothing. */
export function rejectUnknownFields(rowId: string, schema: Shape, config: unknown, prefix = ''): void {
  if (!schema.dict || typeof config !== 'object' || config === null) return
  const fields = new Map<string, Shape>(Object.entries(schema.dict))
  for (const [name, value] of Object.entries(config)) {
    const field = fields.get(name)
    if (!field) throw new Error(`${rowId}: unknown config field "${prefix}${name}". ${suggestName(name, [...fields.keys()])}`)
    rejectUnknownFields(rowId, field, value, `${prefix}${name}.`)
  }
}
