import {
  outlineOf,
  renderEntry,
  renderSize,
  sizeOf
} from "./chunk-VEWPTA76.js";
import {
  logicalLines,
  nameOf,
  parseShell,
  words
} from "./chunk-PAHNU26D.js";
import {
  plainText
} from "./chunk-SVEUERVC.js";
import "./chunk-TZYHGVV2.js";
import "./chunk-QLBROXTX.js";
import "./chunk-MX6DGEWL.js";
import "./chunk-PHUQ4UKJ.js";
import {
  asName,
  oneLine
} from "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";

// src/agents-init/job/stats/side-effects.ts
var VERBS = {
  installs: words("install uninstall upgrade bootstrap"),
  "changes data": words("migrate makemigrations migration seed reset flush drop loaddata"),
  publishes: words("publish deploy release push upload"),
  generates: words("generate gen codegen regenerate collectstatic sync"),
  deletes: words("rm rimraf clean prune destroy delete purge"),
  "rewrites files": words("format fmt fix black isort rustfmt autopep8")
};
var SUBCOMMANDS = [
  [words("npm pnpm yarn bun uv poetry pdm pipenv cargo bundle composer"), words("ci i add remove update sync lock require"), "installs"],
  [words("go"), words("get mod"), "installs"],
  [words("git"), words("add commit tag checkout switch merge rebase pull stash reset restore"), "changes git"],
  [words("alembic"), words("upgrade downgrade revision"), "changes data"],
  [words("terraform tofu kubectl helm pulumi"), words("apply up install upgrade"), "publishes"]
];
var REWRITING_OPTIONS = words("--write --fix --reformat --in-place --update-snapshots");
var IN_PLACE_OPTION = new Map(Object.entries({ gofmt: "-w", goimports: "-w", prettier: "-w", sed: "-i", cog: "-r" }));
var DRY_RUN_OPTIONS = words("--check --check-only --dry-run --diff --list --help");
var VALUED_OPTIONS = words("-c -k -t -p --profile --config --configuration --target --mode --env --filter --group --extra");
var READ_ONLY = words("test tests pytest jest vitest check lint verify vet mypy status list show echo printf cat grep ls cd which");
var INTERPRETERS = words("sh bash zsh node tsx python python3 ruby");
var MAX_LEADING_WORDS = 5;
async function findSideEffects(project, mentions) {
  const found = [];
  for (const { kind, line, ref, runs } of mentions) {
    if (kind !== "command") continue;
    const recipe = runs.flatMap(commandsOf);
    const direct = recipe.some(isDryRun) ? recipe : [...recipe, ...commandsOf(ref)];
    const inScripts = await Promise.all(direct.map((command) => scriptCommands(project, command)));
    const effects = /* @__PURE__ */ new Map();
    for (const command of [...direct, ...inScripts.flat()]) {
      const effect = effectOf(command);
      if (effect !== void 0 && !effects.has(effect)) effects.set(effect, command.join(" "));
    }
    if (effects.size > 0) found.push({ line, ref, effects: [...effects].map(([effect, command]) => ({ effect, command })) });
  }
  return found;
}
function commandsOf(line) {
  return parseShell(line.replace(/^[\s@+-]+/, "")).filter((step) => Array.isArray(step));
}
async function scriptCommands(project, [program = "", argument = ""]) {
  const script = (INTERPRETERS.has(program) ? argument : program).replace(/^\.\//, "");
  if (!script.endsWith(".sh") || !project.has(script)) return [];
  const text = await project.read(script);
  return logicalLines(text.split("\n")).flatMap((line) => commandsOf(line.text));
}
function isDryRun(command) {
  return command.some((word) => DRY_RUN_OPTIONS.has(word));
}
function effectOf(command) {
  if (isDryRun(command)) return void 0;
  const leading = leadingWords(command);
  const [program = "", subcommand = ""] = leading;
  const inPlaceOptions = leading.flatMap((word) => IN_PLACE_OPTION.get(word) ?? []);
  if (command.some((word) => REWRITING_OPTIONS.has(word) || inPlaceOptions.includes(word))) return "rewrites files";
  if (program === "yarn" && command.length === 1) return "installs";
  const [, , effect] = SUBCOMMANDS.find(([programs, verbs]) => programs.has(program) && verbs.has(subcommand)) ?? [];
  return effect ?? effectOfVerbs(leading);
}
function leadingWords(command) {
  const leading = command.filter((word, index) => {
    const previous = command[index - 1];
    if (previous === void 0) return true;
    if (word.startsWith("-") || VALUED_OPTIONS.has(previous)) return false;
    return INTERPRETERS.has(previous) || !/[/=]|\.\w+$/.test(word);
  });
  return leading.slice(0, MAX_LEADING_WORDS).map(nameOf);
}
function effectOfVerbs(leading) {
  for (const word of leading) {
    const parts = word.toLowerCase().split(/[:_.-]/);
    const isReadOnly = parts.some((part) => READ_ONLY.has(part));
    if (isReadOnly && parts.at(-1) !== "fix") return void 0;
    for (const [effect, verbs] of Object.entries(VERBS)) if (parts.some((part) => verbs.has(part))) return effect;
  }
  return void 0;
}

// src/agents-init/job/stats/smells.ts
var ADVICE = {
  "repo-overview": "an overview or stack list repeats what the README and manifests say",
  "directory-tree": "a tree goes stale, and listing the folder gives the same",
  "lint-leakage": "a formatter or linter can enforce this; name its command instead",
  "generic-advice": "true of every project",
  "at-import": "DSH does not expand @path; say when to read the file",
  "blind-pointer": "does not say when to read its target"
};
var OVERVIEW = /^\W*(?:(?:project|repo(?:sitory)?|codebase) )?(?:overview|introduction|summary|about)$|\b(?:tech(?:nology)? stack|(?:project|repo(?:sitory)?|directory|folder) (?:structure|layout|map))\b|^(?:项目)?(?:概述|概览|简介|介绍)$|技术栈|(?:目录|项目)结构/i;
var LINT_RULE = /\b(?:[24]|two|four)[- ]spaces?\b|\b(?:single|double)[- ]quotes\b|\bsemicolons\b|\btrailing (?:commas?|whitespace)\b|\bline (?:length|width)\b|\b(?:sort|order)(?:ed)? imports\b|\bimport order|\btabs for indent|空格缩进|[单双]引号|分号|行宽/i;
var GENERIC = /\b(?:follow (?:\w+ ){0,2}best practices|write (?:clean|readable|maintainable|good)\b|(?:meaningful|descriptive) (?:\w+ )?names|keep (?:it|code|functions) (?:simple|small|clean)|handle errors (?:gracefully|properly|appropriately)|solid principles|don't repeat yourself)|最佳实践|代码(?:整洁|简洁)|有意义的(?:变量)?命?名/i;
var LONE_DOCUMENT = /^(?:see:? )?(?:\[[^\]]*\]\([^:)]+\.md\)|`[^` ]+\.md`)\.?$/i;
function findSmells(document, checked) {
  const smells = [];
  const add = (line, kind) => smells.push({ line, kind, note: ADVICE[kind] });
  for (const { title, startLine } of document.sections) if (OVERVIEW.test(title)) add(startLine + 1, "repo-overview");
  for (const { line, kind } of checked) if (kind === "pointer") add(line, "at-import");
  const treeLines = new Set(checked.flatMap((mention) => mention.kind === "tree" ? [mention.line] : []));
  for (const token of document.tokens) {
    const [start, end] = token.map ?? [];
    if (start === void 0 || end === void 0) continue;
    if (token.type === "fence" && Array.from({ length: end - start }).some((_, offset) => treeLines.has(start + offset + 1))) {
      add(start + 1, "directory-tree");
    }
    if (token.type !== "inline") continue;
    if (LINT_RULE.test(plainText(token))) add(start + 1, "lint-leakage");
    if (GENERIC.test(plainText(token))) add(start + 1, "generic-advice");
    if (LONE_DOCUMENT.test(token.content)) add(start + 1, "blind-pointer");
  }
  return smells.sort((a, b) => a.line - b.line);
}

// src/agents-init/job/stats/stats.ts
var LARGEST_SHOWN = 5;
async function statsOf(project, document, mentions) {
  return {
    ...sizeOf(document),
    sections: outlineOf(document).sort((a, b) => b.tokens - a.tokens),
    smells: findSmells(document, mentions),
    sideEffects: await findSideEffects(project, mentions)
  };
}
function renderStats(file, stats) {
  const smells = stats.smells.map(({ line, kind, note }) => `  line ${line} ${kind}: ${note}`);
  return [
    `${asName(file)}: ${renderSize(stats)}`,
    ...list("Largest sections", stats.sections.slice(0, LARGEST_SHOWN).map(renderEntry)),
    ...list("Smells", smells),
    ...list("Commands with side effects", stats.sideEffects.map(renderSideEffects))
  ];
}
function list(title, lines) {
  return lines.length > 0 ? [`${title}:`, ...lines] : [`${title}: none found`];
}
function renderSideEffects({ line, ref, effects }) {
  const described = effects.map(({ effect, command }) => command === ref ? effect : `${effect}: ${oneLine(command, 80)}`);
  return `  line ${line}: ${oneLine(ref, 160)} (${described.join("; ")})`;
}
export {
  renderStats,
  statsOf
};
