import Schema from '@deepseek-ai/schemastery'
import { packageNamed } from '../core/host/rivals.ts'
import { isHttpsOrLoopback } from '../core/http.ts'
import { MAX_EXCLUDED, MAX_INCLUDED, toDomain } from './domains.ts'

export const MAX_RESULTS = 20

/** The names under which Tavily providers are published. Any other plugin is noticed when it registers the id. */
export const RIVALS = packageNamed(String.raw`dsh-(plugin-tavily|((plugin-)?web-?search-tavily|tavily-(search|provider|web|pool))[\w-]*)`)

export interface Config {
  select: 'auto' | 'always' | 'never'
  fallback: boolean
  keyless: boolean
  apiKey: string
  apiKeyEnv: string
  baseURL: string
  searchDepth: 'basic' | 'advanced' | 'fast' | 'ultra-fast'
  maxResults: number
  timeoutMs: number
  cacheTtlMs: number
  topic: 'general' | 'news' | 'finance'
  timeRange?: 'day' | 'week' | 'month' | 'year'
  includeDomains: string[]
  excludeDomains: string[]
}

export const Config: Schema<Partial<Config>, Config> = Schema.object({
  select: Schema.union(['auto', 'always', 'never'])
    .default('auto')
    .description(
      "When Tavily answers. `auto`: with a key or `keyless`, in place of the host's default. `always`: every search. `never`: only if selected.",
    ),
  fallback: Schema.boolean()
    .default(false)
    .description("Hand a search to the host's provider, at that provider's price, when Tavily is out of credits, rate-limited or down."),
  keyless: Schema.boolean()
    .default(false)
    .description('With no key, search Tavily anyway, up to its free cap. Tavily then sees the queries. A key wins.'),
  apiKey: Schema.string().role('secret').default('').description('A literal key. It wins over `apiKeyEnv`, and sits in your patch file.'),
  apiKeyEnv: Schema.string()
    .role('credential-ref')
    .pattern(/^[A-Za-z_]\w*$/)
    .default('TAVILY_API_KEY')
    .description('Name of the credential or environment variable that holds the key.'),
  baseURL: Schema.string().default('https://api.tavily.com').description('The API, over https or on loopback. `/search` is appended.'),
  searchDepth: Schema.union(['basic', 'advanced', 'fast', 'ultra-fast'])
    .default('basic')
    .description('`advanced` costs 2 credits a search, the others 1.'),
  maxResults: Schema.natural()
    .min(1)
    .max(MAX_RESULTS)
    .default(8)
    .description('Results to ask for when a search names no count. `web_search` always names one.'),
  timeoutMs: Schema.natural().min(1).max(600_000).default(30_000).description('Time limit for one search, retries included.'),
  cacheTtlMs: Schema.natural()
    .max(86_400_000)
    .default(120_000)
    .description('How long a repeated search is answered from memory, at no cost. 0 keeps nothing.'),
  topic: Schema.union(['general', 'news', 'finance']).default('general').description('Which of its indexes Tavily searches.'),
  timeRange: Schema.union(['day', 'week', 'month', 'year']).description(
    'Only pages published or updated this recently. Pages without a date are left out.',
  ),
  includeDomains: Schema.array(Schema.string())
    .max(MAX_INCLUDED)
    .description('Search only these, such as `python.org`, `github.com/nodejs` or `*.gov`. `site:` can narrow the list, never widen it.'),
  excludeDomains: Schema.array(Schema.string()).max(MAX_EXCLUDED).description('Never search these.'),
})

export function validateConfig(config: Config): void {
  const problem = findProblem(config)
  if (problem) throw new Error(`fieldkit-tavily: ${problem}`)
}

function findProblem(config: Config): string | undefined {
  // The address is not quoted: it may hold a secret.
  if (!isHttpsOrLoopback(config.baseURL))
    return 'baseURL must be an https address, or an http one on loopback, since the key is sent there.'
  const { username, password } = new URL(config.baseURL)
  if (username || password) return 'baseURL cannot hold a user name or password. Put the key in apiKeyEnv or apiKey.'
  if (config.topic === 'finance' && config.searchDepth.endsWith('fast')) {
    return `searchDepth: Tavily rejects topic "finance" with searchDepth "${config.searchDepth}". Use "basic" or "advanced".`
  }
  for (const field of ['includeDomains', 'excludeDomains'] as const) {
    const wrong = config[field].findIndex(entry => toDomain(entry) === undefined)
    if (wrong >= 0) return `${field} has ${JSON.stringify(config[field][wrong])}, which is no domain. Write one an entry, as "example.com".`
  }
  return undefined
}
