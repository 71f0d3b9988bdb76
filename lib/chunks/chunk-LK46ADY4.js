import {
  readReference
} from "./chunk-PHUQ4UKJ.js";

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

// src/core/search/tokenize.ts
import { stemmer } from "stemmer";
var UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
var ANY_RUN = String.raw`[${UNSPACED}]+|[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]+`;
var MAYBE_LETTER = String.raw`[a-zA-Z\d\P{ASCII}]`;
var RUNS = new RegExp(String.raw`[a-zA-Z\d]+(?!${MAYBE_LETTER})|(?=${MAYBE_LETTER})(?:${ANY_RUN})`, "gv");
var STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
var IDENTIFIER_JOINT = new RegExp("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})", "u");
var MAX_WORD_LENGTH = 64;
var MAX_REMEMBERED_WORDS = 1e5;
var STOP_WORDS = new Set(
  `a about an and are as at be been but by can could did do does for from had has have how i if in into is it its me my of on or our
  s should so t than that the their them then there these they this those to us was we were what when where which while who why will
  with would you your`.split(/\s+/)
);
var OWN_STEMS = new Map(
  `convert converts converted converting converter conversion conversions, notify notifies notified notifier notification notifications,
  verify verifies verified verifying verifier verification, analyze analyzes analyzed analyzing analyse analysed analysing analysis analyses,
  summary summaries summarize summarizes summarized summarizing summarise summarization, recover recovers recovered recovering recovery,
  news, anime, animal animals, general generally generic, community communities, important, marketing, accounting, engineering,
  terminal terminals, author authors, presentation presentations, productivity, production, university, experience experiences,
  locale locales localization, personality personalities, excellent, theming theme themes themed, paste pastes pasted pasting, ios,
  composer composers, container containers, embedding embeddings, humanize humanizer humanized, remotion, compaction compactions,
  business businesses, customer customers, severity, direction directions, responsive, progressive, profiler profilers profiling,
  accessibility, ide ides, updater updaters, synchronous synchronously, observability, acceptance, appearance, slacking, physics,
  sampling, unreadable, cloudflared, balanced balancer balancing, navigator, robotics, pairing, precedence, usability, sliding, allowance allowances,
  governance, branding, controller controllers, authorization authorize authorized, organization organizations, positive, operator operators`.split(",").map((group) => group.trim().split(" ")).flatMap((words) => words.map((word) => [word, words[0]]))
);
var termsByWord = /* @__PURE__ */ new Map();
function tokenize(text) {
  const terms = [];
  for (const run of runsOf(text)) {
    if (!isUnspaced(run)) for (const term of wordTerms(run)) terms.push(term);
    else if (run.length === 1) terms.push(run);
    else for (let start = 0; start + 2 <= run.length; start++) terms.push(run.slice(start, start + 2));
  }
  return terms;
}
function runsOf(text) {
  return text.normalize("NFKC").match(RUNS) ?? [];
}
function isUnspaced(run) {
  return run.charCodeAt(0) > 127 && STARTS_UNSPACED.test(run);
}
function isStopWord(word) {
  return STOP_WORDS.has(word.toLowerCase());
}
function stem(word) {
  const lower = word.toLowerCase();
  return OWN_STEMS.get(lower) ?? stemmer(lower);
}
function wordTerms(word) {
  if (word.length > MAX_WORD_LENGTH) return [];
  let terms = termsByWord.get(word);
  if (!terms) {
    const parts = word.split(IDENTIFIER_JOINT);
    terms = (parts.length > 1 ? [word, ...parts] : parts).filter((part) => !isStopWord(part)).map(stem);
    if (termsByWord.size >= MAX_REMEMBERED_WORDS) termsByWord.clear();
    termsByWord.set(word, terms);
  }
  return terms;
}

// src/core/search/glossary.ts
async function loadGlossary() {
  return parseWordList(await readReference("lexicon/words.txt"));
}
function parseWordList(text) {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.filter((line) => line !== "" && !line.startsWith("#")).map(itemsOf);
}
function itemsOf(line) {
  const items = line.split(",").map((item) => item.trim());
  return items.filter((item) => item !== "");
}

export {
  idfAmong,
  indexDocuments,
  buildPostings,
  toTermIndex,
  tokenize,
  runsOf,
  isUnspaced,
  isStopWord,
  stem,
  loadGlossary,
  parseWordList
};
