// Ranking quality on labelled tasks, and the plain BM25 that it is held against.
import { createRanker } from '../../src/core/search/bm25.ts'

const DEPTH = 5

/** Lowercase words and pairs of Chinese characters, in one field, with no stemming, stop words or lexicon. */
export function plainBm25(plugins) {
  const documents = plugins.map(({ name, description }) => ({ text: plainTokens([name, ...Object.values(description)].join(' ')) }))
  const ranker = createRanker(documents, { text: 1 })
  return task => {
    const hits = ranker.rank(new Map(plainTokens(task).map(token => [token, 1])))
    return hits.slice(0, DEPTH).map(hit => plugins[hit.index].name)
  }
}

function plainTokens(text) {
  return [...text.toLowerCase().matchAll(/[a-z\d]+|(?=(\p{sc=Han}{2}))/gu)].map(([word, pair]) => pair ?? word)
}

/** `search` gives the names that it lists for a task. An answerable task that gets "nothing fits" scores 0. */
export async function judge(tasks, search) {
  const runs = []
  for (const { task, relevant } of tasks) runs.push({ relevant, listed: await search(task) })
  const answerable = runs.filter(run => run.relevant.length > 0)
  const needless = runs.filter(run => run.relevant.length === 0)
  const mean = values => values.reduce((sum, value) => sum + value, 0) / values.length
  const refusals = group => `${group.filter(run => run.listed.length === 0).length}/${group.length}`
  return {
    ndcg: mean(answerable.map(ndcg)),
    hit: mean(answerable.map(run => Number(ndcg(run) > 0))),
    rightlyRefused: refusals(needless),
    wronglyRefused: refusals(answerable),
  }
}

function ndcg({ relevant, listed }) {
  const gain = names => names.slice(0, DEPTH).reduce((sum, name, rank) => sum + Number(relevant.includes(name)) / Math.log2(rank + 2), 0)
  return gain(listed) / gain(relevant)
}
