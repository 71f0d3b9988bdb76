/** The plugins of one source, indexed for search. Each source has its own, so a change in one leaves the others as they are. */
import type { Plugin } from '../../core/inventory/plugin.ts'
import { buildPostings, toTermIndex, type Fields, type PostingsTable, type TermIndex } from '../../core/search/bm25.ts'
import { tokenize } from '../../core/search/tokenize.ts'
import type { Lexicon } from './lexicon/index.ts'

const FIELD_WEIGHTS = { name: 1.1, lead: 1, description: 0.6, keywords: 0.8, topics: 0.25 }
const MAX_TEXTS = 64
const MAX_TEXT_LENGTH = 2000
const LEAD_END = /[:：。;；—]|\.\s/

type Field = keyof typeof FIELD_WEIGHTS

export interface PluginIndex {
  plugins: Plugin[]
  terms: TermIndex
  byName: Map<string, Plugin[]>
  /** The plugins with an npm scope, by the rest of their name. */
  byUnscopedName: Map<string, Plugin[]>
}

export function indexPlugins(plugins: Plugin[], lexicon: Lexicon): PluginIndex {
  return toPluginIndex(plugins, postingsOf(plugins, lexicon))
}

export function postingsOf(plugins: Plugin[], lexicon: Lexicon): PostingsTable {
  function* documents(): Generator<Fields<Field>> {
    for (const plugin of plugins) yield fieldsOf(plugin, lexicon)
  }
  return buildPostings(documents(), FIELD_WEIGHTS)
}

export function toPluginIndex(plugins: Plugin[], postings: PostingsTable): PluginIndex {
  return {
    plugins,
    terms: toTermIndex(postings),
    byName: Map.groupBy(plugins, plugin => plugin.name),
    byUnscopedName: Map.groupBy(
      plugins.filter(({ name }) => name.startsWith('@')),
      ({ name }) => withoutOwner(name),
    ),
  }
}

/** Whether the plugin's name or the opening of its description has the term, as opposed to a list of further features. */
export function isMainSubject(term: string, plugin: Plugin, lexicon: Lexicon): boolean {
  const { name, lead } = fieldsOf(plugin, lexicon)
  return name.includes(term) || lead.includes(term)
}

function fieldsOf(plugin: Plugin, lexicon: Lexicon): Fields<Field> {
  const names = new Set([plugin.name, ...Object.values(plugin.title)].map(withoutOwner))
  const parts = Object.values(plugin.description).map(splitLead)
  const leads = parts.map(([lead]) => lead)
  const details = parts.map(([, detail]) => detail)
  return {
    name: termsOf([...names], lexicon),
    lead: termsOf(leads, lexicon),
    description: termsOf(details, lexicon),
    keywords: termsOf([plugin.keywords.join(' ')], lexicon),
    topics: termsOf(plugin.topics, lexicon),
  }
}

function termsOf(texts: string[], lexicon: Lexicon): string[] {
  const bounded = texts.slice(0, MAX_TEXTS).map(text => text.slice(0, MAX_TEXT_LENGTH))
  const tokens = tokenize(bounded.join('\n'))
  return tokens.concat(lexicon.conceptsIn(tokens))
}

/** A description opens with what the plugin is, and goes on to details. */
function splitLead(description: string): [string, string] {
  const end = description.search(LEAD_END)
  return end < 0 ? [description, ''] : [description.slice(0, end), description.slice(end)]
}

/** An npm scope, a repository's owner and the folders of a path say nothing of what a plugin does. */
export function withoutOwner(name: string): string {
  return name.replace(/^(file:.*|@?[\w.-]+)\/(?=\S+$)/, '')
}
