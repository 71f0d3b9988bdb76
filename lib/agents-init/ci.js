// src/agents-init/ci.ts
import { parse } from "yaml";
import { words } from "../doccheck/reference.js";
import { tableAt } from "../doccheck/runners/tasks.js";
import { logicalLines } from "../doccheck/shell.js";
var CI_FILE = /^(?:\.(?:github|gitea|forgejo)\/workflows\/[^/]+|\.gitlab-ci|\.circleci\/config|\.travis|azure-pipelines|bitbucket-pipelines|\.woodpecker|\.drone)\.ya?ml$/;
var MAIN_WORKFLOW = /(?:^|[/._-])(?:ci|tests?|lint|checks?|build|pr|main)[._-][^/]*$/i;
var SHIPPING_WORKFLOW = /\/(?:publish|release|deploy)[^/]*$/i;
var COMMAND_KEYS = /* @__PURE__ */ new Set(["run", "script", "before_script", "command", "commands"]);
var SHELL_WORDS = words(`
  echo printf cat export set if then else elif fi for while do done case esac exit return break continue local trap kill wait sleep test
  mkdir rm mv cp ls curl wget sudo apt apt-get brew gh jq tar chmod grep sed`);
var NO_COMMAND = /^\w+=(?:\S*$|["'$(])|\(\) *\{$|^[^ (]+\)|^[^\w.(]|^git (?!diff)/;
var MAX_FILES = 40;
async function findCiCommands(project) {
  const files = project.files.filter((file) => CI_FILE.test(file)).sort((a, b) => Number(MAIN_WORKFLOW.test(b)) - Number(MAIN_WORKFLOW.test(a)));
  const seen = /* @__PURE__ */ new Set();
  const commands = /* @__PURE__ */ new Map();
  for (const file of files.slice(0, MAX_FILES)) {
    const fresh = [...new Set(commandsIn(await project.read(file)))].filter((command) => !seen.has(command));
    for (const command of fresh) seen.add(command);
    if (SHIPPING_WORKFLOW.test(file)) commands.set(file, ["(ships releases; its commands are not listed)"]);
    else if (fresh.length > 0) commands.set(file, fresh);
  }
  return commands;
}
function commandsIn(yaml) {
  try {
    return collect(parse(yaml, { logLevel: "error" }));
  } catch {
    return ["(this file could not be parsed)"];
  }
}
function collect(node, isCommand = false, folder) {
  if (typeof node === "string" && isCommand) {
    const lines = logicalLines(node.split("\n")).filter(
      ({ text }) => !SHELL_WORDS.has(text.split(/[ ;]/, 1).join()) && !NO_COMMAND.test(text)
    );
    return lines.map(({ text }) => typeof folder === "string" ? `${text}  (in ${folder})` : text);
  }
  if (Array.isArray(node)) return node.flatMap((item) => collect(item, isCommand, folder));
  const table = tableAt(node);
  const here = table["working-directory"] ?? tableAt(table, "defaults", "run")["working-directory"] ?? folder;
  return Object.entries(table).flatMap(([key, value]) => key === "with" ? [] : collect(value, COMMAND_KEYS.has(key), here));
}
export {
  findCiCommands
};
