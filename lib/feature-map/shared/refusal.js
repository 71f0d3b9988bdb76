// src/feature-map/shared/refusal.ts
import { relativePath } from "../../core/files.js";
import { formatCall } from "../../core/reply.js";
import { READ_TOOL } from "./names.js";
import { lines, named } from "./replies.js";
function targetName({ place, path }) {
  return relativePath(place.root, path) || ".";
}
function describeRefusal(lookup, { sentence, args }) {
  return lines(
    `${lookup.tool} of "${named(targetName(lookup))}" was not run: read this project's feature map before its source.`,
    sentence,
    "This happens only once: if you repeat the call, it will run.",
    `next: ${formatCall(READ_TOOL, args)}${args.file ?? args.topic ? "" : " for the index"}`
  );
}
function soughtWords({ pattern = "" }) {
  return named(pattern.replaceAll(/\\\w|\*\.\S*|[^\p{L}\p{N}_]/gu, " "));
}
function guessPointer(lookup) {
  const [topic, file] = [soughtWords(lookup), targetName(lookup)];
  if (topic !== "") return { args: { topic } };
  return { args: file === "." ? {} : { file } };
}
export {
  describeRefusal,
  guessPointer,
  soughtWords,
  targetName
};
