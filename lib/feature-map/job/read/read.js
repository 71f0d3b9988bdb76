// src/feature-map/job/read/read.ts
import path from "node:path";
import { loadMap } from "../map/load.js";
import { INDEX_PATH } from "../../shared/locate.js";
import { NO_MAP, paged, withShortLists } from "../../shared/replies.js";
import { READ_TOOL } from "../../shared/names.js";
import { readFile } from "./file.js";
import { readIndex } from "./index-view.js";
import { readPage } from "./page-view.js";
import { readSkeleton, readTopic } from "./topic.js";
async function read(request, { signal }) {
  const { place } = request;
  if (!place.hasMap) return { kind: "absent", text: NO_MAP, root: place.root };
  const map = await loadMap(place, signal);
  const { body, ...facts } = await answer(map, request, signal);
  return {
    ...withShortLists(facts),
    ...paged(READ_TOOL, request, body),
    root: map.root,
    index: path.join(map.root, INDEX_PATH),
    pageCount: map.pages.length
  };
}
function answer(map, { args, limits, cwd }, signal) {
  const { page, section, sub, file, topic } = args;
  if (page) return readPage(map, page, args);
  if (section?.includes(".md#")) return readPage(map, section, { sub });
  if (file) return readFile(map, { file, cwd, limits }, signal);
  if (topic) return args.skeleton ? readSkeleton(map, topic, limits) : readTopic(map, topic, limits);
  if (section || sub) throw new Error(`${section ? "section" : "sub"} needs a page. Add "page", or search all pages with "topic".`);
  return readIndex(map);
}
export {
  read
};
