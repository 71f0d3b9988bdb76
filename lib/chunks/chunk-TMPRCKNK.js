import {
  outlineOf,
  renderEntry,
  renderSize,
  sizeOf
} from "./chunk-VEWPTA76.js";
import {
  checkDocuments
} from "./chunk-PAHNU26D.js";
import {
  parseMarkdown
} from "./chunk-SVEUERVC.js";
import {
  readText
} from "./chunk-PHUQ4UKJ.js";
import {
  asName,
  oneLine,
  plural
} from "./chunk-I7DZQ5DW.js";

// src/agents-init/job/findings.ts
var MAX_CARD_FINDINGS = 200;
var PROBLEMS = ["missing", "warn"];
var DOUBTS = [...PROBLEMS, "unverifiable"];
var EVERYTHING = [...DOUBTS, "ok"];
function hasMissing(mentions) {
  return mentions.some((mention) => mention.status === "missing");
}
function tally(mentions) {
  if (mentions.length === 0) return "names nothing that can be checked";
  return EVERYTHING.map((status) => `${worstFirst(mentions, [status]).length} ${status}`).join(", ");
}
function worstFirst(mentions, shown) {
  return shown.flatMap((status) => mentions.filter((mention) => mention.status === status));
}
function renderCheck(title, mentions, shown) {
  return [`${title}: ${tally(mentions)}`, ...worstFirst(mentions, shown).map(renderFinding)];
}
function renderFinding(mention) {
  return `  line ${mention.line} ${mention.status}: ${describe(mention)} [${mention.rule}]`;
}
function describe({ ref, note }) {
  return note === "" ? oneLine(ref, 160) : `${oneLine(ref, 160)} (${oneLine(note, 300)})`;
}
function renderCaveats(caveats) {
  return caveats.map((caveat) => `Not known: ${oneLine(caveat)}`);
}
function toCard(root, file, { mentions, caveats }) {
  const problems = worstFirst(mentions, PROBLEMS);
  const listed = problems.slice(0, MAX_CARD_FINDINGS).map((mention) => {
    const severity = mention.status === "missing" ? "error" : "warning";
    return { file, line: mention.line, rule: mention.rule, severity, message: describe(mention) };
  });
  const notes = caveats.map((message) => ({ file, severity: "note", message }));
  return { kind: "findings", root, findings: [...listed, ...notes], more: problems.length - listed.length };
}

// src/agents-init/job/actions.ts
async function perform(action, subject) {
  const { label, file, shown } = subject;
  if (action === "sections") return outline(label, parseMarkdown(subject.source));
  const opening = subject.project();
  const document = parseMarkdown(subject.source);
  const project = await opening;
  const { documents, caveats } = await checkDocuments(project, [{ file, document }]);
  const { mentions = [], refusal } = documents[0] ?? {};
  if (refusal !== void 0) throw new Error(refusal);
  if (action === "stats") {
    const { renderStats, statsOf } = await import("./stats-W7GOOSJI.js");
    const stats = await statsOf(project, document, mentions);
    return { lines: renderStats(label, stats), data: stats, isClean: stats.verdict === "ok" };
  }
  const checked = mentions.map(({ line, kind, ref, status, rule, note, successor, commit }) => {
    return { line, kind, ref, status, rule, note, successor, commit };
  });
  return {
    lines: [...renderCheck(asName(label), mentions, shown), `  size: ${renderSize(sizeOf(document))}`, ...renderCaveats(caveats)],
    data: { checked, caveats },
    isClean: !hasMissing(mentions),
    check: { mentions, caveats }
  };
}
function outline(label, document) {
  const sections = outlineOf(document);
  return {
    lines: [`${asName(label)}: ${plural(sections.length, "section")}`, ...sections.map(renderEntry)],
    data: { sections },
    isClean: true
  };
}

// src/agents-init/shared/instruction-files.ts
var NOTES_FILE = ".dsh/agentinit-notes.md";
var MAX_FILE_BYTES = 1024 * 1024;
var INSTRUCTION_FILE = /(?:^|\/)(?:(?:AGENTS|CLAUDE|GEMINI)(?:\.local|\.override)?\.md|\.(?:cursor|windsurf|cline)rules|\.github\/copilot-instructions\.md|(?:agents-docs|\.github\/instructions|\.(?:cursor|claude|windsurf)\/rules)\/.+\.mdc?)$/;
var OTHERS_CODE = /(?:^|\/)(?:node_modules|bower_components|site-packages|vendor|third[_-]?party|\.git|\.hg|\.svn|\.jj)\//i;
function isOthersCode(file) {
  return OTHERS_CODE.test(file);
}
function folderGovernedBy(file) {
  const match = isOthersCode(file) ? null : INSTRUCTION_FILE.exec(file);
  return match ? file.slice(0, match.index) : void 0;
}
function readDocument(file, label, root) {
  return readText(file, { maxBytes: MAX_FILE_BYTES, label, ...root !== void 0 && { inside: root } });
}

export {
  PROBLEMS,
  DOUBTS,
  EVERYTHING,
  hasMissing,
  tally,
  renderCheck,
  renderFinding,
  renderCaveats,
  toCard,
  perform,
  NOTES_FILE,
  folderGovernedBy,
  readDocument
};
