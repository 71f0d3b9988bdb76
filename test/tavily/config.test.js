import assert from 'node:assert/strict'
import { it } from 'node:test'
import { Config, RIVALS, validateConfig } from '../../src/tavily/config.ts'

const load = fields => validateConfig(Config(fields))

it("has the original plugin's defaults, also for fields left empty in YAML", () => {
  const config = Config({ apiKey: null, baseURL: null, timeRange: null, includeDomains: null })
  validateConfig(config)
  const { apiKey, apiKeyEnv, baseURL, searchDepth, maxResults, timeoutMs, select, fallback } = config
  assert.deepEqual(
    [apiKey, apiKeyEnv, baseURL, searchDepth, maxResults, timeoutMs, select, fallback],
    ['', 'TAVILY_API_KEY', 'https://api.tavily.com', 'basic', 8, 30_000, 'auto', false],
  )
})

it('refuses what Tavily would reject, and names the field', () => {
  const CASES = [
    [{ topic: 'finance', searchDepth: 'ultra-fast' }, /topic "finance" with searchDepth "ultra-fast"/],
    [{ timeRange: 'hour' }, /timeRange/],
    [{ maxResults: 21 }, /maxResults/],
    [{ maxResults: 2.5 }, /maxResults/],
    [{ timeoutMs: 0 }, /timeoutMs/],
    [{ includeDomains: ['a.org, b.org'] }, /includeDomains has "a\.org, b\.org"/],
    [{ excludeDomains: [null] }, /excludeDomains has null/],
    [{ excludeDomains: Array(151).fill('a.org') }, /excludeDomains/],
  ]
  for (const [fields, message] of CASES) assert.throws(() => load(fields), message)
  load({ topic: 'news', searchDepth: 'fast', timeRange: 'day', includeDomains: ['*.gov', 'https://github.com/nodejs'] })
})

it('refuses an unsafe address or a key in the wrong field, without quoting either', () => {
  const CASES = [
    { baseURL: 'http://proxy.example/tvly-secret' },
    { baseURL: 'https://me:tvly-secret@a.example' },
    { apiKeyEnv: 'tvly-secret' },
  ]
  for (const fields of CASES) {
    assert.throws(
      () => load(fields),
      ({ message }) => message.includes(Object.keys(fields)[0]) && !message.includes('tvly-secret'),
    )
  }
})

it('knows the names of other Tavily providers from those of other things', () => {
  const rivals = [
    '@my-dsh/dsh-web-search-tavily',
    'dsh-web-search-tavily-pool',
    'dsh-plugin-tavily',
    'C:\\plugins\\dsh-tavily-search\\index.js',
  ]
  for (const name of [...rivals, 'dsh-websearch-tavily-keys-select/host']) assert.match(name, RIVALS)
  for (const name of ['dsh-fieldkit/tavily', 'dsh-tavily-mcp', 'file:///home/me/tavily/notes.js']) assert.doesNotMatch(name, RIVALS)
})
