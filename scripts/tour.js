// npm run tour -- [--models] [VIDEO]: all five rows at work in a throw-away real DSH.
// --models lets it download the local models, to read the screen and to hear VIDEO.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs, styleText } from 'node:util'
import { formatCall } from '../src/core/reply.ts'
import { REAL_MODELS, startHost, until } from '../test/host/index.js'
import { latestMessages, latestResults } from '../test/host/model.js'
import { commitAll, samplePatch, sampleProject, sampleVideo } from '../test/host/sample.js'
import { startTavily } from '../test/host/tavily.js'
import { findBrowser, ROOT } from './setup.mjs'
import { recordScreen } from './tour-recording.js'

const output = join(ROOT, 'tour-output')
const { values: options, positionals } = parseArgs({ allowPositionals: true, options: { models: { type: 'boolean' } } })
const ownVideo = positionals[0] && resolve(process.env.INIT_CWD ?? '.', positionals[0])
if (ownVideo && !existsSync(ownVideo)) {
  console.error(`There is no file ${ownVideo}.`)
  process.exit(1)
}

const heading = text => console.log(`\n${styleText('bold', `== ${text}`)}`)
const step = text => console.log(`\n${styleText('cyan', text)}`)
const quote = text => console.log(text.trimEnd().replaceAll(/^/gm, '  | '))

async function modelCalls(conversation, tool, args) {
  step(`The model calls ${formatCall(tool, args)} and reads:`)
  const reply = await conversation.call(tool, args)
  quote(reply.text)
  return reply
}

async function userTypes(conversation, line) {
  step(`The user types ${line} and sees:`)
  quote((await conversation.command(line)).text)
}

async function watch(conversation, video, action, label = action) {
  const { text, images } = await modelCalls(conversation, 'dsh-pf-stream', { video_path: video, intent: { action } })
  if (text.startsWith('Error:')) process.exitCode = 1
  for (const [index, png] of images.entries()) {
    const file = join(output, `${label}-${index + 1}.png`)
    writeFileSync(file, png)
    console.log(`  and sees ${file}`)
  }
}

async function showScreenRecording(conversation) {
  const browser = findBrowser()
  if (!browser) return step('There is no Chromium, Chrome or Edge to make a screen recording with, so that part is left out.')
  const recording = await recordScreen(output, browser)
  step(`A browser has just been recorded: it scrolls, an amount is typed, and an error shows for half a second. Play ${recording}`)
  await watch(conversation, recording, 'pf_stream', 'screen')
  if (options.models) await watch(conversation, recording, 'screen_text')
}

async function showVideo(conversation, video) {
  await watch(conversation, video, 'pf_stream')
  await watch(conversation, video, 'overview')
  if (!options.models || !ownVideo) return
  await watch(conversation, video, 'screen_text')
  await watch(conversation, video, 'transcript')
}

async function showAgentinit(host, conversation) {
  await userTypes(conversation, '/agentinit --check')
  const childSteps = [
    { calls: [['read', { file_path: 'AGENTS.md' }]] },
    { calls: [['edit', { file_path: 'AGENTS.md', old_string: 'npm run lnit', new_string: 'npm run lint' }]] },
    { calls: [['agents_md', { action: 'check' }]] },
  ]
  host.model.script = request => {
    if (request.sessionId === conversation.id) return undefined
    return childSteps.shift() ?? { text: `Corrected the lint command.\n${latestResults(request).texts[0]}` }
  }
  const seen = conversation.requests().length
  await userTypes(conversation, '/agentinit audit this repo')
  const woken = await until(() => conversation.requests()[seen], "the child's report")
  step('The child works in its own context. Its report wakes the model, which reads only:')
  for (const message of latestMessages(woken)) quote(message.content)
}

console.log('Installing the packed bundle into a throw-away DSH. DSH, the bundle and ffmpeg are real.')
console.log('The model and Tavily are scripted, on loopback: no key is needed, and no request of theirs leaves this machine.')
if (options.models)
  console.log(`Local models are downloaded to ${REAL_MODELS.FIELDKIT_MODELS}. If a reply says to wait for one, run the tour again.`)
else console.log('Screen text and speech need local models, which `npm run tour -- --models` downloads.')
rmSync(output, { recursive: true, force: true })
mkdirSync(output)
const project = sampleProject()
commitAll(project)
const video = ownVideo ?? sampleVideo(project)
const tavily = await startTavily()
const env = { TAVILY_API_KEY: tavily.key, ...(options.models && REAL_MODELS) }
const host = await startHost({ patch: samplePatch(project, tavily), env })
try {
  const conversation = await host.conversation({ cwd: project })

  heading('1. Video')
  await showScreenRecording(conversation)
  await showVideo(conversation, video)

  heading('2. Plugin scout')
  await modelCalls(conversation, 'plugin_scout', { task: 'pull the totals out of an Excel workbook', limit: 2 })

  heading('3. Feature map')
  await modelCalls(conversation, 'read', { file_path: 'src/checkout.js' })
  await modelCalls(conversation, 'feature_map', { topic: 'rounding refunds' })

  heading('4. Tavily search')
  await modelCalls(conversation, 'web_search', { queries: ['oolong brewing site:tea.example'] })

  heading('5. /agentinit')
  await showAgentinit(host, conversation)

  heading('Status')
  await userTypes(conversation, '/fieldkit')
  console.log(`\nThe canvases are in ${output}`)
} finally {
  await host.stop()
  await tavily.close()
}
