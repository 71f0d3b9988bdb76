// src/feature-map/read/refusal.ts
import { relativePath } from "../../core/files.js";
import { loadMap } from "../map/load.js";
import { findNamings } from "../map/paths.js";
import { count, lines, named, some } from "../replies.js";
import { next } from "./answer.js";
import { describeNaming } from "./file.js";
import { rank } from "./ranking.js";
import { describeMatch, withoutRepeats } from "./topic.js";
var MAX_NAMED = 4;
async function refusal({ place, args }, signal) {
  const map = await loadMap(place, signal);
  if (map.pages.length === 0) return void 0;
  const target = relativePath(map.root, args.path) || ".";
  const [pointer, step] = await whatToRead(map, target, args.pattern, signal);
  return lines(
    `${args.tool} of "${named(target)}" was not run: read this project's feature map before its source.`,
    pointer,
    "This happens only once: if you repeat the call, it will run.",
    step
  );
}
async function whatToRead(map, file, pattern, signal) {
  const topic = named(pattern?.replaceAll(/\\\w|\*\.\S*|[^\p{L}\p{N}_]/gu, " ") ?? "");
  const matches = topic === "" ? [] : withoutRepeats((await rank(map, topic)).matches);
  if (matches.length > 0)
    return [`These sections match it: ${some(matches.slice(0, MAX_NAMED).map(describeMatch), MAX_NAMED)}.`, next({ topic })];
  const namings = file === "." ? [] : await findNamings(map, file, signal);
  if (namings.length > 0) return [`These sections name it: ${some(namings.map(describeNaming), MAX_NAMED)}.`, next({ file })];
  return [
    `It has ${count(map.pages.length, "page")}: ${some(
      map.pages.map((page) => page.path),
      MAX_NAMED * 2
    )}.`,
    next({}, "for the index")
  ];
}
export {
  refusal
};
