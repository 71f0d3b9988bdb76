// src/core/child/writes.ts
var PATCH_HEADER = /^[ \t]*\*{3} (Add File|Update File|Delete File|Move to):(.+)$/;
function writesOf(tool, input) {
  const args = input ?? {};
  const arg = (name) => typeof args[name] === "string" ? args[name] : "";
  if (tool === "write") return [overwrite(arg("file_path"), arg("content"))];
  if (tool === "edit") return [replace(arg("file_path"), arg("old_string"), arg("new_string"))];
  if (tool === "apply_patch") return patchWrites(arg("input"));
  if (tool !== "str_replace_editor" || args.command === "view") return [];
  if (args.command === "str_replace") return [replace(arg("path"), arg("old_str"), arg("new_str"))];
  if (args.command === "insert") return [{ file: arg("path"), apply: (text) => `${text}
${arg("new_str")}` }];
  return [overwrite(arg("path"), arg("file_text"))];
}
function overwrite(file, content) {
  return { file, apply: () => content };
}
function replace(file, old, replacement) {
  const withLf = (text) => text.replaceAll("\r\n", "\n");
  return { file, apply: (text) => old === "" ? text : withLf(text).split(withLf(old)).join(replacement) };
}
function patchWrites(patch) {
  const sections = [];
  for (const line of patch.split(/\r?\n/)) {
    const [, action, file] = PATCH_HEADER.exec(line) ?? [];
    if (action && file) sections.push({ action, file: file.trim(), added: [], removed: /* @__PURE__ */ new Set() });
    else if (line.startsWith("+")) sections.at(-1)?.added.push(line.slice(1));
    else if (line.startsWith("-")) sections.at(-1)?.removed.add(line.slice(1).trim());
  }
  return sections.map(({ action, file, added, removed }, index) => {
    const staysInPlace = action === "Update File" && sections[index + 1]?.action !== "Move to";
    const keptOf = (text) => text.split("\n").filter((line) => staysInPlace && !removed.has(line.trim()));
    return { file, apply: (text) => [...keptOf(text), ...added].join("\n") };
  });
}
export {
  writesOf
};
