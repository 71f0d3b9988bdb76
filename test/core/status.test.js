import assert from 'node:assert/strict'
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, describe, it } from 'node:test'
import { MODELS } from '../../src/core/models/catalog/index.ts'
import { installedHome } from '../host/dsh.js'
import { startHost, until } from '../host/index.js'

const KEY = 'tvly-dev-neverprinted0123456789'

describe('/fieldkit', () => {
  let host, chat, patchFile
  const status = async () => (await chat.command('/fieldkit')).text
  const statusOnce = (pattern, what) => until(async () => [await status()].find(text => pattern.test(text)), what)
  before(async () => {
    host = await startHost()
    chat = await host.conversation()
    patchFile = join(host.home, 'profiles', 'headless', 'cordis.patch.yml')
  })
  after(() => host.stop())

  it('says first that nothing needs fixing, and lists the models', async () => {
    const text = await status()
    assert.match(text, /^Nothing needs fixing\. 5 of 5 rows are switched on\.\n/)
    assert.ok(text.includes(`\nModels in ${join(host.home, 'fieldkit', 'models')}\n`), text)
    for (const { name } of MODELS) assert.match(text, new RegExp(`\n {2}${name}, for .* MB\\): not downloaded\\.`))
  })

  it('leads with a problem, and names the file that switches a row back on', async () => {
    await host.setPatch([
      { id: 'fieldkit-scout', disabled: true },
      { id: 'fieldkit-video', config: { ffmpegPath: join(host.home, 'no-ffmpeg') } },
    ])
    const text = await status()
    assert.match(text, /^1 thing needs fixing\. .*no-ffmpeg.*\nfieldkit-video\n/)
    assert.ok(text.includes(`fieldkit-scout\n  Off. To switch it on, remove "disabled: true" from fieldkit-scout in ${patchFile}.`), text)
    await host.setPatch([])
  })

  /** The host's watcher drops a save that closely follows another, so it is made again until the host has seen one. */
  function statusAfterRefused(save) {
    let savedAt = 0
    return until(async () => {
      if (Date.now() - savedAt > 2000) {
        save()
        savedAt = Date.now()
      }
      return [await status()].find(report => report.includes('DSH refused'))
    }, 'the refusal')
  }

  it('reports a refused config edit without its value, until the file is put right', async () => {
    const text = await statusAfterRefused(() => host.savePatch([{ id: 'fieldkit-tavily', config: { apiKey: [KEY] } }]))
    assert.ok(text.startsWith(`1 thing needs fixing. DSH refused ${patchFile}`), text)
    assert.match(text, /apiKey expected string/)
    assert.ok(![text, ...host.logs].join().includes(KEY))
    await host.setPatch([])
    assert.match(await status(), /^Nothing needs fixing/)
  })

  it('reports a patch that is not YAML without quoting it', async () => {
    const text = await statusAfterRefused(() => writeFileSync(patchFile, `- id: fieldkit-tavily\n  config: { apiKey: ${KEY}\n- id: [`))
    assert.match(text, /failed to parse .*\(\d+:\d+\)/)
    assert.ok(!text.includes(KEY))
    await host.setPatch([])
  })

  it('reports a credentials file that the host refuses, and leaves it as it is', async () => {
    const file = join(host.home, '.credentials.yaml')
    const cases = [
      [`version: 1\nrefs:\n  TAVILY_API_KEY: ${KEY}\n`, 0o600, /^1 thing needs fixing\. DSH refused .*credentials\.yaml.*must be a string/],
      [`TAVILY_API_KEY: ${KEY}\n`, 0o644, /^1 thing needs fixing\. DSH refused .*chmod 600/],
      [`# Mine\nTAVILY_API_KEY: ${KEY}\n`, 0o600, /^Nothing needs fixing/],
    ]
    for (const [contents, mode, expected] of cases) {
      writeFileSync(file, contents)
      chmodSync(file, mode)
      const text = await status()
      assert.match(text, expected)
      assert.ok(!text.includes(KEY))
      assert.equal(readFileSync(file, 'utf8'), contents)
    }
    rmSync(file)
  })

  it('sets aside a bad edit in the settings file, says so, and keeps the row working', async () => {
    const file = join(host.home, 'settings.yaml')
    writeFileSync(file, 'fieldkit-feature-map:\n  mode: enforse\n')
    assert.match(
      await statusOnce(/is ignored/, 'the refusal'),
      /The section fieldkit-feature-map of .*settings\.yaml is ignored: mode expected/,
    )
    assert.match((await chat.say()).system, /feature_map/)

    writeFileSync(file, 'fieldkit-feature-map:\n  mode: "off"\n')
    await statusOnce(/^Nothing needs fixing/, 'the edit to apply')
    assert.doesNotMatch((await (await host.conversation()).say()).system, /feature_map/)
  })
})

it('boots with stored edits in force, beside a section that is no mapping', async t => {
  const home = await installedHome()
  writeFileSync(join(home, 'settings.yaml'), 'fieldkit-feature-map:\n  mode: "off"\nfieldkit-scout: yes\n')
  const host = await startHost({ home })
  t.after(() => host.stop())
  const chat = await host.conversation()
  const { system, tools } = await chat.say()
  assert.doesNotMatch(system, /feature_map/)
  assert.ok(tools.some(tool => tool.name === 'plugin_scout'))
  assert.match((await chat.command('/fieldkit')).text, /^1 thing needs fixing\. The section fieldkit-scout of .* is ignored/)
})

for (const [mistake, config] of Object.entries({ 'a list': { apiKey: [KEY] }, 'a field name': { [`apiKey:${KEY}`]: null } })) {
  it(`does not print a key that was written as ${mistake} when it stops the boot`, async () => {
    const error = await startHost({ patch: [{ id: 'fieldkit-tavily', config }] }).then(assert.fail, failure => failure)
    assert.match(error.message, /apiKey/)
    assert.ok(!error.message.includes(KEY), error.message)
  })
}
