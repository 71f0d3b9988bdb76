// src/scout/routine.ts
import { holds, parseCue, parseList } from "./concepts.js";
import { spelling } from "./spelling.js";
var MAX_WORDS = 12;
var FEW_WORDS = 10;
var MIN_WORDS = 4;
var CODE_SHAPES = [
  /\b[a-z]{2,}[A-Z][a-z]\w*/,
  /\b[A-Za-z]+_\w+/,
  /\b[A-Z]\w+(Error|Exception)\b/,
  /\w\(\)|(?<![\w-])--[a-z]|\bsrc[/\\]/,
  /\w\.([cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|cpp|[ch]|swift|vue|s?css|sh|ya?ml|toml|log)\b/
];
function parseRoutine(text, concepts) {
  const sections = new Map(text.split(/^\[/m).map((section) => [section.slice(0, section.indexOf("]")), section.replace(/.*/, "")]));
  const itemsOf = (name) => parseList(sections.get(name) ?? "");
  const counterOf = (name) => {
    const cues = itemsOf(name).map(parseCue);
    return (spelled) => cues.filter((cue) => holds(spelled, cue)).length;
  };
  const [sure, code, change, agent] = [counterOf("sure"), counterOf("code"), counterOf("change"), counterOf("agent")];
  function describes(task) {
    const spelled = spelling(task);
    const words = lengthOf(task);
    const isAboutAgent = agent(spelled) > 0;
    if (sure(spelled) > 0) return !isAboutAgent || words <= MAX_WORDS;
    if (isAboutAgent || words < MIN_WORDS || words > MAX_WORDS) return false;
    const parts = code(spelled) + CODE_SHAPES.filter((shape) => shape.test(task)).length;
    return parts >= (change(spelled) > 0 || words <= FEW_WORDS ? 1 : 3);
  }
  function termOf(label) {
    const concept = concepts.find((candidate) => candidate.label === label);
    if (!concept) throw new Error(`routine.txt lists "${label}", which is not the first name of any concept.`);
    return concept.term;
  }
  return { describes, features: new Set(itemsOf("features").map(termOf)) };
}
function lengthOf(task) {
  return task.match(new RegExp("\\p{sc=Han}{1,2}|[A-Za-z\\d]\\S*", "gu"))?.length ?? 0;
}
export {
  parseRoutine
};
