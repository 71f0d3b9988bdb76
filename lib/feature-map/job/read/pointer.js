// src/feature-map/job/read/pointer.ts
import { plural } from "../../../core/reply.js";
import { soughtWords, targetName } from "../../shared/refusal.js";
import { some } from "../../shared/replies.js";
import { loadMap } from "../map/load.js";
import { holdsEverything } from "../map/paths.js";
import { rank, withoutRepeats } from "../search/rank.js";
import { pageNames } from "./answer.js";
import { describeNaming, topicOf } from "./file.js";
import { findNamings } from "./namings.js";
import { describeMatch } from "./topic.js";
var MAX_NAMED = 4;
async function findPointer(lookup, { signal }) {
  const map = await loadMap(lookup.place, signal);
  if (map.pages.length === 0) return void 0;
  const file = targetName(lookup);
  const isNarrow = !holdsEverything(file);
  const pointer = isNarrow && await byFile(map, file, signal) || await byTopic(map, soughtWords(lookup)) || isNarrow && await byTopic(map, topicOf(file));
  return pointer || { sentence: `It has ${plural(map.pages.length, "page")}: ${pageNames(map.pages, MAX_NAMED * 2)}.`, args: {} };
}
async function byFile(map, file, signal) {
  const namings = await findNamings(map, file, signal);
  if (namings.length === 0) return void 0;
  return { sentence: `These sections name it: ${some(namings.map(describeNaming), MAX_NAMED)}.`, args: { file } };
}
async function byTopic(map, topic) {
  const matches = topic === "" ? [] : withoutRepeats((await rank(map, topic)).matches).slice(0, MAX_NAMED);
  if (matches.length === 0) return void 0;
  return { sentence: `The best matches for "${topic}": ${some(matches.map(describeMatch), MAX_NAMED)}.`, args: { topic } };
}
export {
  findPointer
};
