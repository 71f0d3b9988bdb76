// src/scout/query.ts
import { isUnspaced, runsOf, tokenize } from "../core/search/tokenize.js";
import { holds } from "./concepts.js";
import { spelling } from "./spelling.js";
var WEIGHTS = {
  word: 0.6,
  properName: 0.9,
  pair: 0.45,
  /** A pair of characters that straddles two words is mostly chance. */
  straddlingPair: 0.1,
  translation: 0.35,
  named: 1.1,
  cued: 0.9,
  hinted: 0.9,
  /** Times the weight of the concept that leads to it. */
  related: 0.5,
  /** Times the usual weight, for a name inside a longer one: "memory" in "memory usage" is not about remembering. */
  enclosed: 0.4,
  /** Times the usual weight, for the caller's keywords. */
  keyword: 1.4
};
var CHANCE = { alone: 0.7, supporting: 0.3 };
var MAX_EVIDENCE = 3;
var DESPITE_ROUTINE = { hinted: 1.5, feature: 2.6 };
var PROPER_NAME = new RegExp("(?<=[\\p{L},] )\\p{Lu}[A-Za-z\\d]+|(?<=\\p{sc=Han} ?)[A-Za-z][A-Za-z\\d]+", "gu");
var segmenter = new Intl.Segmenter("zh", { granularity: "word" });
function readTask(asked, keywords, lexicon) {
  const task = lexicon.simplify(asked);
  const added = cluesOf(lexicon.simplify(keywords.join("\n")), lexicon).map((clue) => asKeyword(clue, lexicon));
  const weakestFirst = [...cluesOf(task, lexicon), ...added].sort((a, b) => a.weight - b.weight);
  const clues = [...new Map(weakestFirst.map((clue) => [clue.term, clue])).values()];
  const isRoutine = keywords.length === 0 && lexicon.routine.describes(task);
  return {
    clues: isRoutine ? clues.map((clue) => ({ ...clue, isNeed: clue.isNeed && countsDespiteRoutine(clue, lexicon) })) : clues,
    isRoutine
  };
}
function countsDespiteRoutine({ term, weight, isStated = false }, { routine }) {
  return routine.features.has(term) ? weight >= DESPITE_ROUTINE.feature : isStated || weight >= DESPITE_ROUTINE.hinted;
}
function cluesOf(text, lexicon) {
  const properNames = new Set(text.match(PROPER_NAME));
  const literal = runsOf(text).flatMap((run) => isUnspaced(run) ? pairClues(run, lexicon) : wordClues(run, properNames.has(run), lexicon));
  return [...literal, ...conceptClues(spelling(text), lexicon)];
}
function asKeyword(clue, lexicon) {
  const isNeed = clue.isNeed || clue.kind === "word" && isUnknown(clue.term, lexicon);
  return { ...clue, weight: clue.weight * WEIGHTS.keyword, isNeed };
}
function isUnknown(term, lexicon) {
  return lexicon.conceptsIn([term]).length === 0;
}
function wordClues(word, isProperName, lexicon) {
  if (lexicon.fillers.has(spelling(word)) || /^\d{1,3}$/.test(word)) return [];
  const weight = isProperName ? WEIGHTS.properName : WEIGHTS.word;
  return tokenize(word).map((term) => ({
    term,
    weight,
    label: word.toLowerCase(),
    kind: "word",
    isNeed: isProperName && isUnknown(term, lexicon)
  }));
}
function pairClues(run, lexicon) {
  const words = segmenter.segment(run);
  return tokenize(run).flatMap((term, start) => {
    const [first, second] = [words.containing(start), words.containing(start + term.length - 1)];
    if ([term, first?.segment, second?.segment].some((word) => lexicon.fillers.has(word ?? ""))) return [];
    const isWord = first?.index === second?.index || `${first?.segment}${second?.segment}` === term;
    return [{ term, weight: isWord ? WEIGHTS.pair : WEIGHTS.straddlingPair, label: term, kind: "word", isNeed: false }];
  });
}
function conceptClues(spelled, lexicon) {
  const named = lexicon.concepts.map((concept) => ({ concept, names: concept.spellings.filter((name) => spelled.includes(name)) }));
  const phrases = named.flatMap(({ concept, names }) => concept.isCapability ? names : []);
  const associations = lexicon.associations(spelled);
  function prominence(name) {
    const longer = phrases.filter((phrase) => phrase !== name && phrase.includes(name));
    return longer.reduce((rest, phrase) => rest.replaceAll(phrase, " | "), spelled).includes(name) ? 1 : WEIGHTS.enclosed;
  }
  return named.flatMap(({ concept, names }) => {
    const naming = Math.max(0, ...names.map(prominence)) * (concept.isCapability ? WEIGHTS.named : WEIGHTS.translation);
    const stated = Math.max(naming, concept.cues.some((cue) => holds(spelled, cue)) ? WEIGHTS.cued : 0);
    const evidence = (associations.get(concept) ?? 0) - (stated > 0 ? CHANCE.supporting : CHANCE.alone);
    const weight = stated + WEIGHTS.hinted * Math.min(Math.max(evidence, 0), MAX_EVIDENCE);
    if (weight === 0) return [];
    const related = concept.related.map((other) => toClue(other, weight * WEIGHTS.related));
    return [{ ...toClue(concept, weight), isStated: stated >= WEIGHTS.cued }, ...related];
  });
}
function toClue({ term, label, isCapability }, weight) {
  return { term, weight, label, kind: isCapability ? "capability" : "translation", isNeed: isCapability };
}
export {
  readTask
};
