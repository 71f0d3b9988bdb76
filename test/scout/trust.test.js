import assert from 'node:assert/strict'
import { after, it } from 'node:test'
import { startHost } from '../host/index.js'
import { entry, indexFile, listed, scoutConfig, version } from './fixtures.js'

const used = (stars, downloads) => ({ metadata: { sortKeys: { stars, downloads } } })
const LONG = `Tide tables for sailors. ${'With moon phases. '.repeat(40)}The end.`
const index = indexFile([
  entry('dsh-tarot', 'Tarot readings.', used(2)),
  entry('dsh-arcana', 'Tarot readings, with a journal.', {
    ...used(1234, 56_000),
    repository: { url: 'https://git.example/team/arcana' },
    versions: [version('1.0.0'), version('1.1.0', { publishTimestamp: 1_787_184_000 })],
  }),
  entry('dsh-arcanna', 'Tarot readings, with a diary.', { ...used(0), repository: { url: 'javascript:alert(1)' } }),
  entry('dsh-suite', 'A suite of many things. Clocks, notes, timers, dice, and tarot too.', used(90_000)),
  entry('dsh-chess-old', 'Play chess.', { versions: [version('1.0.0', { publishTimestamp: 1_500_000_000 })] }),
  entry('dsh-chess-new', 'Play chess.', { versions: [version('1.0.0', { publishTimestamp: Math.floor(Date.now() / 1000) })] }),
  entry('@sea/dsh-tidewatch', LONG, { author: 'Sea Team', homepage: 'https://sea.example/', metadata: { keywords: ['marine'] } }),
  entry('dsh-tube', 'Video summary of a YouTube or Bilibili link.'),
  entry('dsh-cutter', 'Video editing with ffmpeg: cut, concat and convert to GIF.'),
  entry('dsh-mic', 'Voice input: a microphone button with speech-to-text.'),
  entry('dsh-checklist', 'A todo list.'),
])
const host = await startHost({ patch: [scoutConfig({ indexes: [index] })] })
after(() => host.stop())
const chat = await host.conversation()
const scout = async task => (await chat.execute('plugin_scout', { task })).text

it('puts the proven plugin first among near equals, and says what the index knows of it', async () => {
  const text = await scout('tarot')
  assert.equal(listed(text)[0], 'dsh-arcana')
  assert.match(text, /^ {3}trust: 1\.2K stars, 56K downloads, released 2026-08-20, git\.example\/team\/arcana$/m)
  assert.doesNotMatch(text, /javascript/)
})

it('gives a suite no credit for the stars that its other features earned', async () => {
  assert.deepEqual(listed(await scout('tarot')).slice(0, 2), ['dsh-arcana', 'dsh-tarot'])
})

it('prefers the maintained plugin where the index gives no stars', async () => {
  assert.deepEqual(listed(await scout('chess')), ['dsh-chess-new', 'dsh-chess-old'])
})

it('warns of a name that is one slip from a far more used one, and only of that name', async () => {
  const { value } = await chat.execute('plugin_scout', { task: 'tarot' })
  const warned = value.candidates.filter(candidate => candidate.warning)
  assert.deepEqual(
    warned.map(({ name }) => name),
    ['dsh-arcanna'],
  )
  assert.match(await scout('dsh-arcanna'), /^ {3}warning: its name is one slip from `dsh-arcana`, which is far more used \(1\.2K stars/m)
})

it('gives the whole entry for an exact name, and the nearest for a misspelled one', async () => {
  assert.doesNotMatch(await scout('tide tables'), /The end\.|details:/)
  for (const task of ['@sea/dsh-tidewatch', 'is dsh-tidewatch any good?', 'dsh-tidewtach', '@sea/dsh-tidwatch']) {
    assert.match(
      await scout(task),
      /The end\.\n.*\n {3}details: by Sea Team · versions 1\.0\.0 · homepage https:\/\/sea\.example\/ · keywords marine/,
    )
  }
  assert.match(await scout('dsh-tidewtach'), /matched: nearest name; no plugin is named dsh-tidewtach/)
  assert.doesNotMatch(await scout('dsh-zeppelin'), /nearest name/)
})

it('says when an active plugin already does the job', async () => {
  assert.match(await scout('keep a todo list'), /^Note: `@deepseek-ai\/dsh-tool-todo` is already active for this kind of job/m)
  assert.doesNotMatch(await scout('tarot'), /already active/)
})

it("offers this bundle's rows first for what they do", async () => {
  const rows = {
    video: ['summarize this video', 'transcribe this mp3', 'what goes wrong in bug.mov?', '把这段会议录音整理成文字'],
    tavily: ['search the web for current information'],
    'agents-init': ['write an AGENTS.md for this repo'],
    'feature-map': ['our docs are out of date with the code'],
  }
  for (const [row, tasks] of Object.entries(rows)) {
    for (const task of tasks) assert.equal(listed(await scout(task))[0], `dsh-fieldkit/${row}`, task)
  }
})

it('never offers them for what they refuse', async () => {
  const refused = [
    'summarize this YouTube video',
    'summarize the video at https://videos.example/talk.mp4',
    '总结一下这个 B 站视频',
    'trim clip.mp4 and convert it to a GIF',
    'compress demo.mp4',
    'generate a video of a cat',
    'record my screen',
    'burn subtitles into talk.mp4',
    'dictate my prompt with the microphone',
    'find me a plugin',
  ]
  for (const task of refused) assert.doesNotMatch(listed(await scout(task)).join(), /fieldkit/, task)
})
