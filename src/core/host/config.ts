/** A row's config, checked with errors that never quote a value: any misplaced one may be a key. */
import type Schema from '@deepseek-ai/schemastery'
import { suggestName } from '../nearest.ts'

type Shape = Pick<Schema, 'dict'>

type Validated<Config> = { value: Config; issues?: undefined } | { issues: readonly { message: string }[] }

/** A schemastery object. The host checks a row's config through its Standard Schema interface. */
export type ConfigSchema<Config> = Shape & ((input: never) => Config)

interface StandardSchema<Config> {
  '~standard': { validate(input: unknown): Validated<Config> }
}

/** Schemastery ends a message with the value that it got, which the host would print and log. */
export function omitValuesFromErrors<Config>(schema: ConfigSchema<Config>): ConfigSchema<Config> {
  const standard = (schema as unknown as StandardSchema<Config>)['~standard']
  function validate(input: unknown): Validated<Config> {
    const result = standard.validate(input)
    return result.issues
      ? { issues: result.issues.map(issue => ({ ...issue, message: issue.message.replace(/ but got .*/s, '') })) }
      : result
  }
  return Object.defineProperty(schema, '~standard', { value: { ...standard, validate }, configurable: true })
}

/** `input` with its defaults filled in. */
export function parseConfig<Config>(schema: ConfigSchema<Config>, input: unknown): Config {
  const result = (schema as unknown as StandardSchema<Config>)['~standard'].validate(structuredClone(input))
  if (result.issues) throw new Error(result.issues.map(issue => issue.message.replace(/^\$\./, '')).join('; '))
  return result.value
}

/** Schemastery checks types but lets unknown fields through, where a misspelling would silently do nothing. */
export function rejectUnknownFields(rowId: string, schema: Shape, config: unknown, prefix = ''): void {
  if (!schema.dict || typeof config !== 'object' || config === null) return
  const fields = new Map<string, Shape>(Object.entries(schema.dict))
  for (const [name, value] of Object.entries(config)) {
    const field = fields.get(name)
    if (!field) throw new Error(`${rowId}: unknown config field "${prefix}${firstWord(name)}". ${suggestName(name, [...fields.keys()])}`)
    rejectUnknownFields(rowId, field, value, `${prefix}${name}.`)
  }
}

/** YAML reads `{ apiKey:secret }`, with no space, as one field name. */
function firstWord(name: string): string {
  return name.replace(/\W.*/s, '…')
}
