// src/core/child/input.ts
import { nearestName } from "../nearest.js";
var HELP = ["help", "h", "?", "？", "usage", "帮助"];
var CHECK = ["check", "检查"];
var DASHES = /^[-‐‑–—−－]+/;
var FILE_NAME = /[./\\]\w/;
function parseInput(rawInput) {
  const request = rawInput.trim();
  const [first = "", ...rest] = request.split(/\s+/);
  const word = first.replace(DASHES, "").toLowerCase();
  const isAlone = rest.length === 0;
  const isBullet = first.length === 1 && !isAlone;
  const isOption = DASHES.test(first) && !isBullet;
  if (HELP.includes(word) && (isOption || isAlone)) return { kind: "help" };
  if (CHECK.includes(word) && isAlone) return { kind: "check" };
  const isCheckOfFiles = CHECK.includes(word) && rest.every((other) => FILE_NAME.test(other) || DASHES.test(other));
  const isMisspelled = isAlone && nearestName(word, ["check", "help"]) !== void 0;
  return isOption || isCheckOfFiles || isMisspelled ? { kind: "unknown-option" } : { kind: "run", request };
}
export {
  parseInput
};
