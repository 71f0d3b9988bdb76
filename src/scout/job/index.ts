/** The scout's jobs. The process keeps the lexicon and each index, parsed and ready to search. */
import { readFile } from 'node:fs/promises'
import type { Plugin } from '../../core/inventory/plugin.ts'
import type { IndexContent, IndexCounts, IndexRef, Ranking, SearchRequest } from '../shared/types.ts'
import { createIndexStore } from './index-store.ts'
import { createLexicon, type LexiconTables } from './lexicon/index.ts'
import { indexPlugins, type PluginIndex } from './plugin-index.ts'
import { rank } from './rank.ts'

// The build writes this file beside the job's bundle.
const lexicon = createLexicon(JSON.parse(await readFile(new URL('./lexicon.json', import.meta.url), 'utf8')) as LexiconTables)
const store = createIndexStore(lexicon)
let profile: { json: string; index: PluginIndex } | undefined

/** Throws, and keeps the earlier copy, if the content is no index. Without `content`, reads the file that `ref` names. */
export function load(input: {
  ref: IndexRef
  content: IndexContent | undefined
  runtimeVersion: string | undefined
}): Promise<IndexCounts> {
  return store.load(input.ref, input.content, input.runtimeVersion)
}

interface SearchInput {
  request: SearchRequest
  plugins: Plugin[]
  indexes: IndexRef[]
  runtimeVersion: string | undefined
}

/** `lost` has the ids of the indexes that were not searched, since their copy is neither in this process nor on disk. */
export async function search({ request, plugins, indexes, runtimeVersion }: SearchInput): Promise<{ ranking: Ranking; lost: string[] }> {
  const json = JSON.stringify(plugins)
  if (profile?.json !== json) profile = { json, index: indexPlugins(plugins, lexicon) }
  const found = await Promise.all(indexes.map(ref => store.find(ref, runtimeVersion)))
  const searched = [profile.index, ...found.filter(index => index !== undefined)]
  const lost = indexes.filter((_, position) => !found[position]).map(ref => ref.id)
  return { ranking: rank(request, searched, lexicon), lost }
}
