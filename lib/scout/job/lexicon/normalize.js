// src/scout/job/lexicon/normalize.ts
import { isUnspaced, runsOf, stem } from "../../../core/search/tokenize.js";
function normalize(text) {
  return runsOf(text).map((run) => isUnspaced(run) ? run : ` ${stem(run)} `).join("|").replaceAll(/ \| | \||\| /g, " ");
}
export {
  normalize
};
