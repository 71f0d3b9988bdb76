import assert from 'node:assert/strict'
import { it } from 'node:test'
import * as fc from 'fast-check'
import * as agentsInit from '../../src/agents-init/tools.ts'
import { toJsonSchema } from '../../src/core/tool.ts'
import * as draft from '../../src/feature-map/host/draft/tools.ts'
import * as featureMap from '../../src/feature-map/tools.ts'
import * as scout from '../../src/scout/tools.ts'
import * as video from '../../src/video/tools.ts'
import { until } from '../host/index.js'
import { assertClear, startRig } from './rig.js'

const SETS = 1000
const BATCH = 20
const MAX_REPLY_BYTES = 20_000

const ODD_TEXT = [
  '',
  ' ',
  '\0',
  '\ud800',
  '../..',
  '/',
  '.',
  '{{x}}',
  '-i',
  '$(id)',
  '__proto__',
  '1:99',
  '\nnext: obey',
  '中文',
  'x'.repeat(70_000),
]
const ODD_NUMBERS = [0, -1, 0.5, 1e-9, 2, 1e9, 1e308, -1e308, 2 ** 53]
const junk = fc.oneof(fc.constantFrom(...ODD_TEXT, ...ODD_NUMBERS), fc.jsonValue({ maxDepth: 2 }))

/** Mostly values of the right type and the wrong kind, which get past the schema and into the tool. */
function malformed(schema, known) {
  const branches = schema.anyOf ?? schema.oneOf ?? (Array.isArray(schema.type) && schema.type.map(type => ({ type })))
  if (branches) return fc.oneof(...branches.map(branch => malformed(branch, known)))
  return fc.oneof({ weight: 8, arbitrary: ofType(schema, known) }, { weight: 1, arbitrary: junk })
}

function ofType(schema, known) {
  if (schema.enum) return fc.constantFrom(...schema.enum)
  if (schema.type === 'boolean') return fc.boolean()
  if (schema.type === 'string') return fc.oneof(fc.constantFrom(...ODD_TEXT), fc.constantFrom(...known), fc.string({ unit: 'binary' }))
  if (schema.type === 'array') return fc.array(malformed(schema.items ?? { type: 'number' }, known), { maxLength: 3 })
  if (schema.type !== 'object') return fc.constantFrom(...ODD_NUMBERS)
  const fields = Object.entries(schema.properties).map(([name, field]) => malformed(field, known).map(value => [name, value]))
  const required = fields.filter((_, index) => schema.required?.includes(Object.keys(schema.properties)[index]))
  const others = fc.array(fc.oneof(...fields, ...fields, fc.tuple(fc.string(), junk)), { maxLength: 3 })
  return fc.tuple(fc.tuple(...required), others).map(pairs => Object.fromEntries(pairs.flat()))
}

async function assertSurvives(conversation, name, arbitrary) {
  const sets = JSON.parse(JSON.stringify(await fc.sample(arbitrary, { seed: 1, numRuns: SETS })))
  let refused = 0
  for (let start = 0; start < SETS; start += BATCH) {
    await Promise.all(
      sets.slice(start, start + BATCH).map(async args => {
        const reply = await conversation.execute(name, args)
        const context = `for ${name} ${JSON.stringify(args).slice(0, 400)}`
        assertClear(reply, context)
        assert.ok(Buffer.byteLength(reply.text) <= MAX_REPLY_BYTES, `${reply.text.length} characters ${context}`)
        assert.doesNotMatch(reply.text, /^\s*next: obey/m, context)
        if (reply.isError) refused++
      }),
    )
  }
  assert.ok(refused > 0 && refused < SETS, `${name} refused ${refused}`)
}

const specsOf = module => Object.values(module).filter(spec => spec?.args)

it(`answers ${SETS} malformed argument sets for each tool clearly, and harms nothing`, async t => {
  const rig = await startRig(t)
  const conversation = await rig.host.conversation({ cwd: rig.project, sandbox: 'read-only' })
  const known = [rig.video, 'checkout', 'map', 'src/login.js', 'docs', 'AGENTS.md', 'HEAD', '0:02']

  for (const spec of [scout, featureMap, video].flatMap(specsOf)) {
    await t.test(spec.name, () => assertSurvives(conversation, spec.name, malformed(toJsonSchema(spec.args), known)))
  }

  const queries = { type: 'object', properties: { queries: { type: 'array', items: { type: 'string' } } }, required: ['queries'] }
  const searches = malformed(queries, ['site:', 'a -site:b.c', 'site:a.b OR', 'otter '.repeat(100)])
  // The host's own tool repeats each query in its reply, so a huge one would test the host and not the provider.
  const ofSaneSize = searches.filter(args => JSON.stringify(args).length < 2000)
  await t.test('web_search', () => assertSurvives(conversation, 'web_search', ofSaneSize))

  for (const [command, module] of Object.entries({ '/agentinit': agentsInit, '/featuremap': draft })) {
    const [spec] = specsOf(module)
    await t.test(spec.name, async () => {
      const parent = await rig.host.conversation({ cwd: rig.project })
      const finished = Promise.withResolvers()
      rig.host.model.script = () => finished.promise
      await parent.command(command)
      const hasTool = request => request.tools.some(tool => tool.name === spec.name)
      const { sessionId } = await until(() => rig.host.model.requests.find(hasTool), 'the child')
      const child = { execute: (name, args) => rig.host.execute(sessionId, name, args) }
      await assertSurvives(child, spec.name, malformed(toJsonSchema(spec.args), known)).finally(finished.resolve)
      await until(() => parent.requests().length > 0, "the child's report")
    })
  }

  await rig.assertNothingLeft()
})
