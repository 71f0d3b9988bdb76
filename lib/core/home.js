// src/core/home.ts
import { homedir } from "node:os";
import { join, resolve } from "node:path";
function dshHome() {
  return folderFrom(process.env.DSH_HOME) ?? join(homedir(), ".dsh");
}
function fieldkitHome() {
  return join(dshHome(), "fieldkit");
}
function modelsFolder() {
  return folderFrom(process.env.FIELDKIT_MODELS) ?? join(fieldkitHome(), "models");
}
function commandLine() {
  const profile = /\/profiles\/([\w.-]+)\/node_modules\//.exec(import.meta.url)?.[1];
  return profile === void 0 ? "dsh-fieldkit" : `dsh plugin --profile ${profile} exec dsh-fieldkit`;
}
function folderFrom(variable) {
  if (!variable?.trim()) return void 0;
  return resolve(variable.replace(/^~(?=$|[/\\])/, () => homedir()));
}
export {
  commandLine,
  dshHome,
  fieldkitHome,
  modelsFolder
};
