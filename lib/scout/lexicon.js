// src/scout/lexicon.ts
import { readReference } from "../core/files.js";
import { runsOf, tokenize } from "../core/search/tokenize.js";
import { createAssociator } from "./associations.js";
import { parseConcepts, parseList } from "./concepts.js";
import { parseRoutine } from "./routine.js";
import { spelling } from "./spelling.js";
var CAPABILITY_FILES = ["agent", "interface", "development", "content", "life"];
async function loadLexicon() {
  const read = (name) => readReference(`lexicon/${name}.txt`);
  const capabilities = parseConcepts((await Promise.all(CAPABILITY_FILES.map(read))).join("\n"), true);
  const concepts = [...capabilities, ...parseConcepts(await read("words"), false)];
  const fillers = new Set(parseList(await read("fillers")).map(spelling));
  const simplified = new Map(parseList(await read("traditional")).map((pair) => [pair.charAt(0), pair.charAt(1)]));
  return {
    concepts,
    fillers,
    routine: parseRoutine(await read("routine"), capabilities),
    associations: createAssociator(capabilities, fillers),
    conceptsIn: createFinder(concepts),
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
      for (let branch = root; branch = branch.next?.get(tokens[position++] ?? ""); ) {
        for (const term of branch.terms) found.push(term);
      }
    }
    return found;
  };
}
function grow(branch, token) {
  const child = branch.next?.get(token) ?? { terms: [] };
  branch.next = (branch.next ?? /* @__PURE__ */ new Map()).set(token, child);
  return child;
}
export {
  loadLexicon
};
