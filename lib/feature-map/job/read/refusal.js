// src/feature-map/job/read/refusal.ts
import { relativePath } from "../../../core/files.js";
import { clip, plural } from "../../../core/reply.js";
import { loadMap } from "../map/load.js";
import { findNamings, holdsEverything } from "../map/paths.js";
import { lines, named, some } from "../../shared/replies.js";
import { next, pageNames } from "./answer.js";
import { describeNaming, topicOf } from "./file.js";
import { rank, withoutRepeats } from "./ranking.js";
import { describeMatch } from "./topic.js";
var MAX_NAMED = 4;
async function refusal({ place, args, limits }, signal) {
  const map = await loadMap(place, signal);
  if (map.pages.length === 0) return void 0;
  const target = relativePath(map.root, args.path) || ".";
  const [pointer, step] = await whatToRead(map, target, args.pattern, signal);
  const message = lines(
    `${args.tool} of "${named(target)}" was not run: read this project's feature map before its source.`,
    pointer,
    "This happens only once: if you repeat the call, it will run.",
    step
  );
  return clip(message, limits.maxBytes);
}
async function whatToRead(map, file, pattern, signal) {
  const sought = pattern?.replaceAll(/\\\w|\*\.\S*|[^\p{L}\p{N}_]/gu, " ") ?? "";
  const isNarrow = !holdsEverything(file);
  const pointer = isNarrow && await byFile(map, file, signal) || await byTopic(map, named(sought)) || isNarrow && await byTopic(map, topicOf(file));
  return pointer || [`It has ${plural(map.pages.length, "page")}: ${pageNames(map.pages, MAX_NAMED * 2)}.`, next({}, "for the index")];
}
async function byFile(map, file, signal) {
  const namings = await findNamings(map, file, signal);
  return namings.length > 0 ? [`These sections name it: ${some(namings.map(describeNaming), MAX_NAMED)}.`, next({ file })] : void 0;
}
async function byTopic(map, topic) {
  const matches = topic === "" ? [] : withoutRepeats((await rank(map, topic)).matches).slice(0, MAX_NAMED);
  return matches.length > 0 ? [`The best matches for "${topic}": ${some(matches.map(describeMatch), MAX_NAMED)}.`, next({ topic })] : void 0;
}
export {
  refusal
};
