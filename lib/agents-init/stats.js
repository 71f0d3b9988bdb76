// src/agents-init/stats.ts
import { byteLength, estimateTokens, oneLine, plural } from "../core/reply.js";
import { normalText, outlineOf, renderEntry } from "./sections.js";
import { findSmells } from "./smells.js";
var MAX_LINES = 150;
var MAX_TOKENS = 3e3;
var HOST_BUDGET_BYTES = 65536;
var LARGEST_SHOWN = 5;
var SIDE_EFFECT = /(?:^|[:_/.-])(?:install|migrate|seed|reset|publish|deploy|release|codegen|generate|gen|sync|push|prune|destroy)(?:$|[:_.-])/;
function sizeOf(document) {
  const text = normalText(document, 0, document.lineStarts.length);
  const lines = text === "" ? 0 : text.split("\n").length;
  const tokens = estimateTokens(text);
  const verdict = lines > MAX_LINES || tokens > MAX_TOKENS ? "too-long" : "ok";
  return { lines, words: text.match(new RegExp("\\p{Script=Han}|[^\\s\\p{Script=Han}]+", "gu"))?.length ?? 0, tokens, bytes: byteLength(text), verdict };
}
function statsOf(document, checked) {
  return {
    ...sizeOf(document),
    sections: outlineOf(document).sort((a, b) => b.tokens - a.tokens),
    smells: findSmells(document, checked),
    sideEffects: checked.filter(({ kind, ref }) => kind === "command" && hasSideEffect(ref)).map(({ line, ref }) => ({ line, ref }))
  };
}
function hasSideEffect(command) {
  const words = command.split(" ").filter((word, index) => !word.startsWith("-") && (index === 0 || !/\/|\.\w+$/.test(word) || word.endsWith(".sh")));
  return /^(?:npm|pnpm|yarn|bun|uv|poetry) (?:ci|i|add)\b/.test(command) || words.slice(0, 4).some((word) => SIDE_EFFECT.test(word) && !/^test\b/.test(word));
}
function renderSize({ lines, tokens, bytes, verdict }) {
  const exceeded = lines > MAX_LINES ? `${MAX_LINES} lines` : `${MAX_TOKENS} tokens`;
  const limit = verdict === "ok" ? `within the limit of ${MAX_LINES} lines and ${MAX_TOKENS} tokens` : `over the limit of ${exceeded}`;
  const cut = bytes > HOST_BUDGET_BYTES ? `; DSH cuts instructions at ${HOST_BUDGET_BYTES} bytes by default` : "";
  return `${plural(lines, "line")}, about ${tokens} tokens: ${limit}${cut}`;
}
function renderStats(file, stats) {
  const list = (title, lines) => lines.length > 0 ? [`${title}:`, ...lines] : [`${title}: none`];
  return [
    `${oneLine(file)}: ${renderSize(stats)}`,
    ...list("Largest sections", stats.sections.slice(0, LARGEST_SHOWN).map(renderEntry)),
    ...list(
      "Smells",
      stats.smells.map(({ line, kind, note }) => `  line ${line} ${kind}: ${note}`)
    ),
    ...list(
      "Commands with side effects",
      stats.sideEffects.map(({ line, ref }) => `  line ${line}: ${oneLine(ref, 160)}`)
    )
  ];
}
export {
  renderSize,
  renderStats,
  sizeOf,
  statsOf
};
