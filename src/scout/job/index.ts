/** The scout's jobs. The process keeps the lexicon and each index, parsed and ready to search. */
import { hash } from 'node:crypto'
import type { Plugin } from '../../core/inventory/plugin.ts'
import type { IndexContent, IndexCounts, IndexRef, Ranking, SearchRequest } from '../shared/types.ts'
import { createIndexStore } from './index-store.ts'
import { loadLexicon } from './lexicon/index.ts'
import { indexPlugins, type PluginIndex } from './plugin-index.ts'
import { rank } from './rank.ts'

const lexicon = await loadLexicon()
const store = createIndexStore(lexicon)
let profile: { digest: string; index: PluginIndex } | undefined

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
  const digest = hash('sha1', JSON.stringify(plugins))
  if (profile?.digest !== digest) profile = { digest, index: indexPlugins(plugins, lexicon) }
  const found = await Promise.all(indexes.map(ref => store.find(ref, runtimeVersion)))
  const searched = [profile.index, ...found.filter(index => index !== undefined)]
  const lost = indexes.filter((_, position) => !found[position]).map(ref => ref.id)
  return { ranking: rank(request, searched, lexicon), lost }
}
