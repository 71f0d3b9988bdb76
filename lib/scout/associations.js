// src/scout/associations.ts
import { tokenize } from "../core/search/tokenize.js";
var PIECES = new RegExp("[a-z\\d]+|\\p{sc=Han}", "gu");
var PIECE_WEIGHT = 0.55;
var SHARING_PENALTY = 0.2;
function createAssociator(concepts, fillers) {
  function piecesOf(spelled) {
    const pieces = (spelled.match(PIECES) ?? []).filter((piece) => tokenize(piece).length > 0);
    return [...new Set(pieces)].filter((piece) => !fillers.has(piece) && !fillers.has(` ${piece} `));
  }
  function phrasesOf({ cues, hints }) {
    const parts = cues.filter((cue) => cue.length > 1).flat(2);
    return [...hints, ...parts.filter((part) => !fillers.has(part) && piecesOf(part).length > 0)];
  }
  const byPhrase = invert(concepts, phrasesOf);
  const byPiece = invert(concepts, (concept) => piecesOf([...concept.spellings, ...concept.cues.flat(2), ...concept.hints].join("|")));
  return (spelled) => {
    const phrases = [...byPhrase.keys()].filter((phrase) => spelled.includes(phrase));
    const pieces = piecesOf(spelled);
    function evidenceFor(concept) {
      const names = concept.spellings.filter((name) => spelled.includes(name));
      const own = phrases.filter((phrase) => byPhrase.get(phrase)?.has(concept));
      const longest = own.filter((phrase) => ![...names, ...own.filter((other) => other !== phrase)].some((other) => other.includes(phrase)));
      const counted = new Set(piecesOf([...names, ...own].join("|")));
      const loose = pieces.filter((piece) => byPiece.get(piece)?.has(concept) && !counted.has(piece));
      return worthOf(longest, byPhrase) + PIECE_WEIGHT * worthOf(loose, byPiece);
    }
    const touched = new Set(pieces.flatMap((piece) => [...byPiece.get(piece) ?? []]));
    return new Map([...touched].map((concept) => [concept, evidenceFor(concept)]));
  };
}
function invert(concepts, signsOf) {
  const bySign = /* @__PURE__ */ new Map();
  for (const concept of concepts)
    for (const sign of signsOf(concept)) bySign.set(sign, (bySign.get(sign) ?? /* @__PURE__ */ new Set()).add(concept));
  return bySign;
}
function worthOf(signs, bySign) {
  return signs.reduce((sum, sign) => sum + (bySign.get(sign)?.size ?? 1) ** -SHARING_PENALTY, 0);
}
export {
  createAssociator
};
