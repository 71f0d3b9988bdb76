// src/scout/spelling.ts
import { isUnspaced, runsOf, stem } from "../core/search/tokenize.js";
function spelling(text) {
  return runsOf(text).map((run) => isUnspaced(run) ? run : ` ${stem(run)} `).join("|").replaceAll(/ \| | \||\| /g, " ");
}
export {
  spelling
};
