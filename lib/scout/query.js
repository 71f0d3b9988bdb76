// src/scout/query.ts
import { isUnspaced, runsOf, tokenize } from "../core/search/tokenize.js";
import { spelling } from "./lexicon.js";
var W = { word: 0.6, pair: 0.45, straddle: 0.1, named: 1.2, cued: 1.2, related: 0.4, gloss: 0.5, inner: 0.4, keyword: 1.2 };
var segmenter = new Intl.Segmenter("zh", { granularity: "word" });
function readTask(task, keywords, lexicon) {
  const strongest = /* @__PURE__ */ new Map();
  const hinted = keywords.flatMap((keyword) => cluesOf(keyword, lexicon)).map((clue) => ({ ...clue, weight: clue.weight * W.keyword }));
  for (const clue of [...cluesOf(task, lexicon), ...hinted]) {
    if (clue.weight > (strongest.get(clue.term)?.weight ?? 0)) strongest.set(clue.term, clue);
  }
  const spelled = spelling(task);
  return { clues: [...strongest.values()], isRoutine: lexicon.routine.some((cue) => holds(spelled, cue)) };
}
function cluesOf(text, lexicon) {
  const literal = runsOf(text).flatMap((run) => isUnspaced(run) ? pairClues(run, lexicon) : wordClues(run, lexicon));
  return [...literal, ...conceptClues(spelling(text), lexicon)];
}
function wordClues(word, lexicon) {
  if (lexicon.fillers.has(spelling(word))) return [];
  return tokenize(word).map((term) => ({ term, weight: W.word, label: word.toLowerCase(), isCapability: false }));
}
function pairClues(run, lexicon) {
  const words = segmenter.segment(run);
  return tokenize(run).flatMap((term, start) => {
    const [first, second] = [words.containing(start), words.containing(start + term.length - 1)];
    if ([term, first?.segment, second?.segment].some((word) => lexicon.fillers.has(word ?? ""))) return [];
    const isWord = first?.index === second?.index || `${first?.segment}${second?.segment}` === term;
    return [{ term, weight: isWord ? W.pair : W.straddle, label: term, isCapability: false }];
  });
}
function conceptClues(spelled, lexicon) {
  const named = lexicon.concepts.map((concept) => ({ concept, found: concept.spellings.filter((name) => spelled.includes(name)) }));
  const phrases = named.flatMap(({ concept, found }) => concept.isCapability ? found : []);
  const standsAlone = (name) => phrases.reduce((rest, phrase) => phrase !== name && phrase.includes(name) ? rest.replaceAll(phrase, " | ") : rest, spelled).includes(name);
  return named.flatMap(({ concept, found }) => {
    const asNamed = found.length === 0 ? 0 : (concept.isCapability ? W.named : W.gloss) * (found.some(standsAlone) ? 1 : W.inner);
    const weight = Math.max(asNamed, concept.cues.some((cue) => holds(spelled, cue)) ? W.cued : 0);
    return weight === 0 ? [] : [toClue(concept, weight), ...concept.related.map((other) => toClue(other, weight * W.related))];
  });
}
function toClue({ term, label, isCapability }, weight) {
  return { term, weight, label, isCapability };
}
function holds(spelled, cue) {
  return cue.every((group) => group.some((phrase) => spelled.includes(phrase)));
}
export {
  W,
  readTask
};
