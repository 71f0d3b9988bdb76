// src/agents-init/instruction-files.ts
import { join } from "node:path";
import { ancestors, exists, followLinks, isInside, readText, relativePath, staysInside } from "../core/files.js";
var NOTES_FILE = ".dsh/agentinit-notes.md";
var MAX_FILE_BYTES = 1024 * 1024;
var LOADED_BY_DSH = ["AGENTS.md", "CLAUDE.md", "AGENTS.local.md", "CLAUDE.local.md"];
var INSTRUCTION_FILE = /(?:^|\/)(?:(?:AGENTS|CLAUDE|GEMINI)(?:\.local|\.override)?\.md|\.(?:cursor|windsurf|cline)rules|\.github\/copilot-instructions\.md|(?:agents-docs|\.github\/instructions|\.(?:cursor|claude|windsurf)\/rules)\/.+\.mdc?)$/;
var OTHERS_CODE = /(?:^|\/)(?:node_modules|vendor|third[_-]party)\//;
function isInstructionFile(file) {
  return INSTRUCTION_FILE.test(file) && !OTHERS_CODE.test(file);
}
async function findInstructionFiles(project, { root, cwd }) {
  const chain = [...ancestors(cwd)].filter((folder) => isInside(root, folder));
  const loaded = chain.flatMap((folder) => LOADED_BY_DSH.map((name) => relativePath(root, join(folder, name))));
  const listed = project.files.filter(isInstructionFile);
  const files = [.../* @__PURE__ */ new Set([...listed, ...loaded])].sort((a, b) => a.split("/").length - b.split("/").length || (a < b ? -1 : 1));
  const found = [];
  for (const file of files) {
    const path = join(root, file);
    if (await exists(path) && await staysInside(root, path)) found.push({ file, target: await followLinks(path) });
  }
  return found;
}
function readDocument(file, label = file) {
  return readText(file, { maxBytes: MAX_FILE_BYTES, label });
}
export {
  NOTES_FILE,
  findInstructionFiles,
  isInstructionFile,
  readDocument
};
