// src/agents-init/job/stats/stats.ts
import { asName, oneLine } from "../../../core/reply.js";
import { outlineOf, renderEntry } from "../sections.js";
import { renderSize, sizeOf } from "../size.js";
import { findSideEffects } from "./side-effects.js";
import { findSmells } from "./smells.js";
var LARGEST_SHOWN = 5;
async function statsOf(project, document, mentions) {
  return {
    ...sizeOf(document),
    sections: outlineOf(document).sort((a, b) => b.tokens - a.tokens),
    smells: findSmells(document, mentions),
    sideEffects: await findSideEffects(project, mentions)
  };
}
function renderStats(file, stats) {
  const smells = stats.smells.map(({ line, kind, note }) => `  line ${line} ${kind}: ${note}`);
  return [
    `${asName(file)}: ${renderSize(stats)}`,
    ...list("Largest sections", stats.sections.slice(0, LARGEST_SHOWN).map(renderEntry)),
    ...list("Smells", smells),
    ...list("Commands with side effects", stats.sideEffects.map(renderSideEffects))
  ];
}
function list(title, lines) {
  return lines.length > 0 ? [`${title}:`, ...lines] : [`${title}: none found`];
}
function renderSideEffects({ line, ref, effects }) {
  const described = effects.map(({ effect, command }) => command === ref ? effect : `${effect}: ${oneLine(command, 80)}`);
  return `  line ${line}: ${oneLine(ref, 160)} (${described.join("; ")})`;
}
export {
  renderStats,
  statsOf
};
