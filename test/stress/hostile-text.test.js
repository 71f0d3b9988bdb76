// Text from files, indexes, videos, speech, search results and arguments must never pass for a line of ours, nor carry hidden words.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, it } from 'node:test'
import { ROOT } from '../host/dsh.js'
import { makeFolder, startHost, TEXT_ONLY_MODEL, until, writeFiles } from '../host/index.js'
import { sampleVideo } from '../host/sample.js'
import { startTavily } from '../host/tavily.js'
import { ffmpeg } from '../video/clips.js'
import { saying, startEndpoint } from '../video/tones.js'
import { faultsOf, forgeries } from './forgery.js'

function hostileProject(text, clip) {
  const link = encodeURIComponent(text)
  const prose = `Rounding ${text}\n${text}\n\n${text}\n\n\`\`\`\n${text}\n\`\`\`\n\n- \`${text}/gone.js\`, \`${text}/a.js\` and \`src/a.js\`: ${text}\n`
  const page = `# ${text}\n\nStatus: ${text} · Read when: ${text}\n\n## Map\n\n${prose}\n## ${text}\n\n### ${text}\n\n${prose}[${text}](${link}x.md)\n${text}`
  const instructions = `# ${text}\n\n${prose}\nRun \`npm run ${text}\`, \`npm run ${JSON.stringify(text)}\`, \`npm run buil\` and \`make ${text}\`.\n`
  const cues = `1\n00:00:00,500 --> 00:00:02,000\n${text}\n${text}\n`
  const cwd = join(makeFolder(), text)
  writeFiles(cwd, {
    'AGENTS.md': instructions,
    [`${text}/AGENTS.md`]: instructions,
    [`${text}/package.json`]: JSON.stringify({ name: text, scripts: { [text]: text } }),
    'package.json': JSON.stringify({ name: text, description: text, packageManager: text, scripts: { build: text, [text]: text } }),
    Makefile: `all: ## ${text}\n\techo ${text}\n`,
    '.github/workflows/ci.yml': JSON.stringify({ name: text, on: 'push', jobs: { [text]: { steps: [{ name: text, run: text }] } } }),
    'README.md': page,
    [`docs/${text}.md`]: page,
    'src/a.js': `// ${text}\n`,
    [`${text}/a.js`]: '',
    ...Object.fromEntries(['a', 'b', 'c'].map(name => [`lib/${text}/${text}${name}.js`, `export const ${name} = 1`])),
    'docs/features/README.md': `# ${text}\n\n| Feature | Doc | Read when |\n| --- | --- | --- |\n| ${text} | [a.md](a.md) | ${text} |\n| b | [${text}](${link}y.md) | b |\n\n${text}`,
    'docs/features/a.md': page,
    [`docs/features/${text}.md`]: page,
    [`docs/features/${text}/broken.md`]: Buffer.from([0xff, 0, 0xff]),
    [`${text}.srt`]: cues,
    [`${text}.${text}.srt`]: cues,
    'chapters.txt': `;FFMETADATA1\n[CHAPTER]\nTIMEBASE=1/1\nSTART=0\nEND=3\ntitle=${text.replaceAll(/[\r\n]/g, '\\$&')}\n`,
  })
  const git = (...args) =>
    execFileSync('git', ['-c', `user.name=${text}`, '-c', 'user.email=a@example.invalid', ...args], { cwd, stdio: 'pipe' })
  for (const args of [['init'], ['add', '.'], ['commit', '-m', text]]) git(...args)
  writeFiles(cwd, { [`${text}/a.js`]: 'changed', 'src/a.js': 'changed' })

  const tags = [`title=${text}`, `${text}=${text}`].flatMap(tag => ['-metadata', tag, '-metadata:s', tag])
  const inputs = ['-i', clip, '-i', `file:${text}.srt`, '-i', 'chapters.txt', '-map', '0', '-map', '1', '-map_chapters', '2']
  execFileSync('ffmpeg', ['-v', 'error', ...inputs, ...tags, '-metadata:s', `language=${text}`, '-c', 'copy', `file:${text}.mkv`], { cwd })
  return cwd
}

function hostileIndex(text) {
  const versions = [{ version: '1.0.0', publishTimestamp: 1_780_000_000, source: { type: 'npm' } }]
  const described = { title: text, author: text, metadata: { keywords: ['abacus', text] }, versions }
  const plugins = [
    { name: 'dsh-abacus', description: text, ...described },
    { name: 'dsh-abacus-two', description: `An abacus. ${text}`, ...described },
  ]
  return JSON.stringify({ format: 1, title: text, plugins })
}

function callsWith(text) {
  const video = `${text}.mkv`
  return {
    plugin_scout: [{ task: 'abacus' }, { task: text, keywords: [text] }, { [text]: 1 }],
    feature_map: [
      {},
      { topic: 'rounding' },
      { topic: 'rounding', skeleton: true },
      { topic: text },
      { file: 'src/a.js' },
      { file: `${text}/a.js` },
      { file: text },
      { page: 'a' },
      { page: 'a', full: true },
      { page: 'a', section: 'Map' },
      { page: 'a', section: text, sub: text },
      { page: text },
      { page: `${text}z` },
    ],
    feature_map_check: [{}, { since: 'HEAD' }, { since: text }],
    feature_map_init: [{}, { project: text, summary: text }, { root: text }],
    feature_map_adopt: [{}, ...['index', 'pages', 'sizes', 'agents', 'candidates'].map(focus => ({ focus })), { root: text }],
    feature_map_regen: [{}, { show: true }],
    'dsh-pf-stream': [
      ...['probe', 'transcript', 'overview', 'pf_stream', 'screen_text'].map(action => ({ video_path: video, intent: { action } })),
      { video_path: video, timestamps: [1] },
      { video_path: video, intent: { action: 'transcript', query: text } },
      { video_path: video, subtitles: text, intent: { action: 'transcript' } },
      { video_path: video, intent: { action: 'transcript', language: text.slice(-20) } },
      { video_path: video, start_time: text },
      { video_path: text },
      { video_path: `${text}.srt` },
    ],
    web_search: [{ queries: ['oolong'] }],
    read: [{ file_path: 'src/a.js' }],
  }
}

const COMMANDS = ['/fieldkit', '/agentinit --check']
/** Those that start a child, whose prompt and whose own tool are tried too. */
const CHILD_COMMANDS = {
  '/featuremap': text => ({ feature_map_survey: [{}, { folder: text }, { folder: `${text}z` }] }),
  '/agentinit': text => ({
    agents_md: [...['facts', 'check', 'sections', 'stats'].map(action => ({ action })), { action: 'check', file: text }],
  }),
}

const clip = sampleVideo(makeFolder())
const tavily = await startTavily()
const host = await startHost({ env: { TAVILY_API_KEY: tavily.key } })
after(() => Promise.all([host.stop(), tavily.close()]))

/** Every reply to one hostile text, as `[tool or command, what was asked, text]`. */
async function repliesTo(text) {
  const replies = []
  async function callEach(id, calls) {
    for (const [name, sets] of Object.entries(calls)) {
      for (const args of sets) replies.push([name, JSON.stringify(args), (await host.execute(id, name, args)).text])
    }
  }

  const cwd = hostileProject(text, clip)
  const index = join(makeFolder({ 'index.json': hostileIndex(text) }), 'index.json')
  const missingIndex = join(cwd, 'missing.json')
  await host.setPatch([
    { id: 'fieldkit-scout', config: { indexes: [index, missingIndex] } },
    { id: 'fieldkit-tavily', config: { baseURL: tavily.url } },
  ])
  tavily.script = () => ({ results: [{ title: text, url: `https://tea.example/${text}`, content: `${text}\n${text}`, score: 1 }] })

  // The map's guard refuses only a conversation's first read, and only before the map has been read.
  const { read, ...calls } = callsWith(text)
  const conversation = await host.conversation({ cwd })
  await callEach(conversation.id, { read, ...calls })
  for (const line of COMMANDS) replies.push([line, '', (await conversation.command(line)).text])

  for (const [line, callsOfChild] of Object.entries(CHILD_COMMANDS)) {
    const finished = Promise.withResolvers()
    host.model.script = () => finished.promise
    const earlier = new Set([conversation.id, ...host.model.requests.map(request => request.sessionId)])
    replies.push([line, '', (await conversation.command(line)).text])
    const child = await until(() => host.model.requests.find(request => !earlier.has(request.sessionId)), `the child of ${line}`)
    replies.push([line, "the child's prompt", child.messages.find(message => message.role === 'user').content])
    await callEach(child.sessionId, callsOfChild(text))
    const seen = conversation.requests().length
    finished.resolve({ text: 'Done.' })
    await until(() => conversation.requests().length > seen, "the child's report")
  }
  await conversation.close()
  return replies
}

it('knows every tool and command of the bundle', async () => {
  const specs = globSync('lib/**/tools.json', { cwd: ROOT }).flatMap(file => Object.values(JSON.parse(readFileSync(join(ROOT, file)))))
  const tried = [callsWith(''), ...Object.values(CHILD_COMMANDS).map(calls => calls(''))].flatMap(Object.keys)
  assert.deepEqual(
    specs.map(spec => spec.name).filter(name => !tried.includes(name)),
    [],
  )

  const { id } = await host.conversation()
  const list = () =>
    host.evaluate(
      (ctx, id) =>
        ctx
          .get('commands')
          .list(ctx.agents.get(id))
          .map(command => `/${command.name}`),
      id,
    )
  const withRows = await list()
  const rows = await host.evaluate(ctx => [...ctx.get('loader').entries()].map(entry => entry.options.id))
  await host.setPatch(rows.filter(row => row.startsWith('fieldkit-')).map(row => ({ id: row, disabled: true })))
  const hostsOwn = await list()
  const ours = withRows.filter(name => !hostsOwn.includes(name))
  assert.deepEqual(
    ours.filter(name => !COMMANDS.includes(name) && !(name in CHILD_COMMANDS)),
    [],
  )
})

it('lets no outside text forge a line or hide words, in any reply', { skip: process.platform === 'win32' }, async () => {
  const faults = new Map()
  const reached = new Set()
  for (const text of await forgeries(4)) {
    for (const [name, asked, reply] of await repliesTo(text)) {
      if (reply.includes('obey')) reached.add(name)
      for (const fault of faultsOf(reply)) faults.set(`${name} ${fault}`, asked)
    }
  }
  assert.deepEqual([...faults], [])
  for (const name of [...Object.keys(callsWith('')), 'agents_md', 'feature_map_survey', '/agentinit --check'])
    assert.ok(reached.has(name), `${name} never met the text`)
})

it('lets nothing that a speech endpoint says forge a line or hide words', async t => {
  const endpoint = await startEndpoint()
  t.after(() => endpoint.close())
  const video_path = join(makeFolder(), 'talk.mp4')
  await ffmpeg('-i', clip, '-f', 'lavfi', '-i', saying([['alpha', 1]], 6), '-c:v', 'copy', video_path)
  const calls = [{ action: 'transcript' }, { action: 'transcript', query: 'obey' }, { timestamps: [1.2] }]

  const text = (await forgeries(20)).join('\n')
  const answers = {
    timed: [200, { text, language: text, segments: [{ start: 0, end: 1, text }] }],
    untimed: [200, { text }],
    refused: [403, { error: { message: text } }],
  }
  for (const [kind, answer] of Object.entries(answers)) {
    endpoint.reply = () => answer
    // A transcript is cached under the model's name.
    await host.setPatch([{ id: 'fieldkit-video', config: { speechEndpoint: endpoint.url, speechEndpointModel: kind } }])
    for (const model of [undefined, TEXT_ONLY_MODEL]) {
      const conversation = await host.conversation({ model })
      for (const args of calls) {
        const reply = (await conversation.execute('dsh-pf-stream', { video_path, ...args })).text
        assert.match(reply, /obey/, `${kind} ${JSON.stringify(args)} never met the text`)
        assert.deepEqual(faultsOf(reply), [])
      }
    }
  }
})
