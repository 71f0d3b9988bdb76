// src/scout/job/query.ts
import { conceptTerms, isUnknown, literalTerms } from "./terms.js";
var KEYWORD_LEAD = 1.4;
var ENVIRONMENT_FACTOR = 0.6;
var MAX_SENTENCES = 12;
var SENTENCE_END = /[.!?]\s|[。！？\n]/;
var CLAUSE_END = /[,;.!?:]\s|[，。；！？：\n]/;
var WISH = /\b(want|['’]d like|would like|rather|wish|need|please|should|could|can (it|you|we)|(let|give|make|have|show|tell|help) (it|me|us|them))\b|想|希望|要|能不能|能否|可以|帮我|让它|就好/i;
var EXCLUSION = new RegExp("(\\b(anything but|other than|except( for)?|but not)|, not) (an? |the )?[\\w.+#-]+|(而不是|不要用|别用) ?([\\w.+#-]+|\\p{sc=Han}{1,4})|除了[^，。]{1,10}[以之]外", "giu");
function parseQuery(task, keywords, lexicon) {
  const wanted = lexicon.simplify(task).replaceAll(EXCLUSION, " ");
  const own = strongestOf(taskTerms(wanted, lexicon));
  const added = strongestOf(keywordTerms(keywords, lexicon));
  const scale = KEYWORD_LEAD * Math.max(1, topWeight(own) / topWeight(added));
  return strongestOf([...own, ...added.map((term) => ({ ...term, weight: term.weight * scale }))]);
}
function taskTerms(task, lexicon) {
  const focus = new Map(strongestOf(conceptTerms(focusOf(task, lexicon), lexicon)).map(({ term, weight }) => [term, weight]));
  const terms = [...literalTerms(task, lexicon), ...conceptTerms(task, lexicon)];
  return terms.map((term) => ({ ...term, weight: discounted(term, lexicon) + (focus.get(term.term) ?? 0) }));
}
function discounted({ term, weight }, lexicon) {
  return lexicon.environmentTerms.has(term) ? weight * ENVIRONMENT_FACTOR : weight;
}
function focusOf(task, lexicon) {
  const wishes = task.split(CLAUSE_END).filter((clause) => WISH.test(clause));
  if (wishes.length > 0) return wishes.join("\n");
  const sentences = task.split(SENTENCE_END).slice(0, MAX_SENTENCES);
  if (sentences.length === 1) return "";
  const strengths = sentences.map((sentence) => Math.max(0, ...conceptTerms(sentence, lexicon).map((term) => discounted(term, lexicon))));
  return sentences[strengths.indexOf(Math.max(...strengths))] ?? "";
}
function keywordTerms(keywords, lexicon) {
  const text = lexicon.simplify(keywords.join("\n"));
  return [...literalTerms(text, lexicon), ...conceptTerms(text, lexicon)].map((term) => ({
    ...term,
    isNeed: term.isNeed || term.kind === "word" && isUnknown(term.term, lexicon)
  }));
}
function topWeight(terms) {
  return Math.max(1, ...terms.map((term) => term.weight));
}
function strongestOf(terms) {
  const weakestFirst = terms.toSorted((a, b) => a.weight - b.weight);
  return [...new Map(weakestFirst.map((term) => [term.term, term])).values()];
}
export {
  parseQuery
};
