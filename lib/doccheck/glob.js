// src/doccheck/glob.ts
var MAX_EXPANSIONS = 64;
var MAX_WILDCARDS = 6;
function expandBraces(pattern) {
  let patterns = [pattern];
  for (; ; ) {
    const expanded = patterns.flatMap(expandFirst);
    if (expanded.length === patterns.length || expanded.length > MAX_EXPANSIONS) return patterns;
    patterns = expanded;
  }
}
function expandFirst(pattern) {
  const [, start, choices, end] = /^(.*?)\{([^{},]*,[^{}]*)\}(.*)$/.exec(pattern) ?? [];
  return choices === void 0 ? [pattern] : choices.split(",").map((choice) => `${start}${choice.trim()}${end}`);
}
var WILDCARDS = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };
function globToRegExp(glob, anywhere = false) {
  if ((glob.match(/\*+/g)?.length ?? 0) > MAX_WILDCARDS) return /(?!)/;
  const source = glob.replaceAll(/\*{3,}/g, "**").replaceAll(/\*\*\/?|\[!?(?:\w|0-9|a-z|A-Z|\.)+\]|[^\w/]/g, (part) => {
    if (part.length > 2 && part.startsWith("[")) return part.replace("[!", "[^");
    return WILDCARDS[part] ?? `\\${part}`;
  });
  return new RegExp(`${anywhere ? "(?:^|/)" : "^"}${source}$`);
}
export {
  expandBraces,
  globToRegExp
};
