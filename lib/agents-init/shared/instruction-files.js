// src/agents-init/shared/instruction-files.ts
import { readText } from "../../core/files.js";
var NOTES_FILE = ".dsh/agentinit-notes.md";
var MAX_FILE_BYTES = 1024 * 1024;
var INSTRUCTION_FILE = /(?:^|\/)(?:(?:AGENTS|CLAUDE|GEMINI)(?:\.local|\.override)?\.md|\.(?:cursor|windsurf|cline)rules|\.github\/copilot-instructions\.md|(?:agents-docs|\.github\/instructions|\.(?:cursor|claude|windsurf)\/rules)\/.+\.mdc?)$/;
var OTHERS_CODE = /(?:^|\/)(?:node_modules|bower_components|site-packages|vendor|third[_-]?party|\.git|\.hg|\.svn|\.jj)\//i;
function isOthersCode(file) {
  return OTHERS_CODE.test(file);
}
function folderGovernedBy(file) {
  const match = isOthersCode(file) ? null : INSTRUCTION_FILE.exec(file);
  return match ? file.slice(0, match.index) : void 0;
}
function readDocument(file, label, root) {
  return readText(file, { maxBytes: MAX_FILE_BYTES, label, ...root !== void 0 && { inside: root } });
}
export {
  MAX_FILE_BYTES,
  NOTES_FILE,
  folderGovernedBy,
  isOthersCode,
  readDocument
};
