// src/core/executable.ts
import { constants } from "node:fs";
import { access, stat } from "node:fs/promises";
import path from "node:path";
function pathFolders(env = process.env, paths = path) {
  return (env.PATH ?? env.Path ?? "").split(paths.delimiter).map((folder) => folder.replace(/^"(.*)"$/, "$1")).filter((folder) => paths.isAbsolute(folder));
}
function executableName(program, platform = process.platform) {
  return platform === "win32" ? `${program}.exe` : program;
}
async function isExecutable(file) {
  try {
    await access(file, constants.X_OK);
    return (await stat(file)).isFile();
  } catch {
    return false;
  }
}
export {
  executableName,
  isExecutable,
  pathFolders
};
