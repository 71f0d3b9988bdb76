// src/feature-map/job/upkeep/documents.ts
import { lstat, realpath } from "node:fs/promises";
import path from "node:path";
import { messageOf } from "../../../core/errors.js";
import { exists, readReference, readText, relativePath, staysInside } from "../../../core/files.js";
import { oneLine } from "../../../core/reply.js";
import { INDEX_PATH } from "../../shared/locate.js";
import { DOCUMENT_IDS } from "../../shared/names.js";
import { parsePage } from "../map/page.js";
import { MAX_PAGE_BYTES } from "../map/text.js";
import { escapeMarkdown } from "./edits.js";
import { withReconciled } from "./reconcile.js";
var NAMES = { agents: "AGENTS.md", "feature-map": INDEX_PATH, spec: "docs/SPEC.md", handoff: "HANDOFF.md" };
var UNFILLED_SUMMARY = "<!-- What this project is and who it is for, in a sentence or two. -->";
var LEAVES_PROJECT = "a symbolic link leads it out of the project";
async function renderDocuments(place, map, args) {
  const wanted = (id) => !args.only?.length || args.only.includes(id);
  const all = await Promise.all(
    DOCUMENT_IDS.map(async (id) => {
      const file = path.join(place.root, NAMES[id]);
      return { id, name: NAMES[id], path: file, exists: id === "feature-map" ? place.hasMap : await exists(file) };
    })
  );
  const absent = all.filter((document) => !document.exists && !wanted(document.id)).map((document) => document.name);
  const values = {
    project: escapeMarkdown(oneLine(args.project || path.basename(place.root))),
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
async function planWrites(place, documents) {
  async function stepsFor(document) {
    const { name, path: file, content } = document;
    if (!document.exists)
      return [await staysInside(place.boundary, file) ? { name, path: file, content } : { name, reason: LEAVES_PROJECT }];
    const replaces = await readExisting(place, document);
    if (typeof replaces !== "string") return [replaces];
    if (replaces === content) return [];
    if ((await lstat(file)).isSymbolicLink()) {
      const target = relativePath(await realpath(place.root), await realpath(file));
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
export {
  describeKept,
  planWrites,
  readExisting,
  renderDocuments
};
