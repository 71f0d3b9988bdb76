import {
  describeKept,
  draftingAdvice,
  planWrites,
  readExisting,
  renderDocuments
} from "./chunk-FLFYQE4T.js";
import {
  filesCard
} from "./chunk-O3NTAI5I.js";
import "./chunk-RCOJ3773.js";
import "./chunk-IC3JTPFL.js";
import {
  ADOPT_TOOL,
  CHECK_TOOL,
  INDEX_PATH,
  INIT_TOOL,
  MAP_FOLDER,
  lines,
  loadMap,
  paged,
  paragraphs
} from "./chunk-XWXHZYYI.js";
import "./chunk-SVEUERVC.js";
import "./chunk-PHUQ4UKJ.js";
import {
  asData,
  formatCall
} from "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";

// src/feature-map/job/upkeep/init.ts
async function init(request, { signal }) {
  const { location, args } = request;
  const map = await loadMap(location, signal);
  const documents = await renderDocuments(location, map, args);
  const kept = args.force ? [] : documents.filter((document) => document.exists);
  const toWrite = documents.filter((document) => !kept.includes(document));
  const facts = { root: location.root, skipped: kept.map((document) => document.name) };
  const guide = (location.hasMap || documents.some(({ id }) => id === "feature-map")) && draftingAdvice(map);
  if (!args.write) {
    const step = `next: ${formatCall(INIT_TOOL, { ...args, offset: void 0, write: true })}`;
    const body = paragraphs(
      "Nothing is written yet. The documents:",
      ...documents.map((document) => preview(document, args.force)),
      guide,
      step
    );
    const texts = documents.map(({ name, content }) => ({ name, content }));
    const names = toWrite.map(({ name }) => name);
    return { value: { ...facts, documents: texts, card: filesCard(location.root, names), ...paged(INIT_TOOL, request, body) } };
  }
  return {
    value: { ...facts, text: lines(describeKept(facts.skipped), await pointerAdvice(location, kept)) },
    writes: {
      ...await planWrites(location, toWrite),
      onSuccess: lines(
        guide,
        `next: ${formatCall(CHECK_TOOL, { root: args.root })}${map.pages.length === 0 ? " once the pages are written" : ""}`
      ),
      more: `next: ${formatCall(ADOPT_TOOL, { root: args.root })} lists what is left`
    }
  };
}
function preview({ name, content, exists }, force = false) {
  const fate = !exists ? "" : force ? " (exists, and would be replaced)" : " (exists, and would be kept)";
  return `===== ${name}${fate} =====
${asData(content.trimEnd())}`;
}
async function pointerAdvice(location, kept) {
  const agents = kept.find(({ id }) => id === "agents");
  const text = agents && await readExisting(location, agents);
  const lacksPointer = typeof text === "string" && !text.includes(MAP_FOLDER);
  return lacksPointer && `Add this line to AGENTS.md: Before you search the source, read the feature map in \`${INDEX_PATH}\`.`;
}
export {
  init
};
