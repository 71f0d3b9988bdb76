// src/feature-map/job/search/candidates.ts
var REPEAT_SHARE = 0.5;
var NEARBY_SHARE = 0.4;
function findCandidates(index, query, max) {
  const labelScores = query.map((term) => scoresIn(index.labels, term));
  let candidates = [];
  let floor = 0;
  let pageCount = 0;
  for (const shard of index.shards) {
    const partScores = query.map((term) => scoresIn(shard.index, term));
    for (const [page, start, end] of pageRanges(shard)) {
      const inLabel = labelScores.map((scores) => scores[index.positions.get(page) ?? 0] ?? 0);
      const nearby = partScores.map((scores) => NEARBY_SHARE * Math.min(maxIn(scores, start, end), index.maxIdf));
      const hasText = nearby.some(Boolean);
      if (!hasText && !inLabel.some(Boolean)) continue;
      pageCount++;
      for (let document = start; document < (hasText ? end : start + 1); document++) {
        const inPart = partScores.map((scores) => scores[document] ?? 0);
        const score = inPart.reduce((sum, own, term) => sum + combine(own, inLabel[term] ?? 0, nearby[term] ?? 0), 0);
        const leaf = shard.leaves[document];
        if (leaf && score >= floor && (!hasText || inPart.some(Boolean))) candidates.push({ ...leaf, score, inPart, inLabel });
      }
    }
    candidates = candidates.sort(byScore).slice(0, max);
    floor = candidates[max - 1]?.score ?? 0;
  }
  return { candidates, pageCount };
}
function byScore(a, b) {
  return b.score - a.score || (a.page === b.page ? a.part.start - b.part.start : a.page.path < b.page.path ? -1 : 1);
}
function combine(inPart, inLabel, nearby) {
  return inLabel > 0 ? inLabel + REPEAT_SHARE * inPart : Math.max(inPart, nearby);
}
function scoresIn(index, { variants }) {
  const scores = new Float32Array(index.size);
  for (const { terms, worth } of variants) {
    const [first = "", ...rest] = terms;
    const others = rest.map((term) => strengthsOf(index, term));
    const { documents, strengths } = index.postings(first);
    documents.forEach((document, position) => {
      const strength = others.reduce((weakest, other) => Math.min(weakest, other[document] ?? 0), strengths[position] ?? 0);
      scores[document] = Math.max(scores[document] ?? 0, worth * strength);
    });
  }
  return scores;
}
function strengthsOf(index, term) {
  const all = new Float32Array(index.size);
  const { documents, strengths } = index.postings(term);
  documents.forEach((document, position) => all[document] = strengths[position] ?? 0);
  return all;
}
function maxIn(scores, start, end) {
  let max = 0;
  for (let document = start; document < end; document++) max = Math.max(max, scores[document] ?? 0);
  return max;
}
function* pageRanges({ pages, leaves }) {
  let end = 0;
  for (const page of pages) {
    const start = end;
    while (leaves[end]?.page === page) end++;
    yield [page, start, end];
  }
}
export {
  byScore,
  findCandidates
};
