import {
  buildPostings,
  idfAmong,
  isStopWord,
  isUnspaced,
  runsOf,
  stem,
  toTermIndex,
  tokenize
} from "../../chunks/chunk-LK46ADY4.js";
import {
  nearestName
} from "../../chunks/chunk-MX6DGEWL.js";
import {
  readText
} from "../../chunks/chunk-PHUQ4UKJ.js";
import "../../chunks/chunk-I7DZQ5DW.js";
import "../../chunks/chunk-CIWIQ4UT.js";

// src/scout/job/index.ts
import { readFile } from "node:fs/promises";

// src/scout/job/index-store.ts
import { LRUCache } from "lru-cache";

// src/scout/shared/limits.ts
var MAX_INDEX_MIB = 64;
var MAX_INDEX_BYTES = MAX_INDEX_MIB * 2 ** 20;

// src/scout/job/plugin-index.ts
var FIELD_WEIGHTS = { name: 1.1, lead: 1, description: 0.6, keywords: 0.8, topics: 0.25 };
var MAX_TEXTS = 64;
var MAX_TEXT_LENGTH = 2e3;
var LEAD_END = /[:：。;；—]|\.\s/;
function indexPlugins(plugins, lexicon2) {
  return toPluginIndex(plugins, postingsOf(plugins, lexicon2));
}
function postingsOf(plugins, lexicon2) {
  function* documents() {
    for (const plugin of plugins) yield fieldsOf(plugin, lexicon2);
  }
  return buildPostings(documents(), FIELD_WEIGHTS);
}
function toPluginIndex(plugins, postings) {
  return {
    plugins,
    terms: toTermIndex(postings),
    byName: Map.groupBy(plugins, (plugin) => plugin.name),
    byUnscopedName: Map.groupBy(
      plugins.filter(({ name }) => name.startsWith("@")),
      ({ name }) => withoutOwner(name)
    )
  };
}
function isMainSubject(term, plugin, lexicon2) {
  const { name, lead } = fieldsOf(plugin, lexicon2);
  return name.includes(term) || lead.includes(term);
}
function fieldsOf(plugin, lexicon2) {
  const names = new Set([plugin.name, ...Object.values(plugin.title)].map(withoutOwner));
  const parts = Object.values(plugin.description).map(splitLead);
  const leads = parts.map(([lead]) => lead);
  const details = parts.map(([, detail]) => detail);
  return {
    name: termsOf([...names], lexicon2),
    lead: termsOf(leads, lexicon2),
    description: termsOf(details, lexicon2),
    keywords: termsOf([plugin.keywords.join(" ")], lexicon2),
    topics: termsOf(plugin.topics, lexicon2)
  };
}
function termsOf(texts, lexicon2) {
  const bounded = texts.slice(0, MAX_TEXTS).map((text) => text.slice(0, MAX_TEXT_LENGTH));
  const tokens = tokenize(bounded.join("\n"));
  return tokens.concat(lexicon2.conceptsIn(tokens));
}
function splitLead(description) {
  const end = description.search(LEAD_END);
  return end < 0 ? [description, ""] : [description.slice(0, end), description.slice(end)];
}
function withoutOwner(name) {
  return name.replace(/^(file:.*|@?[\w.-]+)\/(?=\S+$)/, "");
}

// src/scout/job/index-store.ts
var CACHE_VERSION = 3;
var MAX_INDEXES = 64;
function createIndexStore(lexicon2) {
  const memory = new LRUCache({ max: MAX_INDEXES });
  const diskKey = (id, runtimeVersion) => [id, runtimeVersion, lexicon2.digest].join("\n");
  async function parse(documents, runtime) {
    const { parseIndex } = await import("../../chunks/index-document-GNRHWNMI.js");
    const parts = documents.map((json) => parseIndex(json, runtime));
    const plugins = parts.flatMap((part) => part.plugins);
    const counts = { entries: plugins.length, skipped: parts.reduce((sum, part) => sum + part.skipped, 0) };
    return { plugins, counts, postings: postingsOf(plugins, lexicon2) };
  }
  async function read({ id, file }, content, version) {
    if (file !== void 0)
      return parse([await readText(file, { maxBytes: MAX_INDEX_BYTES, label: "it" })], { version, judgedByHost: false });
    const { createDiskCache } = await import("../../chunks/disk-cache-PTFKN3DE.js");
    const disk = createDiskCache({ name: "scout-indexes", version: CACHE_VERSION, maxBytes: 2 * MAX_INDEX_BYTES });
    if (!content) {
      const saved = await disk.get(diskKey(id, version));
      if (!saved) throw new Error("its saved copy is gone");
      return saved;
    }
    const documents = "pages" in content ? content.pages : [new TextDecoder().decode(content.body)];
    const parsed = await parse(documents, { version, judgedByHost: "pages" in content });
    await disk.set(diskKey(id, version), parsed);
    return parsed;
  }
  async function open(ref, content, runtimeVersion) {
    const held = memory.get(ref.id);
    if (held?.revision === ref.revision) return held;
    const { plugins, postings, counts } = await read(ref, content, runtimeVersion);
    const opened = { revision: ref.revision, counts, index: toPluginIndex(plugins, postings) };
    memory.set(ref.id, opened);
    return opened;
  }
  return {
    load: async (ref, content, runtimeVersion) => (await open(ref, content, runtimeVersion)).counts,
    find: async (ref, runtimeVersion) => (await open(ref, void 0, runtimeVersion).catch(() => void 0))?.index
  };
}

// src/scout/job/lexicon/hints.ts
var UNIGRAMS = new RegExp("[a-z\\d]+|\\p{sc=Han}", "gu");
var UNIGRAM_WEIGHT = 0.55;
var SHARING_EXPONENT = -0.2;
function createHintScorer(index, concepts, fillers) {
  return (normalized) => {
    const words = new Set(unigramsOf([normalized], fillers));
    const phrases = index.phrases.filter(([phrase]) => normalized.includes(phrase));
    const unigrams = index.unigrams.filter(([unigram]) => words.has(unigram));
    function evidenceFor(concept, position) {
      const names = concept.normalizedNames.filter((name) => normalized.includes(name));
      const own = phrases.filter(([, holders]) => holders.includes(position));
      const texts = own.map(([phrase]) => phrase);
      const isEnclosed = (phrase) => names.some((name) => name.includes(phrase)) || texts.some((other) => other !== phrase && other.includes(phrase));
      const counted = new Set(unigramsOf([...names, ...texts], fillers));
      const loose = unigrams.filter(([unigram, holders]) => holders.includes(position) && !counted.has(unigram));
      return sumOf(own.filter(([phrase]) => !isEnclosed(phrase))) + UNIGRAM_WEIGHT * sumOf(loose);
    }
    const touched = new Set(unigrams.flatMap(([, holders]) => holders));
    return new Map(concepts.flatMap((concept, position) => touched.has(position) ? [[concept, evidenceFor(concept, position)]] : []));
  };
}
function unigramsOf(phrases, fillers) {
  const unigrams = new Set(phrases.join("|").match(UNIGRAMS));
  return [...unigrams].filter((unigram) => !isStopWord(unigram) && !fillers.has(unigram) && !fillers.has(` ${unigram} `));
}
function sumOf(hints) {
  return hints.reduce((sum, [, holders]) => sum + holders.length ** SHARING_EXPONENT, 0);
}

// src/scout/job/lexicon/index.ts
function createLexicon(tables) {
  const { digest, concepts } = tables;
  const fillers = new Set(tables.fillers);
  const simplified = new Map(tables.simplified);
  const conceptsIn = createFinder(tables.names);
  const environmentTerms = new Set(
    tables.environment.flatMap((tokens) => [...tokens.slice(0, 1), ...conceptsIn(tokens).filter((term) => term.startsWith("#"))])
  );
  return {
    digest,
    concepts,
    environmentTerms,
    fillers,
    scoreHints: createHintScorer(tables.hints, concepts, fillers),
    conceptsIn,
    simplify: (text) => text.replaceAll(new RegExp("\\p{sc=Han}", "gu"), (character) => simplified.get(character) ?? character)
  };
}
function createFinder(names) {
  const byFirstToken = new Map(names);
  return (tokens) => {
    const found = [];
    tokens.forEach((token, start) => {
      for (const [term, others] of byFirstToken.get(token) ?? []) {
        if (others.every((other, offset) => other === tokens[start + 1 + offset])) found.push(term);
      }
    });
    return found;
  };
}

// src/scout/job/names.ts
var NAME_LIKE = /@?[a-z\d][\w.~/-]*[a-z\d]/g;
var MAX_MISSPELLINGS = 3;
var CHARACTERS_PER_EDIT = 6;
var MAX_EDITS = 2;
function findNames({ task, keywords }, indexes) {
  const text = [task, ...keywords].join("\n").toLowerCase();
  const compounds = (text.match(NAME_LIKE) ?? []).filter((word) => /[@_-]/.test(word));
  const words = [.../* @__PURE__ */ new Set([task.toLowerCase(), ...text.match(/(?<=`)[^`\s]+(?=`)/g) ?? [], ...compounds])];
  const exact = words.flatMap((typed) => namesFor(typed, indexes).map((name) => ({ name, typed, isExact: true })));
  const unknown = compounds.filter(
    (word) => (word.includes("dsh") || word === task.toLowerCase()) && !exact.some(({ typed }) => typed === word)
  );
  const nearest = unknown.slice(0, MAX_MISSPELLINGS).flatMap((typed) => respell(typed, indexes).map((name) => ({ name, typed, isExact: false })));
  return [...exact, ...nearest].filter((match, position, all) => all.findIndex((other) => other.name === match.name) === position);
}
function namesFor(word, indexes) {
  if (copiesOf(word, indexes).length > 0) return [word];
  return word.includes("dsh") ? indexes.flatMap((index) => index.byUnscopedName.get(word) ?? []).map(({ name }) => name) : [];
}
function respell(typed, indexes) {
  const edits = Math.min(MAX_EDITS, Math.floor(withoutOwner(typed).length / CHARACTERS_PER_EDIT));
  const known = indexes.flatMap((index) => [...index.byName.keys(), ...index.byUnscopedName.keys()]);
  const nearest = nearestName(typed, known, edits);
  return nearest === void 0 ? [] : namesFor(nearest, indexes);
}
function recordOf(name, indexes) {
  const copies = copiesOf(name, indexes);
  const rows = copies.filter(({ kind }) => kind === "plugin");
  const running = rows.find(({ state }) => state === "active");
  const preferred = (running ? void 0 : rows[0]) ?? copies.find(({ kind, state }) => kind === "bundle" && state !== "available") ?? running ?? copies.find(({ obstacle }) => obstacle === void 0);
  const record = copies.reduce((first, copy) => copy === preferred ? copy : first);
  const { description } = [record, ...copies].find((copy) => Object.keys(copy.description).length > 0) ?? record;
  const listing = record.listing ?? copies.find((copy) => copy.listing)?.listing;
  return { ...record, description, ...listing && { listing } };
}
function copiesOf(name, indexes) {
  return indexes.flatMap((index) => index.byName.get(name) ?? []);
}

// src/scout/job/own-rows.ts
var BUNDLE = "dsh-fieldkit";
var MAIN_NEED_SHARE = 0.6;
var OWN_ROWS = [
  {
    name: `${BUNDLE}/video`,
    does: ["video understanding", "audio transcription"],
    mention: /(?<=(\b(what|why|where|watch|look|read|review|describe|analy[sz]e)\b|看|分析).{0,60})(\b(video|screen recording|screencast|mp4|mov|mkv|webm)\b|视频|录屏)/i,
    refuses: [
      "Bilibili",
      "YouTube",
      "Douyin",
      "video download",
      "video editing",
      "video generation",
      "programmatic video",
      "video player",
      "voice input",
      "text to speech"
    ],
    input: /video|record|screencast|footage|clip|audio|lecture|podcast|\b(mp[34]|m4a|wav|mov|mkv|webm)\b|视频|录[音像屏]|音频|网课/i,
    refusesText: /https?:|rtsp:|\b(url|link|online|live ?stream|webcam)s?\b|链接|网址|在线|直播|摄像头/i
  },
  { name: `${BUNDLE}/tavily`, does: ["web search"], mention: /tavily/i, refuses: ["web scraping", "reverse image search"] },
  { name: `${BUNDLE}/agents-init`, does: ["project instructions setup"], mention: /agentinit|\b(agents|claude)\.md/i, refuses: [] },
  {
    name: `${BUNDLE}/feature-map`,
    does: ["architecture documentation", "documentation drift"],
    mention: /feature.?map|功能地图/i,
    refuses: []
  }
];
function isOwnModule(name) {
  return name === BUNDLE || name.startsWith(`${BUNDLE}/`);
}
function ownRowsFor(text, query) {
  const capabilities = query.filter(({ kind }) => kind === "capability");
  const strongest = Math.max(0, ...capabilities.map(({ weight }) => weight));
  const stated = capabilities.filter(({ isStated }) => isStated);
  const main = stated.filter(({ weight }) => weight >= strongest * MAIN_NEED_SHARE);
  return OWN_ROWS.flatMap(({ name, does, mention, refuses, input, refusesText }) => {
    if (input?.test(text) === false || refusesText?.test(text) || stated.some(({ label }) => refuses.includes(label))) return [];
    const matched = [...main.map(({ label }) => label).filter((label) => does.includes(label)), ...mention.exec(text)?.slice(0, 1) ?? []];
    return matched.length > 0 ? [{ name, matched }] : [];
  });
}

// src/scout/job/lexicon/normalize.ts
function normalize(text) {
  return runsOf(text).map((run) => isUnspaced(run) ? run : ` ${stem(run)} `).join("|").replaceAll(/ \| | \||\| /g, " ");
}

// src/scout/job/lexicon/concepts.ts
function hasCue(normalized, cue) {
  return cue.every((group) => group.some((phrase) => normalized.includes(phrase)));
}
function capabilityTerm(label) {
  return `#${label}`;
}

// src/scout/job/terms.ts
var WEIGHTS = {
  word: 0.6,
  properName: 0.9,
  bigram: 0.45,
  /** Two characters from different words are mostly chance. */
  straddlingBigram: 0.1,
  translation: 0.35,
  named: 1.1,
  cued: 0.9,
  /** For each unit of evidence from hints. */
  hinted: 0.9
};
var FACTORS = {
  /** A related capability gets this share of the weight of the one that links to it. */
  related: 0.5,
  /** For a name inside a longer one: "memory" in "memory usage" is not about remembering. */
  enclosed: 0.4
};
var HINT_NOISE = { unsupported: 0.7, supported: 0.3 };
var MAX_EVIDENCE = 3;
var PROPER_NAME = new RegExp("(?<=[\\p{L},] )\\p{Lu}[A-Za-z\\d]+|(?<=\\p{sc=Han} ?)[A-Za-z][A-Za-z\\d]+", "gu");
var segmenter;
function literalTerms(text, lexicon2) {
  const properNames = new Set(text.match(PROPER_NAME));
  return runsOf(text).flatMap((run) => isUnspaced(run) ? bigramTerms(run, lexicon2) : wordTerms(run, properNames.has(run), lexicon2));
}
function isUnknown(term, lexicon2) {
  return lexicon2.conceptsIn([term]).length === 0;
}
function wordTerms(word, isProperName, lexicon2) {
  if (lexicon2.fillers.has(normalize(word)) || /^\d{1,3}$/.test(word)) return [];
  const weight = isProperName ? WEIGHTS.properName : WEIGHTS.word;
  const label = word.toLowerCase();
  const terms = tokenize(isUnknown(stem(word), lexicon2) ? word : label);
  return terms.map((term) => ({ term, weight, label, kind: "word", isNeed: isProperName && isUnknown(term, lexicon2) }));
}
function bigramTerms(run, lexicon2) {
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  const words = segmenter.segment(run);
  return tokenize(run).flatMap((term, start) => {
    const [first, second] = [words.containing(start), words.containing(start + term.length - 1)];
    if ([term, first?.segment, second?.segment].some((word) => lexicon2.fillers.has(word ?? ""))) return [];
    const isWord = first?.index === second?.index || `${first?.segment}${second?.segment}` === term;
    return [{ term, weight: isWord ? WEIGHTS.bigram : WEIGHTS.straddlingBigram, label: term, kind: "word", isNeed: false }];
  });
}
function conceptTerms(text, lexicon2) {
  const normalized = normalize(text);
  const found = lexicon2.concepts.map((concept) => ({ concept, names: concept.normalizedNames.filter((name) => normalized.includes(name)) }));
  const capabilityNames = found.flatMap(({ concept, names }) => concept.isCapability ? names : []);
  const hintEvidence = lexicon2.scoreHints(normalized);
  function nameFactor(name) {
    const longer = capabilityNames.filter((other) => other !== name && other.includes(name));
    const remainder = longer.reduce((rest, other) => rest.replaceAll(other, " | "), normalized);
    return remainder.includes(name) ? 1 : FACTORS.enclosed;
  }
  const weighted = found.flatMap(({ concept, names }) => {
    const named = Math.max(0, ...names.map(nameFactor)) * (concept.isCapability ? WEIGHTS.named : WEIGHTS.translation);
    const cued = concept.cues.some((cue) => hasCue(normalized, cue)) ? WEIGHTS.cued : 0;
    const stated = Math.max(named, cued);
    const evidence = (hintEvidence.get(concept) ?? 0) - (stated > 0 ? HINT_NOISE.supported : HINT_NOISE.unsupported);
    const weight = stated + WEIGHTS.hinted * Math.min(Math.max(evidence, 0), MAX_EVIDENCE);
    return weight === 0 ? [] : [{ concept, weight, isStated: stated >= WEIGHTS.cued }];
  });
  const broader = new Set(weighted.flatMap(({ concept, isStated }) => isStated ? concept.broader.map(capabilityTerm) : []));
  return weighted.flatMap(({ concept, weight, isStated }) => {
    const own = toTerm(concept, broader.has(concept.term) ? weight * FACTORS.enclosed : weight);
    const related = concept.related.map((label) => ({ term: capabilityTerm(label), label, isCapability: true }));
    return [{ ...own, isStated }, ...related.map((other) => toTerm(other, weight * FACTORS.related))];
  });
}
function toTerm({ term, label, isCapability }, weight) {
  return { term, weight, label, kind: isCapability ? "capability" : "translation", isNeed: isCapability };
}

// src/scout/job/query.ts
var KEYWORD_LEAD = 1.4;
var ENVIRONMENT_FACTOR = 0.6;
var MAX_SENTENCES = 12;
var SENTENCE_END = /[.!?]\s|[。！？\n]/;
var CLAUSE_END = /[,;.!?:]\s|[，。；！？：\n]/;
var WISH = /\b(want|['’]d like|would like|rather|wish|need|please|should|could|can (it|you|we)|(let|give|make|have|show|tell|help) (it|me|us|them))\b|想|希望|要|能不能|能否|可以|帮我|让它|就好/i;
var EXCLUSION = new RegExp("(\\b(anything but|other than|except( for)?|but not)|, not) (an? |the )?[\\w.+#-]+|(而不是|不要用|别用) ?([\\w.+#-]+|\\p{sc=Han}{1,4})|除了[^，。]{1,10}[以之]外", "giu");
function parseQuery(task, keywords, lexicon2) {
  const wanted = lexicon2.simplify(task).replaceAll(EXCLUSION, " ");
  const own = strongestOf(taskTerms(wanted, lexicon2));
  const added = strongestOf(keywordTerms(keywords, lexicon2));
  const scale = KEYWORD_LEAD * Math.max(1, topWeight(own) / topWeight(added));
  return strongestOf([...own, ...added.map((term) => ({ ...term, weight: term.weight * scale }))]);
}
function taskTerms(task, lexicon2) {
  const focus = new Map(strongestOf(conceptTerms(focusOf(task, lexicon2), lexicon2)).map(({ term, weight }) => [term, weight]));
  const terms = [...literalTerms(task, lexicon2), ...conceptTerms(task, lexicon2)];
  return terms.map((term) => ({ ...term, weight: discounted(term, lexicon2) + (focus.get(term.term) ?? 0) }));
}
function discounted({ term, weight }, lexicon2) {
  return lexicon2.environmentTerms.has(term) ? weight * ENVIRONMENT_FACTOR : weight;
}
function focusOf(task, lexicon2) {
  const wishes = task.split(CLAUSE_END).filter((clause) => WISH.test(clause));
  if (wishes.length > 0) return wishes.join("\n");
  const sentences = task.split(SENTENCE_END).slice(0, MAX_SENTENCES);
  if (sentences.length === 1) return "";
  const strengths = sentences.map((sentence) => Math.max(0, ...conceptTerms(sentence, lexicon2).map((term) => discounted(term, lexicon2))));
  return sentences[strengths.indexOf(Math.max(...strengths))] ?? "";
}
function keywordTerms(keywords, lexicon2) {
  const text = lexicon2.simplify(keywords.join("\n"));
  return [...literalTerms(text, lexicon2), ...conceptTerms(text, lexicon2)].map((term) => ({
    ...term,
    isNeed: term.isNeed || term.kind === "word" && isUnknown(term.term, lexicon2)
  }));
}
function topWeight(terms) {
  return Math.max(1, ...terms.map((term) => term.weight));
}
function strongestOf(terms) {
  const weakestFirst = terms.toSorted((a, b) => a.weight - b.weight);
  return [...new Map(weakestFirst.map((term) => [term.term, term])).values()];
}

// src/scout/job/score.ts
var USUAL_COLLECTION_SIZE = 2e3;
var LESSER_CAPABILITY = 0.6;
var FIT = { need: 0.4, shareOfStrongestNeed: 0.2, fairScore: 3.5, shareOfWords: 0.7, highScore: 11 };
function scorePlugins(query, indexes) {
  const terms = withIdf(query, indexes);
  const fits = fitTest(query);
  return indexes.flatMap((index) => {
    const tallies = tally(terms, index);
    return index.plugins.flatMap((plugin, document) => {
      const found = tallies[document];
      const score = found ? found.sum + found.bestCapability * (1 - LESSER_CAPABILITY) : 0;
      if (!found || !fits(found, score)) return [];
      const matched = () => terms.filter(({ term }) => index.terms.postings(term).documents.includes(document));
      return { plugin, score, need: found.bestNeed.term, matched };
    });
  });
}
function withIdf(query, indexes) {
  const collections = indexes.map((index) => index.terms);
  const size = collections.reduce((sum, collection) => sum + collection.size, 0);
  const scale = Math.max(1, Math.log(USUAL_COLLECTION_SIZE) / Math.log(size + 2));
  const terms = query.map((term) => ({ ...term, value: term.weight * idfAmong(collections, term.term) * scale }));
  return terms.sort((a, b) => b.value - a.value);
}
function tally(terms, index) {
  const tallies = index.plugins.map(() => void 0);
  for (const { term, kind, weight, value, isNeed } of terms) {
    const { documents, strengths } = index.terms.postings(term);
    documents.forEach((document, position) => {
      const found = tallies[document] ??= { sum: 0, bestCapability: 0, bestNeed: { term: "", gain: 0 }, needWeight: 0, wordWeight: 0 };
      const gain = value * (strengths[position] ?? 0);
      found.sum += kind === "capability" ? gain * LESSER_CAPABILITY : gain;
      if (kind === "capability") found.bestCapability = Math.max(found.bestCapability, gain);
      if (kind === "word") found.wordWeight += weight;
      if (isNeed) found.needWeight = Math.max(found.needWeight, weight);
      if (isNeed && gain > found.bestNeed.gain) found.bestNeed = { term, gain };
    });
  }
  return tallies;
}
function fitTest(query) {
  const allWords = query.reduce((sum, { kind, weight }) => sum + (kind === "word" ? weight : 0), 0);
  const strongestNeed = Math.max(0, ...query.filter((term) => term.isNeed).map((term) => term.weight));
  const leastNeed = Math.max(FIT.need, strongestNeed * FIT.shareOfStrongestNeed);
  return ({ needWeight, wordWeight }, score) => needWeight >= leastNeed && score >= FIT.fairScore || wordWeight > allWords * FIT.shareOfWords || score >= FIT.highScore;
}

// src/scout/job/trust.ts
var USAGE = { scale: 10, full: 1e3 };
var DOWNLOADS_PER_STAR = 50;
var INSTALLED_TRUST = 0.5;
var YEAR_MS = 365 * 24 * 36e5;
var LOOKALIKE = { minUsage: 20, minRatio: 10, shortName: 8 };
function trustOf(plugin, now = Date.now()) {
  if (plugin.kind !== "market") return plugin.state === "active" ? 0 : INSTALLED_TRUST;
  const proven = Math.min(1, Math.log1p(usageOf(plugin) / USAGE.scale) / Math.log1p(USAGE.full / USAGE.scale));
  const age = Math.max(0, now - (plugin.listing?.releasedAt ?? 0));
  return 0.75 * proven + 0.25 * 0.5 ** (2 * age / YEAR_MS);
}
function usageOf({ listing }) {
  return Math.max(listing?.stars ?? 0, (listing?.downloads ?? 0) / DOWNLOADS_PER_STAR);
}
function createLookalikeFinder(indexes, fitting) {
  const popular = indexes.flatMap((index) => index.plugins.filter((plugin) => usageOf(plugin) >= LOOKALIKE.minUsage));
  return ({ plugin, isNamed }) => {
    if (plugin.kind !== "market") return void 0;
    const mayBeChance = !isNamed && plugin.name.length <= LOOKALIKE.shortName;
    const least = Math.max(LOOKALIKE.minUsage, usageOf(plugin) * LOOKALIKE.minRatio);
    const others = (mayBeChance ? fitting : popular).filter((other) => usageOf(other) >= least && other.name !== plugin.name);
    const names = others.map((other) => other.name);
    const nearest = nearestName(plugin.name, names, 1);
    return others.find((other) => other.name === nearest);
  };
}

// src/scout/job/rank.ts
var STATE_FACTORS = { disabled: 1, available: 0.96, active: 0.92 };
var OBSTACLE_FACTOR = 0.5;
var MIN_SHARE_OF_BEST = 0.3;
var NEAR_EQUAL = 0.6;
var TRUST_BONUS = 0.8;
var REPEAT_FACTOR = 0.8;
var CLEAR_LEAD = 1.25;
var MAX_CONSIDERED = 60;
var MAX_LABELS = 4;
var MIN_LABEL_WEIGHT = { capability: 0.8, word: 0.3, translation: 0.3 };
function rank(request, indexes, lexicon2) {
  const query = parseQuery(request.task, request.keywords, lexicon2);
  const isWanted = ({ plugin }) => request.includeActive || plugin.state !== "active";
  const others = scorePlugins(query, indexes).filter(({ plugin }) => !isOwnModule(plugin.name));
  const scored = mergeByName(others, indexes).filter(isWanted).map(adjustForState);
  const best = scored.reduce((highest, { score }) => Math.max(highest, score), 0);
  const pinned = pinnedMatches(request, query, indexes, Math.max(best, 1)).filter(isWanted);
  const isPinned = ({ plugin }) => pinned.some((match) => match.plugin.name === plugin.name);
  const fitting = scored.filter((found) => found.score >= best * MIN_SHARE_OF_BEST && !isPinned(found));
  const chosen = choose(fitting, request.limit - pinned.length, lexicon2);
  const ranked = chosen.map(({ plugin, score, matched }) => ({ plugin, score, matched: labelsOf(matched()) }));
  const matches = [...pinned.slice(0, request.limit), ...ranked];
  const fittingPlugins = fitting.map((found) => found.plugin);
  const findLookalike = createLookalikeFinder(indexes, fittingPlugins);
  const stated = query.filter((term) => term.isStated && term.isNeed).sort((a, b) => b.weight - a.weight);
  return {
    concepts: labelsOf(stated),
    matches: matches.map((match) => ({ ...match, lookalike: findLookalike(match) })),
    more: pinned.length + fitting.length - matches.length,
    alreadyActive: findAlreadyActive(pinned, chosen, lexicon2)
  };
}
function pinnedMatches(request, query, indexes, score) {
  const named = findNames(request, indexes).map(({ name, typed, isExact }) => ({
    plugin: recordOf(name, indexes),
    score,
    matched: [isExact ? "exact name" : `nearest name; no plugin is named ${typed}`],
    isNamed: true
  }));
  const own = ownRowsFor([request.task, ...request.keywords].join("\n"), query).filter(({ name }) => copiesOf(name, indexes).length > 0 && !named.some(({ plugin }) => plugin.name === name)).map(({ name, matched }) => ({ plugin: recordOf(name, indexes), score, matched }));
  return [...named, ...own];
}
function choose(fitting, places, lexicon2) {
  const chosen = [];
  const remaining = new Set(fitting.toSorted((a, b) => b.score - a.score).slice(0, MAX_CONSIDERED));
  while (chosen.length < places && remaining.size > 0) {
    const repeats = (need) => chosen.filter((found) => found.need === need).length;
    const leader = maxBy([...remaining], ({ score, need }) => score * REPEAT_FACTOR ** repeats(need));
    const peers = [...remaining].filter(({ score, need }) => need === leader.need && score >= leader.score * NEAR_EQUAL);
    const pick = peers.length === 1 ? leader : maxBy(peers, (found) => found.score * (1 + TRUST_BONUS * trustForNeed(found, lexicon2)));
    chosen.push(pick);
    remaining.delete(pick);
  }
  return chosen;
}
function trustForNeed({ plugin, need }, lexicon2) {
  return isMainSubject(need, plugin, lexicon2) ? trustOf(plugin) : 0;
}
function maxBy(items, valueOf) {
  const valued = items.map((item) => ({ item, value: valueOf(item) }));
  return valued.reduce((best, next) => next.value > best.value ? next : best).item;
}
function adjustForState(found) {
  const { state, obstacle } = found.plugin;
  return { ...found, score: found.score * STATE_FACTORS[state] * (obstacle === void 0 ? 1 : OBSTACLE_FACTOR) };
}
function findAlreadyActive(pinned, chosen, lexicon2) {
  if (chosen.every(({ plugin }) => plugin.action === void 0)) return void 0;
  const ownRows = pinned.filter(({ isNamed }) => !isNamed);
  const forLeadingNeed = chosen.filter(({ need, plugin }) => need === chosen[0]?.need && isMainSubject(need, plugin, lexicon2));
  return [...ownRows, ...forLeadingNeed].find(({ plugin }) => plugin.state === "active")?.plugin.name;
}
function mergeByName(scored, indexes) {
  return [...Map.groupBy(scored, ({ plugin }) => plugin.name)].map(([name, copies]) => {
    const best = maxBy(copies, ({ score }) => score);
    const running = copies.filter(({ plugin }) => plugin.state === "active");
    const isSingledOut = best.plugin.kind === "plugin" && running.every(({ score }) => best.score > score * CLEAR_LEAD);
    return isSingledOut ? best : { ...best, plugin: recordOf(name, indexes) };
  });
}
function labelsOf(terms) {
  const labels = [];
  for (const { label, kind, weight } of terms) {
    const isShown = labels.some((other) => other.toLowerCase().includes(label.toLowerCase()) || label.startsWith(other));
    const isWeak = labels.length > 0 && weight < MIN_LABEL_WEIGHT[kind];
    if (!isShown && !isWeak) labels.push(label);
  }
  return labels.slice(0, MAX_LABELS);
}

// src/scout/job/index.ts
var lexicon = createLexicon(JSON.parse(await readFile(new URL("./lexicon.json", import.meta.url), "utf8")));
var store = createIndexStore(lexicon);
var profile;
function load(input) {
  return store.load(input.ref, input.content, input.runtimeVersion);
}
async function search({ request, plugins, indexes, runtimeVersion }) {
  const json = JSON.stringify(plugins);
  if (profile?.json !== json) profile = { json, index: indexPlugins(plugins, lexicon) };
  const found = await Promise.all(indexes.map((ref) => store.find(ref, runtimeVersion)));
  const searched = [profile.index, ...found.filter((index) => index !== void 0)];
  const lost = indexes.filter((_, position) => !found[position]).map((ref) => ref.id);
  return { ranking: rank(request, searched, lexicon), lost };
}
export {
  load,
  search
};
