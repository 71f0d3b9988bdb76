// Fills the argument and config tables of docs/ from the schemas that enforce them. With --check it only reports what differs.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { toJsonSchema } from '../src/core/tool.ts'
import { ROOT } from './setup.mjs'

const ROWS = ['scout', 'agents-init', 'tavily', 'video', 'feature-map']

const code = value => `\`${typeof value === 'string' && value !== '' ? value : JSON.stringify(value)}\``

function table(header, rows) {
  const line = cells => `| ${cells.map(cell => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [header, header.map(() => '---'), ...rows].map(line).join('\n')
}

function range(min, max) {
  const [hasMin, hasMax] = [min, max].map(bound => Math.abs(bound) < Number.MAX_SAFE_INTEGER)
  if (hasMin && hasMax) return `, ${min} to ${max}`
  return hasMin ? `, ${min} or more` : hasMax ? `, up to ${max}` : ''
}

function argumentType(schema) {
  const branches = schema.anyOf ?? schema.oneOf
  if (branches) return [...new Set(branches.map(argumentType))].join(' or ')
  if (schema.enum) return schema.enum.map(code).join(', ')
  if (schema.type === 'array') return schema.items ? `list of ${argumentType(schema.items)}` : 'list'
  if (schema.type === 'object' && !isDescribed(schema)) return code(`{${Object.keys(schema.properties ?? {}).join(', ')}}`)
  return [schema.type].flat().join(' or ') + range(schema.minimum, schema.maximum)
}

function isDescribed(schema) {
  return Object.values(schema.properties ?? {}).some(field => field.description)
}

function argumentRows(schema, prefix = '') {
  // Only a `next:` line ever supplies a hidden `offset`.
  const fields = Object.entries(schema.properties ?? {}).filter(([name, field]) => !(name === 'offset' && field.hidden))
  return fields.flatMap(([name, field]) => {
    const notes = [schema.required?.includes(name) && 'required', field.default !== undefined && `default ${code(field.default)}`]
    const type = [argumentType(field), ...notes.filter(Boolean)].join('; ')
    const row = [code(prefix + name) + (field.hidden ? ' †' : ''), type, field.description ?? '']
    return [row, ...(isDescribed(field) ? argumentRows(field, `${prefix}${name}.`) : [])]
  })
}

function toolReference(spec) {
  const all = argumentRows(toJsonSchema(spec.args))
  // A hidden copy of a nested field is an alias, which the page explains once.
  const isAlias = ([name, , meaning]) => !name.includes('.') && all.some(other => other[0].includes('.') && other[2] === meaning)
  const rows = all.filter(row => !isAlias(row))
  if (rows.length === 0) return 'No arguments.'
  const footnote = rows.some(([name]) => name.endsWith('†')) ? '\n\n† Accepted, but left out of the schema that the model sees.' : ''
  return table(['Argument', 'Type', 'Meaning'], rows) + footnote
}

function configType(schema) {
  if (schema.type === 'union') return schema.list.map(configType).join(', ')
  if (schema.type === 'const') return code(schema.value)
  if (schema.type === 'array') return `list of ${configType(schema.inner)}`
  if (schema.type === 'transform') return configType(schema.inner)
  if (schema.type !== 'number') return schema.type
  return (schema.meta.step === 1 ? 'integer' : 'number') + range(schema.meta.min, schema.meta.max)
}

function configRows(schema, prefix = '') {
  return Object.entries(schema.dict).flatMap(([name, field]) => {
    if (field.dict) return configRows(field, `${prefix}${name}.`)
    const { default: initial, description = '' } = field.meta
    const shown = initial === undefined ? '' : JSON.stringify(initial).length > 120 ? 'built in' : code(initial)
    return [[code(prefix + name), configType(field), shown, description]]
  })
}

async function referenceOf(row) {
  const load = async file => (existsSync(file) ? import(pathToFileURL(file).href) : {})
  const { Config } = await load(join(ROOT, 'src', row, 'config.ts'))
  const specs = Object.values(await load(join(ROOT, 'src', row, 'tools.ts'))).filter(value => value?.name && value.args)
  return [
    ['config', table(['Field', 'Type', 'Default', 'Meaning'], configRows(Config))],
    ...specs.map(spec => [spec.name, toolReference(spec)]),
  ]
}

for (const row of ROWS) {
  const file = join(ROOT, 'docs', `${row}.md`)
  const before = readFileSync(file, 'utf8')
  let after = before
  for (const [name, text] of await referenceOf(row)) {
    const block = new RegExp(`<!-- reference:${name} -->[^]*?<!-- /reference -->`)
    if (!block.test(after)) throw new Error(`docs/${row}.md has no <!-- reference:${name} --> block.`)
    after = after.replace(block, () => `<!-- reference:${name} -->\n${text}\n<!-- /reference -->`)
  }
  if (after === before) continue
  if (process.argv.includes('--check')) {
    console.error(`docs/${row}.md is stale; run \`npm run build\`.`)
    process.exitCode = 1
  } else writeFileSync(file, after)
}
