import assert from 'node:assert/strict'
import { readdirSync, statSync, truncateSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, it } from 'node:test'
import { createDiskCache } from '../../src/core/disk-cache.ts'
import { makeFolder } from '../host/index.js'

const OPTIONS = { name: 'toy', version: 1, maxBytes: 2500 }
const folder = () => join(process.env.DSH_HOME, 'fieldkit', 'cache', 'toy')
const files = () => readdirSync(folder()).map(name => join(folder(), name))
beforeEach(() => (process.env.DSH_HOME = makeFolder()))

it('keeps a value for the same version, readable by the user alone', async () => {
  const value = { text: '你好', vector: new Float32Array([1, 2]) }
  await createDiskCache(OPTIONS).set('../key', value)
  assert.deepEqual(await createDiskCache(OPTIONS).get('../key'), value)
  assert.equal(await createDiskCache({ ...OPTIONS, version: 2 }).get('../key'), undefined)
  assert.deepEqual(
    [folder(), ...files()].map(path => statSync(path).mode & 0o777),
    [0o700, 0o600],
  )
})

it('drops the least recently used entry at its limit', async () => {
  const cache = createDiskCache(OPTIONS)
  for (const key of ['a', 'b']) await cache.set(key, key.repeat(1000))
  for (const file of files()) utimesSync(file, 1, 1)
  await cache.get('a')
  await cache.set('c', 'c'.repeat(1000))
  await cache.set('d', 'd'.repeat(9000))
  assert.deepEqual(await Promise.all(['a', 'b', 'c', 'd'].map(async key => (await cache.get(key))?.[0])), ['a', undefined, 'c', undefined])
})

it('misses, and does not fail, on a damaged entry or a home that cannot be written', async () => {
  const cache = createDiskCache(OPTIONS)
  await cache.set('a', 'a'.repeat(1000))
  truncateSync(files()[0], 500)
  assert.equal(await cache.get('a'), undefined)
  process.env.DSH_HOME = files()[0]
  await cache.set('a', 'value')
  assert.equal(await cache.get('a'), undefined)
})
