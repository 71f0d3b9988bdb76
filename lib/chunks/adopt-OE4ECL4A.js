import {
  describeKept,
  draftingAdvice,
  planWrites,
  readExisting,
  renderDocuments
} from "./chunk-FLFYQE4T.js";
import {
  describeHeadings,
  withReconciled
} from "./chunk-RCOJ3773.js";
import {
  describeBrokenRow,
  describeOversized,
  findBrokenRows,
  findOversized
} from "./chunk-WXLRF5SZ.js";
import {
  missingHeadings
} from "./chunk-IC3JTPFL.js";
import {
  ADOPT_TOOL,
  INDEX_PATH,
  INIT_TOOL,
  MAP_FOLDER,
  REGEN_TOOL,
  bulletList,
  cleanName,
  describeUnreadable,
  findUnlisted,
  isSubIndex,
  lines,
  linkedPages,
  loadMap,
  paged,
  paragraphs,
  parsePage,
  scanFolder,
  slug,
  textOf
} from "./chunk-XWXHZYYI.js";
import "./chunk-SVEUERVC.js";
import {
  staysInside
} from "./chunk-PHUQ4UKJ.js";
import {
  asData,
  byteLength,
  formatCall,
  plural
} from "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";

// src/feature-map/job/upkeep/adopt.ts
import path from "node:path";
var MAX_ITEMS_UNFOCUSED = 10;
var MAX_BLOCK_BYTES_UNFOCUSED = 1500;
var DERIVED = "[deterministic]";
var AUTHORED = "[judgment]";
var derived = (text) => ({ tag: DERIVED, text });
var authored = (text) => ({ tag: AUTHORED, text });
async function adopt(request, { signal }) {
  const { location, args, limits } = request;
  const map = await loadMap(location, signal);
  const documents = await renderDocuments(location, map, { only: ["agents", "feature-map"] });
  const outside = await documentsOutside(location);
  const skipped = documents.filter((document) => document.exists).map((document) => document.name);
  const call = (tool, more) => formatCall(tool, { root: args.root, ...more });
  const advice = draftingAdvice(map);
  if (map.pages.length + map.unreadable.length + outside.length + skipped.length === 0) {
    const text = lines(
      "This project has no docs and no AGENTS.md, so there is nothing to adopt.",
      advice,
      `next: ${call(INIT_TOOL, { write: true })}`
    );
    return { value: { text, root: location.root, summary: {}, skipped } };
  }
  const findings = [
    { focus: "index", title: "Index", items: await indexItems(location, map) },
    { focus: "pages", title: "Pages", items: pageItems(map) },
    { focus: "sizes", title: "Sections", items: sizeItems(map, limits.maxSectionBytes) },
    { focus: "agents", title: "AGENTS.md", ...await agentsItems(location, documents) },
    {
      focus: "candidates",
      title: "Other documents, which may stay as they are",
      items: outside.map((name) => authored(`${cleanName(name)}: could become a page`))
    }
  ];
  const facts = { root: location.root, summary: Object.fromEntries(findings.map(({ focus, items }) => [focus, items.length])), skipped };
  const toCreate = documents.filter(({ id, exists }) => id === "feature-map" && !exists && map.pages.length > 0);
  const startByHand = !location.hasMap && map.pages.length === 0 && `next: ${call(INIT_TOOL, { write: true, only: ["feature-map"] })} only if you write them yourself`;
  if (args.apply) {
    const more = `next: ${call(ADOPT_TOOL, {})} lists what is left`;
    const writes = { ...await planWrites(location, toCreate), onSuccess: lines(advice, startByHand || more), more };
    return { value: { ...facts, text: describeKept(skipped) }, writes };
  }
  const focused = findings.find(({ focus }) => focus === args.focus);
  const parts = focused ? [describeInFull(focused)] : findings.map((part) => describeBriefly(part, call(ADOPT_TOOL, { focus: part.focus })));
  const canRegen = findings.some(({ items }) => items.some((item) => item.tag === DERIVED));
  const step = toCreate.length > 0 ? `next: ${call(ADOPT_TOOL, { apply: true })} creates ${INDEX_PATH}` : startByHand || canRegen && `next: ${call(REGEN_TOOL, {})} plans the deterministic items`;
  const itemCount = findings.flatMap(({ items }) => items).length - outside.length;
  const legend = `Plan of ${plural(itemCount, "item")}; nothing is written yet.
${DERIVED} follows from the files; ${AUTHORED} needs an author.`;
  return { value: { ...facts, ...paged(ADOPT_TOOL, request, paragraphs(legend, ...parts, lines(advice, step))) } };
}
function describeInFull({ title, items, blocks }) {
  const tagged = items.map(({ tag, text }) => `${tag} ${text}`);
  return paragraphs(
    bulletList(`${title}:`, tagged) || `${title}: nothing to do.`,
    blocks && `Text to paste into it:

${asData(blocks).replaceAll(/^(?=.)/gm, "    ")}`
  );
}
function describeBriefly(findings, inFull) {
  const { items, blocks = "" } = findings;
  const hidden = items.length - MAX_ITEMS_UNFOCUSED;
  const blocksFit = byteLength(blocks) < MAX_BLOCK_BYTES_UNFOCUSED;
  return lines(
    describeInFull({ ...findings, items: items.slice(0, MAX_ITEMS_UNFOCUSED), blocks: blocksFit ? blocks : "" }),
    hidden > 0 && `- and ${hidden} more: ${inFull}`,
    !blocksFit && `- their text: ${inFull}`
  );
}
async function indexItems({ hasMap }, map) {
  if (!hasMap && map.pages.length === 0) return [authored(`draft the first pages; ${INDEX_PATH} comes with them`)];
  if (!hasMap) return [derived(`create ${INDEX_PATH}, with ${plural(map.pages.length, "row")}`)];
  if (!map.index) return [authored(`${INDEX_PATH} cannot be read`)];
  const stillBroken = new Set((await findBrokenRows(withReconciled(map, map.index))).map((row) => row.target));
  return [
    ...findUnlisted(map).map((page) => derived(`add a row for ${cleanName(page.path)}`)),
    ...(await findBrokenRows(map)).map((row) => (stillBroken.has(row.target) ? authored : derived)(describeBrokenRow(row)))
  ];
}
function pageItems(map) {
  const rows = linkedPages(map);
  const itemsOf = (page) => {
    const fromRow = page.status.trigger === void 0 && Boolean(rows.get(page.path)?.trigger);
    const additions = [
      !page.titled && "a title",
      describeHeadings(missingHeadings(page)),
      fromRow && 'the "Read when:" trigger from its row'
    ].filter(Boolean);
    return [
      additions.length > 0 && derived(`${cleanName(page.path)}: add ${additions.join(", ")}`),
      !page.status.trigger && !fromRow && authored(`${cleanName(page.path)}: write a "Read when:" trigger`)
    ].filter((item) => item !== false);
  };
  const unread = map.unreadable.map((file) => authored(cleanName(describeUnreadable(file))));
  return [...unread, ...map.pages.filter((page) => !isSubIndex(page)).flatMap(itemsOf)];
}
function sizeItems(map, maxSectionBytes) {
  const undivided = findOversized(map, maxSectionBytes).filter((section) => !section.addressable);
  return undivided.map(
    (section) => (section.divisible ? derived : authored)(`divide ${cleanName(section.page)} ${describeOversized(section)}`)
  );
}
async function agentsItems(location, documents) {
  const document = documents.find(({ id }) => id === "agents");
  if (!document?.exists) return { items: [authored(`write an AGENTS.md that points at ${INDEX_PATH}`)] };
  const text = await readExisting(location, document);
  if (typeof text !== "string") return { items: [authored(`AGENTS.md was not read: ${text.reason}`)] };
  const headings = parsePage(document.name, text).sections.flatMap((section) => [section, ...section.subs]).map((part) => slug(part.title));
  const template = parsePage(document.name, document.content);
  const missing = template.sections.filter((block) => block.headed && !headings.some((heading) => heading.includes(block.id)));
  return {
    items: missing.map((block) => authored(`add the block "${block.title}"`)),
    blocks: paragraphs(...missing.map((block) => textOf(template, block)))
  };
}
async function documentsOutside({ root, boundary }) {
  const docs = path.join(root, "docs");
  if (!await staysInside(boundary, docs)) return [];
  const names = scanFolder(docs, boundary).files.map((file) => `docs/${file.path}`);
  return names.filter((name) => !name.startsWith(`${MAP_FOLDER}/`) && name !== "docs/SPEC.md");
}
export {
  adopt
};
