import {
  describeRefusals,
  filesCard
} from "./chunk-J3JCKRUQ.js";
import {
  applyEdits,
  reconcileIndex,
  reshapePage
} from "./chunk-R64PB7NK.js";
import {
  describeBrokenRow,
  describeNoMap,
  describeOversized,
  findBrokenRows,
  findOversized
} from "./chunk-PZE5UEWX.js";
import "./chunk-2CA57REH.js";
import {
  CHECK_TOOL,
  REGEN_TOOL,
  filesOf,
  lines,
  linkedPages,
  list,
  loadMap,
  named,
  paged,
  paragraphs,
  parsePage,
  pathOf,
  withShortLists
} from "./chunk-JUIGYEO3.js";
import "./chunk-46RM2RHU.js";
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
  const { place, args, limits } = request;
  const map = await loadMap(place, signal);
  if (!place.hasMap) {
    const value = { text: describeNoMap(map, args.root), root: place.root, unchanged: [], splits: 0, placeholders: 0 };
    return { value, basis: /* @__PURE__ */ new Map() };
  }
  const { changes, refused, result } = regenerate(map, limits.maxSectionBytes);
  const files = changes.map(({ before, after }) => {
    return { name: pathOf(before), path: path.join(map.root, pathOf(before)), content: after.source, replaces: before.source };
  });
  const basis = new Map(files.map((file) => [file.path, hash("sha256", file.replaces)]));
  const touched = new Set([...files, ...refused].map((file) => file.name));
  const total = (field) => changes.reduce((sum, change) => sum + change[field], 0);
  const unchanged = filesOf(map).map(pathOf).filter((name) => !touched.has(name));
  const facts = withShortLists({ root: place.root, unchanged, splits: total("splits"), placeholders: total("placeholders") });
  const leftOver = await leftToAuthor(result, limits.maxSectionBytes);
  const again = (apply) => `next: ${formatCall(REGEN_TOOL, { root: args.root, apply })}`;
  if (!args.apply) {
    const body = paragraphs(describePlan(changes, args.show), describeRefusals(refused), leftOver, changes.length > 0 && again(true));
    const planned = files.map((file) => file.name);
    return {
      value: {
        ...facts,
        ...withShortLists({ planned, refused }),
        card: filesCard(place.root, planned),
        ...paged(REGEN_TOOL, request, body)
      },
      basis
    };
  }
  let length = 0;
  const batch = files.filter((file) => (length += file.content.length + file.replaces.length) <= MAX_WRITE_LENGTH);
  const onSuccess = batch.length < files.length ? lines(`${plural(files.length - batch.length, "file")} did not fit in one call.`, again(true)) : afterwards(changes, args.root);
  return { value: { ...facts, text: leftOver }, writes: { files: batch, refused, onSuccess, more: `${again()} lists what is left` }, basis };
}
function regenerate(map, maxSectionBytes) {
  const changes = [];
  const refused = map.unreadable.map((file) => ({ name: pathOf(file), reason: `it ${file.cause}` }));
  function settle(before, plan) {
    const rewrite = plan(before);
    if (rewrite.edits.length === 0) return before;
    const after = parsePage(before.path, applyEdits(before.source, rewrite.edits));
    const reason = map.linked.has(before.path) ? "it is reached through a symbolic link" : plan(after).edits.length > 0 && "an unclosed code fence or HTML block would swallow what is added";
    if (reason) refused.push({ name: pathOf(before), reason });
    else changes.push({ ...rewrite, before, after });
    return reason ? before : after;
  }
  const withIndex = (index) => index === map.index ? map : { ...map, index };
  const indexed = withIndex(map.index && settle(map.index, (index) => reconcileIndex(withIndex(index), index)));
  const rows = linkedPages(indexed);
  const pages = map.pages.map((before) => settle(before, (page) => reshapePage(page, rows.get(page.path)?.trigger ?? "", maxSectionBytes)));
  return { changes, refused, result: { ...indexed, pages } };
}
function describePlan(changes, show = false) {
  if (changes.length === 0) return "There is nothing to change.";
  const described = changes.map(
    (change) => lines(`- ${named(pathOf(change.before))}: ${change.changes.join("; ")}`, show && describeEdits(change))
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
function afterwards(changes, root) {
  if (changes.length === 0) return "There was nothing to change.";
  const hasBlanks = changes.some(({ edits }) => edits.some(({ text }) => text.includes("<!--")));
  return lines(
    hasBlanks && "The <!-- … --> comments that were added mark what an author must fill in or name.",
    `next: ${formatCall(CHECK_TOOL, { root })}`
  );
}
async function leftToAuthor(result, maxSectionBytes) {
  const oversized = findOversized(result, maxSectionBytes).filter((section) => !section.addressable);
  return list("Left to an author:", [
    ...(await findBrokenRows(result)).map((row) => `${describeBrokenRow(row)}; it is kept`),
    ...oversized.map((section) => `${named(section.page)} ${describeOversized(section)}: it has no ## heading, or no safe place to cut`)
  ]);
}
export {
  regen
};
