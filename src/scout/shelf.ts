/** The plugins of one source, indexed for search. Each source has its own, so a change in one leaves the others as they are. */
import type { Plugin } from '../core/inventory/plugin.ts'
import { indexDocuments, type Fields, type TermIndex } from '../core/search/bm25.ts'
import { tokenize } from '../core/search/tokenize.ts'
import type { Lexicon } from './lexicon.ts'

const FIELD_WEIGHTS = { name: 1.5, lead: 1, description: 0.6, keywords: 0.8, topics: 0.25 }
const MAX_TEXTS = 64
const MAX_TEXT_LENGTH = 2000
const LEAD_END = /[:：。;；—]|\.\s/

type Field = keyof typeof FIELD_WEIGHTS

export interface Shelf {
  plugins: Plugin[]
  terms: TermIndex
  byName: Map<string, Plugin[]>
  /** The plugins with an npm scope, by the rest of their name. */
  byUnscopedName: Map<string, Plugin[]>
}

export function createShelf(plugins: Plugin[], lexicon: Lexicon): Shelf {
  function termsOf(texts: string[]): string[] {
    const tokens = tokenize(
      texts
        .slice(0, MAX_TEXTS)
        .map(text => text.slice(0, MAX_TEXT_LENGTH))
        .join('\n'),
    )
    return tokens.concat(lexicon.conceptsIn(tokens))
  }

  function* documents(): Generator<Fields<Field>> {
    for (const plugin of plugins) {
      const parts = Object.values(plugin.description).map(splitLead)
      yield {
        name: termsOf([...new Set([plugin.name, ...Object.values(plugin.title)].map(withoutOwner))]),
        lead: termsOf(parts.map(([lead]) => lead)),
        description: termsOf(parts.map(([, rest]) => rest)),
        keywords: termsOf([plugin.keywords.join(' ')]),
        topics: termsOf(plugin.topics),
      }
    }
  }

  return {
    plugins,
    terms: indexDocuments(documents(), FIELD_WEIGHTS),
    byName: Map.groupBy(plugins, plugin => plugin.name),
    byUnscopedName: Map.groupBy(
      plugins.filter(({ name }) => name.startsWith('@')),
      ({ name }) => withoutOwner(name),
    ),
  }
}

/** A description opens with what the plugin is, and goes on to details. */
function splitLead(description: string): [string, string] {
  const end = description.search(LEAD_END)
  return end < 0 ? [description, ''] : [description.slice(0, end), description.slice(end)]
}

/** An npm scope, a repository's owner and the folders of a path say nothing of what a plugin does. */
function withoutOwner(name: string): string {
  return name.replace(/^(file:.*|@?[\w.-]+)\/(?=\S+$)/, '')
}
