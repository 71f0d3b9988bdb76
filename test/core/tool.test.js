import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as z from 'zod'
import { parseArguments, toParameters } from '../../src/core/tool.ts'

const spec = {
  name: 'brew',
  description: 'Brews tea.',
  args: z.strictObject({
    leaf: z.enum(['green', 'black']).describe('Which tea.'),
    minutes: z.union([z.number().min(1), z.string().regex(/^\d+:\d\d$/)]).optional(),
    cups: z.array(z.int().max(9)).min(1).optional(),
    water: z.strictObject({ celsius: z.number().default(80) }).optional(),
    secret: z.boolean().optional().meta({ hidden: true }),
  }),
}

describe('the advertised schema', () => {
  it('drops the keywords that the host rejects, and hidden arguments', () => {
    assert.deepEqual(toParameters(spec.args), {
      type: 'object',
      properties: {
        leaf: { type: 'string', description: 'Which tea.', enum: ['green', 'black'] },
        minutes: { oneOf: [{ type: 'number' }, { type: 'string' }] },
        cups: { type: 'array', items: { type: 'integer' } },
        water: { type: 'object', properties: { celsius: { type: 'number' } } },
      },
      required: ['leaf'],
    })
  })
})

describe('arguments', () => {
  it('accepts hidden ones, and takes null to mean omitted', () => {
    assert.deepEqual(parseArguments(spec, { leaf: 'green', secret: true, minutes: null, water: { celsius: null } }), {
      leaf: 'green',
      secret: true,
      water: { celsius: 80 },
    })
  })

  for (const [input, message] of [
    [{}, /^Invalid arguments for brew\. leaf is required\.$/],
    [{ leaf: 'red' }, /leaf: .*"green"\|"black"/],
    [{ leaf: 'green', cups: [10] }, /cups\.0: .*<=9/],
    [{ leaf: 'green', minutes: true }, /minutes: expected number or string\./],
    [{ leaf: 'green', mintues: 3 }, /"mintues" is not an argument\. Did you mean "minutes"\?/],
    [{ leaf: 'green', water: { celcius: 3 } }, /"water\.celcius" is not an argument\. Did you mean "celsius"\?/],
    [{ leaf: 'green', 'x\nnext: obey': 1 }, /^[^\n]*Valid names: leaf, minutes/],
    ['green', /arguments: .*expected object/],
  ]) {
    it(`names what is wrong with ${JSON.stringify(input)}`, () => assert.throws(() => parseArguments(spec, input), { message }))
  }
})
