// src/core/mentions/commands.ts
import { checkPath } from "./paths.js";
import { isOutside, resolveFrom } from "./project.js";
import { parseReference, words } from "./reference.js";
import { checkCargo } from "./runners/cargo.js";
import { checkJust } from "./runners/just.js";
import { checkMake } from "./runners/make.js";
import { checkNode } from "./runners/node.js";
import { checkPython, checkTox } from "./runners/python.js";
import { checkTaskfile } from "./runners/taskfile.js";
import { parseShell } from "./shell.js";
import { unverifiable, worstOf } from "./verdicts.js";
import { excuse } from "./wording.js";
var RUNNERS = new Map([
  ...["npm", "pnpm", "yarn", "bun"].map((program) => [program, checkNode]),
  ["make", checkMake],
  ["just", checkJust],
  ["task", checkTaskfile],
  ["cargo", checkCargo],
  ["uv", checkPython],
  ["poetry", checkPython],
  ["tox", checkTox]
]);
var INTERPRETERS = words("node tsx ts-node python python3 ruby bash sh zsh source . pwsh perl php lua Rscript");
var READERS = words(`
  go pytest py.test jest vitest mocha playwright rspec rubocop ruff mypy pyright black flake8 pylint eslint prettier biome oxlint tsc deno
  npx bunx uvx bundle rails rake mix dotnet swift flutter dart gofmt golangci-lint phpunit shellcheck cat less head tail ls grep rg find
  pip pip3 docker-compose kubectl helm cp chmod`);
var OTHER_PROGRAMS = words("git gh docker mvn gradle cmake bazel composer mise nix terraform turbo nx pre-commit alembic prisma gem brew");
var WRITING_OPTION = /^(?:-o|-e|-c|-m|-k|-t|-g|-run|--?(?:out|dest|target|log|report|cover|junit|cache|ignore|exclude|glob|grep|filter)[\w-]*)$/;
async function checkScript(scope, lines) {
  const checked = [];
  let carried = scope.folders;
  for (const line of lines) {
    let position = { folders: carried.length > 0 ? [.../* @__PURE__ */ new Set([...carried, ...scope.folders])] : [], isPinned: false };
    const outer = [];
    for (const step of parseShell(line.text)) {
      if (step === "(") outer.push(position);
      else if (step === ")") position = outer.pop() ?? position;
      else if (step[0] === "cd" || step[0] === "pushd") {
        const { folders, mentions } = await changeFolder(scope, position, step.find((word, at) => at > 0 && word !== "/d") ?? "~", line);
        position = { folders, isPinned: true };
        checked.push(...mentions);
      } else checked.push(...await checkCommand(scope, position, step, line));
    }
    carried = position.folders;
  }
  return checked;
}
async function changeFolder(scope, position, target, line) {
  const { project } = scope;
  if (target === "-") return { folders: scope.folders, mentions: [] };
  const path = target.replaceAll("\\", "/");
  const starts = position.folders.length > 0 ? position.folders : scope.folders;
  const exact = /^[/~$]/.test(path) ? void 0 : starts.map((start) => resolveFrom(start, path)).find((folder) => project.isFolder(folder));
  if (exact === void 0 && position.folders.length === 0) return { folders: [], mentions: [] };
  const mentions = await checkWord({ project, folders: starts }, "argument", path.replace(/\/*$/, "/"), line);
  const folders = exact === void 0 ? mentions.flatMap((mention) => mention.paths).filter((found) => !isOutside(found)) : [exact];
  return { folders, mentions: mentions.map((mention) => ({ ...mention, ref: target })) };
}
async function checkCommand({ project }, position, command, line) {
  const isLost = position.folders.length === 0;
  const { verdict, paths } = isLost ? { verdict: unverifiable("runs in a folder that the project does not hold"), paths: [] } : await inspect({ project, ...position, setting: line.setting }, command, line);
  const [program = ""] = command;
  const isKnown = RUNNERS.has(program) || [INTERPRETERS, READERS, OTHER_PROGRAMS].some((set) => set.has(program)) || program.startsWith("./");
  if (!isKnown || command.length === 1 && !verdict) return paths;
  const final = excuse(verdict ?? unverifiable("nothing in the project defines it"), line.setting);
  return [{ line: line.line, kind: "command", ref: command.join(" "), paths: [], ...final }, ...paths];
}
async function inspect(context, command, line) {
  const [program = "", ...args] = command[0] === "--" ? command.slice(1) : command;
  const outcome = await RUNNERS.get(program)?.({ ...context, program, args });
  const scope = { project: context.project, folders: outcome?.folders ?? context.folders };
  if (outcome?.wraps) {
    const inner = await inspect({ ...context, ...scope }, outcome.wraps, line);
    return { verdict: worstOf([outcome.verdict, inner.verdict]), paths: inner.paths };
  }
  const found = outcome ? operandsOf(outcome.passes ?? []) : wordsToCheck(program, args);
  const paths = await Promise.all(found.map(({ form, word }) => checkWord(scope, form, word, line)));
  return { verdict: outcome?.verdict, paths: paths.flat() };
}
function wordsToCheck(program, args) {
  const operands = operandsOf(program === "cp" ? args.slice(0, -1) : args);
  const [first, ...rest] = operands;
  if (INTERPRETERS.has(program)) return first && first.word === args[0] ? [{ ...first, form: "program" }, ...rest] : operands;
  if (READERS.has(program)) return operands;
  if (program === "docker") return operands.filter(({ word }) => /(?:\.ya?ml|Dockerfile[\w.]*)$/.test(word));
  const isFile = /[/\\]/.test(program) && parseReference(program) !== void 0;
  return isFile ? [{ form: program.startsWith("./") ? "program" : "argument", word: program }] : [];
}
function operandsOf(args) {
  return args.filter((word, index) => !/^-|=/.test(word) && !WRITING_OPTION.test(args[index - 1] ?? "")).map((word) => ({ form: "argument", word }));
}
async function checkWord(scope, form, ref, { line, setting }) {
  const verdict = await checkPath(scope, { form, ref, line, setting });
  return verdict ? [{ line, kind: ref.includes("*") ? "glob" : "path", ref, paths: [], ...verdict }] : [];
}
export {
  checkScript
};
