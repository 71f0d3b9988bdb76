/** One zod schema gives a tool its argument type, its validation and the JSON Schema that the model sees. */
import * as z from 'zod'
import { suggestName } from './nearest.ts'
import { oneLine } from './reply.ts'

const MAX_PROBLEMS = 4

/** Give `args` as a `z.strictObject`. A field with `.meta({ hidden: true })` is accepted but costs no context. */
export interface ToolSpec<Args extends z.ZodType = z.ZodType> {
  name: string
  description: string
  args: Args
}

type JsonSchema = z.core.JSONSchema.JSONSchema
type Subschema = JsonSchema | boolean | undefined

export function toJsonSchema(args: z.ZodType): JsonSchema {
  return z.toJSONSchema(args, { io: 'input' })
}

/** The advertised schema, in the subset that the host accepts. Bounds are still enforced; a description states those that matter. */
export function toParameters(args: z.ZodType): JsonSchema {
  return toHostSubset(toJsonSchema(args))
}

function toHostSubset(schema: Subschema): JsonSchema {
  if (typeof schema !== 'object') return {}
  const { type, description, properties, required, items, enum: choices, const: constant } = schema
  const branches = schema.anyOf ?? schema.oneOf ?? (Array.isArray(type) ? type.map(one => ({ type: one })) : undefined)
  const advertised = Object.entries(properties ?? {}).filter(([, field]) => !isHidden(field))
  return {
    ...(branches ? { oneOf: branches.map(toHostSubset) } : type && { type }),
    ...(description && { description }),
    ...(choices && { enum: choices }),
    ...(constant !== undefined && { const: constant }),
    ...(properties && { properties: Object.fromEntries(advertised.map(([name, field]) => [name, toHostSubset(field)])) }),
    ...(required?.length && { required }),
    ...(items && !Array.isArray(items) && { items: toHostSubset(items) }),
  }
}

function isHidden(schema: Subschema): boolean {
  return typeof schema === 'object' && schema.hidden === true
}

/** The host passes a model's arguments on unchecked. The error names each bad argument and what would do. */
export function parseArguments<Args extends z.ZodType>(spec: ToolSpec<Args>, input: unknown): z.output<Args> {
  const result = spec.args.safeParse(withoutNulls(input ?? {}), { reportInput: true })
  if (result.success) return result.data
  const problems = result.error.issues.slice(0, MAX_PROBLEMS).map(issue => describeIssue(issue, spec.args))
  throw new Error(`Invalid arguments for ${spec.name}. ${problems.join(' ')}`)
}

/** Models often write `null` for an argument that they mean to omit. */
function withoutNulls(value: unknown, depth = 2): unknown {
  if (depth < 0 || typeof value !== 'object' || value === null || Array.isArray(value)) return value
  const given = Object.entries(value).filter(([, field]) => field !== null)
  return Object.fromEntries(given.map(([name, field]) => [name, withoutNulls(field, depth - 1)]))
}

function describeIssue(issue: z.core.$ZodIssue, args: z.ZodType): string {
  const where = issue.path.join('.') || 'arguments'
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys
    return `"${oneLine([...issue.path, key].join('.'), 80)}" is not an argument. ${suggestName(key, fieldNames(args, issue.path))}`
  }
  if (issue.code !== 'custom' && issue.input === undefined) return `${where} is required.`
  return `${where}: ${oneLine(describeUnion(issue) ?? issue.message, 300).replace(/\.$/, '')}.`
}

/** For a value that fits no branch of a union, zod says only "Invalid input". */
function describeUnion(issue: z.core.$ZodIssue): string | undefined {
  if (issue.code !== 'invalid_union' || issue.message !== 'Invalid input') return undefined
  const wanted = issue.errors.flat().map(branch => (branch.code === 'invalid_type' ? branch.expected : branch.message))
  return `expected ${[...new Set(wanted)].join(' or ')}`
}

function fieldNames(args: z.ZodType, path: readonly PropertyKey[]): string[] {
  let schema: Subschema = toJsonSchema(args)
  for (const step of path) schema = typeof schema === 'object' ? schema.properties?.[String(step)] : undefined
  return typeof schema === 'object' ? Object.keys(schema.properties ?? {}) : []
}
