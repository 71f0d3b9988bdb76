// src/scout/job/lexicon/index.ts
import { hash } from "node:crypto";
import { readReference } from "../../../core/files.js";
import { loadGlossary, parseWordList } from "../../../core/search/glossary.js";
import { runsOf, tokenize } from "../../../core/search/tokenize.js";
import { createHintScorer } from "./hints.js";
import { conceptNamed, parseCapabilities } from "./concepts.js";
import { normalize } from "./normalize.js";
var CAPABILITY_FILES = ["agent", "interface", "development", "content", "life"];
async function loadLexicon() {
  const read = (name) => readReference(`lexicon/${name}.txt`);
  const capabilities = parseCapabilities((await Promise.all(CAPABILITY_FILES.map(read))).join("\n"));
  const words = (await loadGlossary()).map((names) => conceptNamed(names, false));
  const concepts = [...capabilities, ...words];
  const fillers = new Set(
    parseWordList(await read("fillers")).flat().map(normalize)
  );
  const simplified = new Map(
    parseWordList(await read("traditional")).flat().map((pair) => [pair.charAt(0), pair.charAt(1)])
  );
  const conceptsIn = createFinder(concepts);
  const environment = parseWordList(await read("environment")).flat().map(tokenize);
  const environmentTerms = new Set(
    environment.flatMap((tokens) => [...tokens.slice(0, 1), ...conceptsIn(tokens).filter((term) => term.startsWith("#"))])
  );
  return {
    digest: hash("sha1", concepts.map((concept) => concept.names).join("\n")),
    concepts,
    environmentTerms,
    fillers,
    scoreHints: createHintScorer(capabilities, fillers),
    conceptsIn,
    simplify: (text) => text.replaceAll(new RegExp("\\p{sc=Han}", "gu"), (character) => simplified.get(character) ?? character)
  };
}
function createFinder(concepts) {
  const root = { terms: [] };
  for (const { term, names } of concepts) {
    for (const name of names) {
      const tokens = tokenize(name.toLowerCase());
      if (tokens.length === 1 && runsOf(name).length > 1) continue;
      const { terms } = tokens.reduce(grow, root);
      if (!terms.includes(term)) terms.push(term);
    }
  }
  return (tokens) => {
    const found = [];
    for (let start = 0; start < tokens.length; start++) {
      let position = start;
      for (let node = root; node = node.next?.get(tokens[position++] ?? ""); ) {
        for (const term of node.terms) found.push(term);
      }
    }
    return found;
  };
}
function grow(node, token) {
  const child = node.next?.get(token) ?? { terms: [] };
  node.next = (node.next ?? /* @__PURE__ */ new Map()).set(token, child);
  return child;
}
export {
  loadLexicon
};
