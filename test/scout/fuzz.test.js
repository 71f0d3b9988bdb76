import { it } from 'node:test'
import { fuzz } from '../host/fuzz.js'
import { CATALOG, indexOf } from './fixtures.js'

const source = path => new URL(`../../src/${path}`, import.meta.url)

it('parses any index document in bounded time', async () => {
  const options = { samples: [indexOf(CATALOG)], tokens: ['[', '{"name":"a"},', '"1.0.0"', '/a'] }
  await fuzz(source('core/inventory/index-document.ts'), (module, text) => module.parseIndex(text, { version: '0.2.1' }), options)
})

it('tokenizes any text in bounded time', async () => {
  const options = { samples: ['readHTTPFile 读取文件'], tokens: ['aB', '文', '\u0301', 'ﬁ'] }
  await fuzz(source('core/search/tokenize.ts'), (module, text) => module.tokenize(text), options)
})
