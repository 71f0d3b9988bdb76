// src/feature-map/job/read/read.ts
import path from "node:path";
import { INDEX_PATH } from "../../shared/locate.js";
import { READ_TOOL } from "../../shared/names.js";
import { NO_MAP, paged, withShortLists } from "../../shared/replies.js";
import { loadMap } from "../map/load.js";
import { readFile } from "./file.js";
import { readIndex } from "./index-view.js";
import { readPage } from "./page-view.js";
import { readSkeleton, readTopic } from "./topic.js";
async function read(request, { signal }) {
  const { place } = request;
  if (!place.hasMap) return { kind: "absent", text: NO_MAP, root: place.root };
  const map = await loadMap(place, signal);
  const { body, card, ...facts } = await answer({ map, limits: request.limits, signal }, request);
  const reply = paged(READ_TOOL, request, body);
  const fitsCard = card !== void 0 && reply.nextOffset === void 0 && !request.args.offset;
  return {
    ...withShortLists(facts),
    ...reply,
    ...fitsCard && { card: { kind: "map", root: map.root, sections: card } },
    root: map.root,
    index: path.join(map.root, INDEX_PATH),
    pageCount: map.pages.length
  };
}
function answer(reading, { args, cwd }) {
  const { page, section, sub, file, topic } = args;
  if (page) return readPage(reading, page, args);
  if (section?.includes(".md#")) return readPage(reading, section, { sub });
  if (file) return readFile(reading, file, cwd);
  if (topic) return args.skeleton ? readSkeleton(reading, topic) : readTopic(reading, topic);
  if (section || sub) throw new Error(`${section ? "section" : "sub"} needs a page. Add "page", or search all pages with "topic".`);
  return readIndex(reading);
}
export {
  read
};
