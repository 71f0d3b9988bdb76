// src/agents-init/guard.ts
import path from "node:path";
import { followLinks, isInside, relativePath } from "../core/files.js";
import { isInstructionFile, NOTES_FILE } from "./instruction-files.js";
var BACKUP_SUFFIX = /\.bak(?:-[\w-]+)?$/;
var PATCHED_FILE = /^[ \t]*\*{3} (?:(?:Add|Update|Delete) File|Move to):(.+)$/gm;
async function findRefusal(rules, cwd, tool, args) {
  if (tool === "report")
    return "Give the report as your final message instead. It is delivered to the parent, which would otherwise get it twice.";
  const allowed = await Promise.all(filesWrittenBy(tool, args).map((file) => mayWrite(rules, path.resolve(cwd, file))));
  if (allowed.every(Boolean)) return void 0;
  const notes = rules.mayWriteNotes ? `, and ${NOTES_FILE}` : "";
  return `This run may write only this project's instruction files (such as AGENTS.md), their .bak-DATE backups, files in agents-docs/${notes}. Put any other change in your report as a suggestion.`;
}
function filesWrittenBy(tool, args) {
  const { file_path, path: editorPath, command, input } = args ?? {};
  if (tool === "apply_patch") return [...String(input).matchAll(PATCHED_FILE)].map(([, file2 = ""]) => file2.trim());
  const file = tool === "write" || tool === "edit" ? file_path : tool === "str_replace_editor" && command !== "view" ? editorPath : void 0;
  return typeof file === "string" ? [file] : [];
}
async function mayWrite(rules, file) {
  try {
    const named = path.join(await followLinks(path.dirname(file)), path.basename(file));
    return isWritable(rules, named, await followLinks(file));
  } catch {
    return false;
  }
}
function isWritable({ place, mayWriteNotes }, named, real, paths = path) {
  if (!isInside(place.root, named, paths) || !isInside(place.root, real, paths)) return false;
  const [file = "", target = ""] = [named, real].map((one) => relativePath(place.root, one, paths));
  if (`/${file}`.endsWith(`/${NOTES_FILE}`)) return mayWriteNotes && file === target;
  const isDocument = file === target || target.endsWith(".md") && !target.includes("node_modules/");
  return isDocument && (isInstructionFile(file.replace(BACKUP_SUFFIX, "")) || /(?:^|\/)agents-docs\//.test(file));
}
export {
  findRefusal,
  isWritable
};
