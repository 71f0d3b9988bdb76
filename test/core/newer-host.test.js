// What only DSH 0.2 has, as stand-ins on the real 0.1 host.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { after, it } from 'node:test'
import { ROOT } from '../host/dsh.js'
import { insertRow, startHost, TEXT_ONLY_MODEL } from '../host/index.js'
import { sampleProject } from '../host/sample.js'

const standIn = (name, config) => insertRow(name, join(import.meta.dirname, `stand-ins/${name}.ts`), config)
const host = await startHost({ env: { DSH_TOOLS_MODE: 'code' } })
after(() => host.stop())

for (const registered of [true, false]) {
  it(`keeps its instructions and the map's guard when only run_code is listed, ${registered ? 'with' : 'without'} the private look-up`, async () => {
    await host.setPatch([standIn('root-registry', { registered })])
    const conversation = await host.conversation({ cwd: sampleProject() })
    const code = `return tools.read({ file_path: 'src/login.js' }).then(() => 'not refused', error => error.message)`
    assert.match((await conversation.call('run_code', { code, description: 'Read a file' })).text, /feature_map/)
    const sections = await shownSections(conversation)
    assert.equal(sections.length, 2)
  })
}

/** Those of our sections that have text for this conversation. */
function shownSections({ id }) {
  return host.evaluate(async (ctx, id) => {
    const agent = ctx.get('agents').get(id)
    const { sections } = await ctx.get('systemPrompt').assemble({ scope: agent, agent })
    return sections.filter(section => section.text.includes('{{fieldkit_')).map(section => section.name)
  }, id)
}

it('fails no turn when the tool service has no registry to ask', async () => {
  await host.setPatch([standIn('root-registry', { unavailable: true })])
  const conversation = await host.conversation()
  await conversation.say()
  assert.deepEqual(await shownSections(conversation), [])
})

it('tells an open conversation which instructions went with a row', async () => {
  const off = { id: 'fieldkit-scout', disabled: true }
  await host.setPatch([standIn('retiring-prompt'), off])
  await host.setPatch([standIn('retiring-prompt')])
  await host.setPatch([standIn('retiring-prompt'), off])
  assert.match(host.logs.join('\n'), /retired plugin-scout:discovery: The instructions that begin ".+" no longer apply\./)
})

it('judges the model that the user has just chosen, and the last one asked when the host names none', async () => {
  const status = async chosenModel => {
    await host.setPatch([standIn('priced-images', { descriptorLength: 400, chosenModel })])
    const conversation = await host.conversation()
    await conversation.say()
    return (await conversation.command('/fieldkit')).text
  }
  assert.match(await status(TEXT_ONLY_MODEL), /takes no images/)
  assert.doesNotMatch(await status(undefined), /takes no images/)
})

it("takes the cap on a result and the price of an image's descriptor from the host", async () => {
  const cap = { id: 'spill-policy', config: { maxInlineBytes: 50_000, maxInlineTokens: 6000 } }
  await host.setPatch([standIn('priced-images', { descriptorLength: 601 }), cap])
  const { tokens, descriptorTokens } = await host.evaluate(
    (ctx, { file, id }) => process.getBuiltinModule('module').createRequire(file)(file).imageLimits(ctx, ctx.get('agents').get(id)),
    { file: join(ROOT, 'lib/core/host/images.js'), id: (await host.conversation()).id },
  )
  assert.deepEqual({ tokens, descriptorTokens }, { tokens: 6000, descriptorTokens: 155 })
})
