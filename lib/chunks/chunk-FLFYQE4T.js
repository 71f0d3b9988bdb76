import {
  escapeMarkdown,
  withReconciled
} from "./chunk-RCOJ3773.js";
import {
  DOCUMENT_IDS,
  DRAFT_COMMAND,
  INDEX_PATH,
  MAP_FOLDER,
  MAX_PAGE_BYTES,
  parsePage
} from "./chunk-XWXHZYYI.js";
import {
  exists,
  readReference,
  readText,
  relativePath,
  staysInside
} from "./chunk-PHUQ4UKJ.js";
import {
  oneLine
} from "./chunk-I7DZQ5DW.js";
import {
  messageOf
} from "./chunk-CIWIQ4UT.js";

// src/feature-map/job/upkeep/documents.ts
import { lstat, realpath } from "node:fs/promises";
import path from "node:path";
var NAMES = { agents: "AGENTS.md", "feature-map": INDEX_PATH, spec: "docs/SPEC.md", handoff: "HANDOFF.md" };
var UNFILLED_SUMMARY = "<!-- What this project is and who it is for, in a sentence or two. -->";
var LEAVES_PROJECT = "a symbolic link leads it out of the project";
async function renderDocuments(location, map, args) {
  const wanted = (id) => !args.only?.length || args.only.includes(id);
  const all = await Promise.all(
    DOCUMENT_IDS.map(async (id) => {
      const file = path.join(location.root, NAMES[id]);
      return { id, name: NAMES[id], path: file, exists: id === "feature-map" ? location.hasMap : await exists(file) };
    })
  );
  const absent = all.filter((document) => !document.exists && !wanted(document.id)).map((document) => document.name);
  const values = {
    project: escapeMarkdown(oneLine(args.project || path.basename(location.root))),
    summary: oneLine(args.summary ?? "").replace(/^(?=[#<>]|```|~~~)/, "\\") || UNFILLED_SUMMARY,
    date: (/* @__PURE__ */ new Date()).toISOString().slice(0, 10)
  };
  async function render(id) {
    const template = await readReference(`feature-map/${id}-template.md`);
    const kept = template.split(/\r?\n/).filter((line) => !absent.some((name) => line.includes(`\`${name}\``)));
    const text = kept.join("\n").replaceAll(/\{\{(\w+)\}\}/g, (whole, key) => values[key] ?? whole);
    return id === "feature-map" ? withReconciled(map, parsePage("README.md", text)).index.source : text;
  }
  return Promise.all(
    all.filter((document) => wanted(document.id)).map(async (document) => ({ ...document, content: await render(document.id) }))
  );
}
async function readExisting({ boundary }, { name, path: file }) {
  if (!await staysInside(boundary, file)) return { name, reason: LEAVES_PROJECT };
  return readText(file, { maxBytes: MAX_PAGE_BYTES, label: "it", keepBom: true }).catch((error) => ({
    name,
    reason: messageOf(error)
  }));
}
async function planWrites(location, documents) {
  async function stepsFor(document) {
    const { name, path: file, content } = document;
    if (!document.exists)
      return [await staysInside(location.boundary, file) ? { name, path: file, content } : { name, reason: LEAVES_PROJECT }];
    const replaces = await readExisting(location, document);
    if (typeof replaces !== "string") return [replaces];
    if (replaces === content) return [];
    if ((await lstat(file)).isSymbolicLink()) {
      const target = relativePath(await realpath(location.root), await realpath(file));
      return [{ name, reason: `it is a link to ${target}, which would be replaced in its place. Remove the link first` }];
    }
    let suffix = ".bak";
    for (let number = 2; await exists(file + suffix); number++) suffix = `.${number}.bak`;
    return [
      { name: name + suffix, path: file + suffix, content: replaces },
      { name, path: file, content, replaces, after: name + suffix }
    ];
  }
  const steps = (await Promise.all(documents.map(stepsFor))).flat();
  return { files: steps.filter((step) => "content" in step), refused: steps.filter((step) => "reason" in step) };
}
function describeKept(names) {
  return names.length > 0 ? `Kept as they are: ${names.join(", ")}.` : "";
}

// src/feature-map/job/upkeep/drafting.ts
var FIRST_PAGES = [
  `The map has no pages yet. Tell the user to run ${DRAFT_COMMAND}, which drafts them outside this conversation. If you are to write them yourself:`,
  "1. From the README, the entry points and the tests, list the 3 to 8 features that a user would name.",
  `2. For each, read its code, then write ${MAP_FOLDER}/<feature>.md on the "Doc template" in ${INDEX_PATH}. Name only files, symbols and tests that you have seen.`,
  "3. Give each page a row in the index."
].join("\n");
var MORE_PAGES = `The user can run ${DRAFT_COMMAND} to draft the pages that are missing and update those that are stale.`;
function draftingAdvice({ pages }) {
  return pages.length === 0 ? FIRST_PAGES : MORE_PAGES;
}

export {
  renderDocuments,
  readExisting,
  planWrites,
  describeKept,
  draftingAdvice
};
