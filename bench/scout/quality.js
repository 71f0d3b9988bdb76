// Ranking quality on labelled tasks, and the BM25 that it is held against.
import { tokenize } from '../../src/core/search/tokenize.ts'
import { createRanker } from '../../test/core/ranker.js'

const DEPTH = 5
/** The community catalog's limit. */
const DESCRIPTION_LENGTH = 160

/** The project's own tokenizer over name and descriptions, with no lexicon. */
export function bm25Baseline(plugins) {
  const documents = plugins.map(({ name, description }) => ({ text: tokenize([name, ...Object.values(description)].join(' ')) }))
  const ranker = createRanker(documents, { text: 1 })
  return task => {
    const hits = ranker.rank(new Map(tokenize(task).map(term => [term, 1])))
    return hits.slice(0, DEPTH).map(hit => plugins[hit.index].name)
  }
}

/** The index as the community catalog would publish it: short descriptions, and no keywords or labels. */
export function asCatalog(index) {
  const plugins = index.plugins.map(plugin => ({
    ...plugin,
    description: Object.fromEntries(Object.entries(plugin.description).map(([language, text]) => [language, shorten(text)])),
    metadata: { ...plugin.metadata, keywords: [], labels: [] },
  }))
  return { ...index, plugins }
}

function shorten(text) {
  return text.length <= DESCRIPTION_LENGTH ? text : `${text.slice(0, DESCRIPTION_LENGTH).replace(/ \S{0,22}$/, '')}…`
}

/** Adds an unrelated sentence to each task: after two in three, and before the third. */
export function withAsides(tasks, asides) {
  return tasks.map(({ task, relevant }, position) => {
    const [sentences, stop, space] = /\p{sc=Han}/u.test(task) ? [asides.zh, '。', ''] : [asides.en, '.', ' ']
    const aside = sentences[position % sentences.length]
    return { task: position % 3 === 0 ? aside + space + task : task + stop + space + aside, relevant }
  })
}

/** `search` gives the names that it lists for a task. The shares are percentages of `tasks`. */
export async function judge(tasks, search) {
  const runs = []
  for (const { task, relevant } of tasks) runs.push({ relevant, listed: await search(task) })
  const share = test => Math.round((100 * runs.filter(test).length) / runs.length)
  return {
    first: share(({ relevant, listed }) => relevant.includes(listed[0])),
    topFive: share(({ relevant, listed }) => listed.slice(0, DEPTH).some(name => relevant.includes(name))),
    refused: share(({ listed }) => listed.length === 0),
  }
}
