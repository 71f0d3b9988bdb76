// src/doccheck/commands.ts
import { checkPath } from "./paths.js";
import { nameOf, resolveFrom } from "./project.js";
import { parseReference, words } from "./reference.js";
import { checkCargo } from "./runners/cargo.js";
import { checkComposer } from "./runners/composer.js";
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
  ["composer", checkComposer],
  ["uv", checkPython],
  ["poetry", checkPython],
  ["tox", checkTox]
]);
var INTERPRETERS = words("node tsx ts-node python python3 ruby bash sh zsh source . pwsh perl php lua Rscript");
var READERS = words(`
  go pytest py.test jest vitest mocha playwright rspec rubocop ruff mypy pyright black flake8 pylint eslint prettier biome oxlint tsc deno
  npx bunx uvx bundle rails rake mix dotnet swift flutter dart gofmt golangci-lint phpunit shellcheck cat less head tail ls grep rg find
  pip pip3 docker-compose kubectl helm cp chmod`);
var OTHER_PROGRAMS = words("git gh docker mvn gradle cmake bazel mise nix terraform turbo nx pre-commit alembic prisma gem brew");
var MAX_CARRIED = 8;
var ENGLISH = /^go func|^(?:make|just|task) (?:sure|it|a|an|the|this|that|is|to|them|no)(?: |$)/;
var WRITING_OPTION = /^(?:-o|-e|-c|-m|-k|-t|-g|-run|--?(?:out|dest|target|log|report|cover|junit|cache|ignore|exclude|glob|grep|filter)[\w-]*)$/;
async function checkScript(scope, lines) {
  const findings = [];
  let carried = scope.folders;
  let previous = [];
  for (const line of lines) {
    let position = { folders: carried.length > 0 ? [.../* @__PURE__ */ new Set([...carried, ...scope.folders])] : [], isPinned: false };
    const outer = [];
    for (const step of parseShell(line.text)) {
      if (step === "(") outer.push(position);
      else if (step === ")") position = outer.pop() ?? position;
      else if (step[0] === "cd" || step[0] === "pushd") {
        const move = await changeFolder(scope, position, step.slice(1).find((word) => word !== "/d") ?? "~", previous, line);
        position = move.position;
        findings.push(...move.findings);
      } else {
        findings.push(...await checkCommand(scope, position, step, line));
        previous = step;
      }
    }
    carried = position.folders.slice(0, MAX_CARRIED);
  }
  return findings;
}
async function changeFolder(scope, from, target, previous, line) {
  const { project } = scope;
  const to = (folders, findings2 = []) => ({ position: { folders, isPinned: true }, findings: findings2 });
  const path = target.replaceAll("\\", "/").replace(/\/*$/, "/");
  const starts = from.folders.length > 0 ? from.folders : scope.folders;
  const exact = starts.map((start) => resolveFrom(start, path)).find((folder) => project.isFolder(folder));
  if (exact !== void 0 && !path.startsWith("/"))
    return to([exact], await checkWord({ project, folders: starts }, "argument", path, line));
  if (target === "-" || previous.includes("clone") || project.isCalled(nameOf(target)))
    return { position: { ...scope, isPinned: false }, findings: [] };
  const wasJustMade = previous.some((word) => word.includes(target));
  if (from.folders.length === 0 || wasJustMade || /^(?:\/|\.\.\/)/.test(path)) return to([]);
  const findings = await checkWord({ project, folders: starts }, "program", path, line);
  return to(
    findings.flatMap((finding) => finding.paths ?? []),
    findings
  );
}
async function checkCommand({ project }, position, command, line) {
  if (ENGLISH.test(command.join(" "))) return [];
  const isLost = position.folders.length === 0;
  const { verdict, paths } = isLost ? { verdict: unverifiable("runs in a folder that the project does not hold"), paths: [] } : await inspect({ project, ...position, setting: line.setting }, command, line);
  const [program = ""] = command;
  const isKnown = RUNNERS.has(program) || [INTERPRETERS, READERS, OTHER_PROGRAMS].some((set) => set.has(program)) || program.startsWith("./");
  if (!isKnown || command.length === 1 && !verdict) return paths;
  const final = excuse(verdict ?? judgeByPaths(paths), line.setting, "command");
  return [{ line: line.line, kind: "command", ref: command.join(" "), ...final }, ...paths];
}
function judgeByPaths(paths) {
  const isSound = paths.length > 0 && paths.every((path) => path.status === "ok");
  return isSound ? { status: "ok", note: "its paths exist" } : unverifiable("not a task that the project defines");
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
  return verdict ? [{ line, kind: ref.includes("*") ? "glob" : "path", ref, ...verdict }] : [];
}
export {
  checkScript
};
