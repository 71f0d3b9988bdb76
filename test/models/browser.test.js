import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { it } from 'node:test'
import { startWeb } from '../client/browser.js'
import { REAL_MODELS } from '../host/index.js'
import { sampleProject } from '../host/sample.js'

it('downloads a real model from the settings page, lists it in /fieldkit, and deletes it', async t => {
  // The host's own folder, since the model is deleted again.
  const web = await startWeb({ project: sampleProject(), env: { HF_ENDPOINT: REAL_MODELS.HF_ENDPOINT } })
  t.after(() => web.stop())
  const { page, openSettings } = await web.open()
  await openSettings()
  const model = page.getByRole('group', { name: 'whisper-tiny' })
  await model.getByRole('button', { name: 'Download' }).click()
  await model.getByText('MB · downloaded').waitFor({ timeout: 400_000 })

  const chat = await web.host.conversation({ preset: 'standard' })
  assert.match((await chat.command('/fieldkit')).text, /whisper-tiny, .*\): downloaded\./)

  await model.getByRole('button', { name: 'Delete' }).click()
  await model.getByText('not downloaded').waitFor()
  assert.deepEqual(readdirSync(join(web.host.home, 'fieldkit', 'models')), [])
})
