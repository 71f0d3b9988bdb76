// src/agents-init/job/stats/side-effects.ts
import { logicalLines, nameOf, parseShell, words } from "../../../doccheck/index.js";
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
  for (const { kind, line, ref, runs = [] } of mentions) {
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
export {
  findSideEffects
};
