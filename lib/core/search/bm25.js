// src/core/search/bm25.ts
var SATURATION = 1.2;
var LENGTH_PENALTY = 0.75;
function idfAmong(indexes, term) {
  const size = indexes.reduce((sum, index) => sum + index.size, 0);
  const holders = indexes.reduce((sum, index) => sum + index.postings(term).documents.length, 0);
  return holders === 0 ? 0 : Math.log(1 + (size - holders + 0.5) / (holders + 0.5));
}
function indexDocuments(documents, weights) {
  return toTermIndex(buildPostings(documents, weights));
}
function buildPostings(documents, weights) {
  const { size, ids, holders, occurrences, lengths } = numberTerms(documents, Object.keys(weights));
  const shares = sharesOfOneMention(lengths, Object.values(weights));
  let total = 0;
  const starts = Uint32Array.from(holders, (count) => (total += count) - count);
  const ends = starts.slice();
  const holding = size <= 2 ** 16 ? new Uint16Array(total) : new Uint32Array(total);
  const strengths = new Float32Array(total);
  const fieldCount = Object.keys(weights).length;
  occurrences.forEach((terms, slot) => {
    const document = Math.floor(slot / fieldCount);
    const share = shares[slot] ?? 0;
    for (const id of terms) {
      let end = ends[id] ?? 0;
      if (end === starts[id] || holding[end - 1] !== document) ends[id] = ++end;
      holding[end - 1] = document;
      strengths[end - 1] = (strengths[end - 1] ?? 0) + share;
    }
  });
  strengths.forEach((frequency, at) => strengths[at] = frequency * (SATURATION + 1) / (frequency + SATURATION));
  return { size, ids, starts, ends, holding, strengths };
}
function toTermIndex({ size, ids, starts, ends, holding, strengths }) {
  return {
    size,
    postings(term) {
      const id = ids.get(term);
      const [start, end] = id === void 0 ? [0, 0] : [starts[id], ends[id]];
      return { documents: holding.subarray(start, end), strengths: strengths.subarray(start, end) };
    }
  };
}
function numberTerms(documents, fields) {
  const ids = /* @__PURE__ */ new Map();
  const holders = [];
  const lastHolder = [];
  const occurrences = [];
  let size = 0;
  function number(term) {
    let id = ids.get(term);
    if (id === void 0) ids.set(term, id = ids.size);
    if (lastHolder[id] !== size) holders[id] = (holders[id] ?? 0) + 1;
    lastHolder[id] = size;
    return id;
  }
  for (const document of documents) {
    for (const field of fields) occurrences.push(document[field].map(number));
    size++;
  }
  return { size, ids, holders, occurrences, lengths: occurrences.map((terms) => terms.length) };
}
function sharesOfOneMention(lengths, weights) {
  const means = weights.map((_, field) => {
    const filled = lengths.filter((length, slot) => slot % weights.length === field && length > 0);
    return filled.reduce((sum, length) => sum + length, 0) / filled.length;
  });
  return lengths.map((length, slot) => {
    const field = slot % weights.length;
    return (weights[field] ?? 0) / (1 - LENGTH_PENALTY + LENGTH_PENALTY * length / (means[field] ?? 1));
  });
}
export {
  buildPostings,
  idfAmong,
  indexDocuments,
  toTermIndex
};
