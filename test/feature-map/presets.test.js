import assert from 'node:assert/strict'
import { after, before, it } from 'node:test'
import { startHost } from '../host/index.js'
import { project } from './maps.js'

const INSTRUCTION = /Work from the map before the source/

let host
before(async () => (host = await startHost({ profile: 'web' })))
after(() => host.stop())

it('instructs and guards an agent of the standard preset, whose file tools belong to the preset', async () => {
  const chat = await host.conversation({ cwd: project(), preset: 'standard' })
  assert.match((await chat.call('read', { file_path: 'src/auth/session.ts' })).text, /was not run[^]*next: feature_map/)
  assert.match(chat.requests()[0].system, INSTRUCTION)
  assert.match((await chat.call('feature_map', { topic: 'lockout' })).text, /Five wrong guesses/)
})

it('tells an agent of the minimal preset nothing', async () => {
  const chat = await host.conversation({ cwd: project(), preset: 'minimal' })
  assert.doesNotMatch((await chat.say()).system, INSTRUCTION)
})

it('gives a Code Mode program the refusal as an exception, and the answer as a value', async () => {
  const chat = await host.conversation({ cwd: project(), preset: 'code' })
  const code = `
    const refusal = await tools.read({ file_path: 'src/other.ts' }).catch(error => error.message)
    return [refusal, (await tools.feature_map({ topic: 'lockout' })).sections]`
  const { text } = await chat.call('run_code', { code, description: 'Read the map' })
  assert.match(text, /was not run[^]*docs\/features\/auth\.md#how-why#lockout/)
  assert.match(chat.requests()[0].system, INSTRUCTION)
})
