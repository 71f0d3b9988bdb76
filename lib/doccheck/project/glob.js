// src/doccheck/project/glob.ts
import picomatch from "picomatch/posix.js";
var MAX_EXPANSIONS = 64;
var MAX_WILDCARDS = 6;
var MAX_WILDCARDS_IN_NAME = 3;
function expandBraces(pattern) {
  let patterns = [pattern];
  for (; ; ) {
    const expanded = patterns.flatMap(expandFirst);
    if (expanded.length === patterns.length || expanded.length > MAX_EXPANSIONS) return patterns;
    patterns = expanded;
  }
}
function expandFirst(pattern) {
  const braces = /\{([^{},]*,[^{}]*)\}/.exec(pattern);
  return braces?.[1]?.split(",").map((choice) => pattern.replace(braces[0], () => choice.trim())) ?? [pattern];
}
function isTooWild(glob) {
  const count = (text) => text.match(/\*+/g)?.length ?? 0;
  return glob.length > 1e3 || count(glob) > MAX_WILDCARDS || glob.split("/").some((name) => count(name) > MAX_WILDCARDS_IN_NAME);
}
function globToRegExp(glob, anywhere = false) {
  if (glob === "" || isTooWild(glob)) return /(?!)/;
  const escaped = glob.replaceAll(/[()|+\\"]/g, String.raw`\$&`);
  return picomatch.makeRe(anywhere ? `**/${escaped}` : escaped, { dot: true, nobrace: true, noextglob: true, nonegate: true });
}
export {
  expandBraces,
  globToRegExp,
  isTooWild
};
