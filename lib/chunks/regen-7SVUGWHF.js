import {
  describeRefusals,
  filesCard
} from "./chunk-O3NTAI5I.js";
import {
  applyEdits,
  reconcileIndex,
  reshapePage
} from "./chunk-RCOJ3773.js";
import {
  describeBrokenRow,
  describeNoMap,
  describeOversized,
  findBrokenRows,
  findOversized
} from "./chunk-WXLRF5SZ.js";
import "./chunk-IC3JTPFL.js";
import {
  CHECK_TOOL,
  REGEN_TOOL,
  bulletList,
  cleanName,
  filesOf,
  lines,
  linkedPages,
  loadMap,
  paged,
  paragraphs,
  parsePage,
  pathOf,
  withShortLists
} from "./chunk-XWXHZYYI.js";
import "./chunk-SVEUERVC.js";
import "./chunk-PHUQ4UKJ.js";
import {
  asData,
  formatCall,
  plural
} from "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";

// src/feature-map/job/upkeep/regen.ts
import { hash } from "node:crypto";
import path from "node:path";
var MAX_WRITE_LENGTH = 16e6;
async function regen(request, { signal }) {
  const { location, args, limits } = request;
  const map = await loadMap(location, signal);
  if (!location.hasMap) {
    const value = { text: describeNoMap(map, args.root), root: location.root, unchanged: [], splits: 0, placeholders: 0 };
    return { value, digests: /* @__PURE__ */ new Map() };
  }
  const { changes, refused, result } = regenerate(map, limits.maxSectionBytes);
  const files = changes.map(({ before, after }) => {
    return { name: pathOf(before), path: path.join(map.root, pathOf(before)), content: after.source, replaces: before.source };
  });
  const digests = new Map(files.map((file) => [file.path, hash("sha256", file.replaces)]));
  const touched = new Set([...files, ...refused].map((file) => file.name));
  const total = (field) => changes.reduce((sum, change) => sum + change[field], 0);
  const unchanged = filesOf(map).map(pathOf).filter((name) => !touched.has(name));
  const facts = withShortLists({ root: location.root, unchanged, splits: total("splits"), placeholders: total("placeholders") });
  const leftOver = await describeRemaining(result, limits.maxSectionBytes);
  const again = (apply) => `next: ${formatCall(REGEN_TOOL, { root: args.root, apply })}`;
  if (!args.apply) {
    const body = paragraphs(describePlan(changes, args.show), describeRefusals(refused), leftOver, changes.length > 0 && again(true));
    const planned = files.map((file) => file.name);
    return {
      value: {
        ...facts,
        ...withShortLists({ planned, refused }),
        card: filesCard(location.root, planned),
        ...paged(REGEN_TOOL, request, body)
      },
      digests
    };
  }
  let length = 0;
  const batch = files.filter((file) => (length += file.content.length + file.replaces.length) <= MAX_WRITE_LENGTH);
  const onSuccess = batch.length < files.length ? lines(`${plural(files.length - batch.length, "file")} did not fit in one call.`, again(true)) : describeNextStep(changes, args.root);
  return {
    value: { ...facts, text: leftOver },
    writes: { files: batch, refused, onSuccess, more: `${again()} lists what is left` },
    digests
  };
}
function regenerate(map, maxSectionBytes) {
  const changes = [];
  const refused = map.unreadable.map((file) => ({ name: pathOf(file), reason: `it ${file.cause}` }));
  function rewritePage(before, plan) {
    const rewrite = plan(before);
    if (rewrite.edits.length === 0) return before;
    const after = parsePage(before.path, applyEdits(before.source, rewrite.edits));
    const reason = map.linked.has(before.path) ? "it is reached through a symbolic link" : plan(after).edits.length > 0 && "an unclosed code fence or HTML block would swallow what is added";
    if (reason) refused.push({ name: pathOf(before), reason });
    else changes.push({ ...rewrite, before, after });
    return reason ? before : after;
  }
  const withIndex = (index) => index === map.index ? map : { ...map, index };
  const indexed = withIndex(map.index && rewritePage(map.index, (index) => reconcileIndex(withIndex(index), index)));
  const rows = linkedPages(indexed);
  const pages = map.pages.map((before) => rewritePage(before, (page) => reshapePage(page, rows.get(page.path)?.trigger ?? "", maxSectionBytes)));
  return { changes, refused, result: { ...indexed, pages } };
}
function describePlan(changes, show = false) {
  if (changes.length === 0) return "There is nothing to change.";
  const described = changes.map(
    (change) => lines(`- ${cleanName(pathOf(change.before))}: ${change.changes.join("; ")}`, show && describeEdits(change))
  );
  return [
    `Would change ${plural(changes.length, "file")}; nothing is written yet.${show ? "" : ' "show":true prints the new lines.'}`,
    ...described
  ].join("\n");
}
function describeEdits({ before, edits }) {
  let [line, position] = [1, 0];
  const described = edits.toSorted((a, b) => a.offset - b.offset).map(({ offset, text, as }) => {
    line += before.source.slice(position, offset).match(/\r\n?|\n/g)?.length ?? 0;
    position = offset;
    return `  ${as === "inline" ? "in" : "at"} line ${line}: ${text.replaceAll(/\n+/g, "\n    ")}`;
  });
  return asData(described.join("\n"));
}
function describeNextStep(changes, root) {
  if (changes.length === 0) return "There was nothing to change.";
  const hasBlanks = changes.some(({ edits }) => edits.some(({ text }) => text.includes("<!--")));
  return lines(
    hasBlanks && "The <!-- … --> comments that were added mark what an author must fill in or name.",
    `next: ${formatCall(CHECK_TOOL, { root })}`
  );
}
async function describeRemaining(result, maxSectionBytes) {
  const oversized = findOversized(result, maxSectionBytes).filter((section) => !section.addressable);
  return bulletList("Left to an author:", [
    ...(await findBrokenRows(result)).map((row) => `${describeBrokenRow(row)}; it is kept`),
    ...oversized.map((section) => `${cleanName(section.page)} ${describeOversized(section)}: it has no ## heading, or no safe place to cut`)
  ]);
}
export {
  regen
};
