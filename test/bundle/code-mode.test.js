import assert from 'node:assert/strict'
import { after, before, it } from 'node:test'
import { startHost } from '../host/index.js'
import { samplePatch, sampleProject, sampleVideo } from '../host/sample.js'
import { startTavily } from '../host/tavily.js'
import { TOOLS } from './rows.js'

const project = sampleProject()
const tavily = await startTavily()
let host
before(async () => {
  host = await startHost({ patch: samplePatch(project, tavily), env: { DSH_TOOLS_MODE: 'code', TAVILY_API_KEY: tavily.key } })
})
after(() => Promise.all([host.stop(), tavily.close()]))

async function runCode(code) {
  const conversation = await host.conversation({ cwd: project })
  return conversation.call('run_code', { code, description: 'Try the tools' })
}

it('declares every tool to the program', async () => {
  const { system, tools } = await (await host.conversation({ cwd: project })).say()
  assert.deepEqual(
    tools.map(tool => tool.name),
    ['run_code'],
  )
  for (const name of TOOLS) assert.match(system, new RegExp(`^ *"?${name}"?: \\{`, 'm'))
})

it('gives a program the text and the structured value of each tool', async () => {
  const { text } = await runCode(`
    const scout = await tools.plugin_scout({ task: 'read an Excel sheet' })
    const map = await tools.feature_map({ topic: 'rounding' })
    const check = await tools.feature_map_check({})
    const search = await tools.web_search({ queries: ['oolong'] })
    return [scout.candidates[0].name, map.kind, map.text.includes('Rounding happens once'), check.clean, search.sources[0].url].join(' ')`)
  assert.match(text, /@example\/dsh-sheets sections true true https:\/\/tavily-result\.example\//)
})

it('shows the model the canvases that a program asked for', async () => {
  const video = JSON.stringify(sampleVideo(project))
  const { text, images } = await runCode(`return (await tools['dsh-pf-stream']({ video_path: ${video} })).packets.length + ' packets'`)
  assert.notEqual(images.length, 0)
  assert.match(text, new RegExp(`${images.length} packets`))
})

it('refuses the first source read inside a program once', async () => {
  const { text } = await runCode(`
    const read = () => tools.read({ file_path: 'src/login.js' }).then(() => 'read', error => error.message)
    return [await read(), await read()].join(' THEN ')`)
  assert.match(text, /login[^]* THEN read/)
  assert.doesNotMatch(text, /^"?read THEN/m)
})
