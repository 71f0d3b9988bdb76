import assert from 'node:assert/strict'
import { join } from 'node:path'
import { after, it } from 'node:test'
import { ROOT } from '../host/dsh.js'
import { startHost, TEXT_ONLY_MODEL } from '../host/index.js'

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const file = join(ROOT, 'lib', 'core', 'host', 'images.js')
const host = await startHost({ patch: [{ id: 'attachment-local', config: { maxImagesPerMessage: 7, maxImageDimension: 1500 } }] })
after(() => host.stop())

const whyNot = id =>
  host.evaluate(
    (ctx, { file, id }) => {
      const { whyNoImages } = process.getBuiltinModule('module').createRequire(file)(file)
      return whyNoImages(ctx, id && ctx.get('agents').get(id), new AbortController().signal)
    },
    { file, id },
  )

it('allows images only for a model that is known to take them', async () => {
  assert.equal(await whyNot((await host.conversation()).id), undefined)
  assert.equal(await whyNot((await host.conversation({ model: TEXT_ONLY_MODEL })).id), `the model ${TEXT_ONLY_MODEL} does not take images`)
  assert.match(await whyNot((await host.conversation({ model: 'never-heard-of' })).id), /never-heard-of/)
  assert.match(await whyNot(undefined), /no model/)
})

it("reads the host's own limits, and gets back the bytes that it saved", async () => {
  const { limits, image, base64 } = await host.evaluate(
    async (ctx, { file, pixel }) => {
      const { imageLimits, readImage, savePng } = process.getBuiltinModule('module').createRequire(file)(file)
      const image = await savePng(ctx, Buffer.from(pixel, 'base64'), 'dot.png')
      return { limits: imageLimits(ctx), image, base64: Buffer.from(await readImage(ctx, image)).toString('base64') }
    },
    { file, pixel: PIXEL },
  )
  assert.deepEqual(limits, {
    images: 7,
    tokens: 12_500,
    descriptorTokens: 120,
    requestBytes: 20 * 2 ** 20,
    imageBytes: 3.5 * 2 ** 20,
    edge: 1500,
  })
  assert.deepEqual([image.width, image.mediaType, base64], [1, 'image/png', PIXEL])
})
