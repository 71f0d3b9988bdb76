// src/feature-map/shared/refusal.ts
import { relativePath } from "../../core/files.js";
import { formatCall } from "../../core/reply.js";
import { READ_TOOL } from "./names.js";
import { lines, cleanName } from "./replies.js";
function targetName({ location, path }) {
  return relativePath(location.root, path) || ".";
}
function describeRefusal(lookup, { sentence, args }) {
  return lines(
    `${lookup.tool} of "${cleanName(targetName(lookup))}" was not run: read this project's feature map before its source.`,
    sentence,
    "This happens only once: if you repeat the call, it will run.",
    `next: ${formatCall(READ_TOOL, args)}${args.file ?? args.topic ? "" : " for the index"}`
  );
}
function searchWords({ pattern = "" }) {
  return cleanName(pattern.replaceAll(/\\\w|\*\.\S*|[^\p{L}\p{N}_]/gu, " "));
}
function guessSuggestion(lookup) {
  const [topic, file] = [searchWords(lookup), targetName(lookup)];
  if (topic !== "") return { args: { topic } };
  return { args: file === "." ? {} : { file } };
}
export {
  describeRefusal,
  guessSuggestion,
  searchWords,
  targetName
};
