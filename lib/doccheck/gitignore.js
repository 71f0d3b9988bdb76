// src/doccheck/gitignore.ts
import { globToRegExp } from "./glob.js";
function parseIgnoreRules(text, folder) {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.filter((line) => line !== "" && !line.startsWith("#")).map((line) => {
    const glob = line.replace(/^!/, "").replace(/\/$/, "");
    return {
      prefix: folder && `${folder}/`,
      pattern: globToRegExp(glob.replace(/^\//, ""), !glob.includes("/")),
      negated: line.startsWith("!"),
      foldersOnly: line.endsWith("/")
    };
  });
}
function isIgnoredBy(rules, path, isFolder) {
  const rule = rules.findLast(({ prefix, pattern, foldersOnly }) => (isFolder || !foldersOnly) && pattern.test(path.slice(prefix.length)));
  return rule !== void 0 && !rule.negated;
}
export {
  isIgnoredBy,
  parseIgnoreRules
};
