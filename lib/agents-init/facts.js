// src/agents-init/facts.ts
import { messageOf } from "../core/errors.js";
import { runGit } from "../core/git.js";
import { parseMarkdown } from "../core/markdown.js";
import { relativePath } from "../core/files.js";
import { nameOf, parentOf, upFrom } from "../doccheck/project.js";
import { CARGO_ALIASES } from "../doccheck/runners/cargo.js";
import { COMPOSER_SCRIPTS } from "../doccheck/runners/composer.js";
import { JUST_RECIPES } from "../doccheck/runners/just.js";
import { MAKE_TARGETS } from "../doccheck/runners/make.js";
import { PACKAGE_SCRIPTS, packageManagers } from "../doccheck/runners/node.js";
import { PYTHON_SCRIPTS, TOX_ENVIRONMENTS } from "../doccheck/runners/python.js";
import { TASKFILE_TASKS } from "../doccheck/runners/taskfile.js";
import { allManifests, tasksIn } from "../doccheck/runners/tasks.js";
import { oneLine } from "../core/reply.js";
import { findCiCommands } from "./ci.js";
import { fitTopics } from "./fit-topics.js";
import { findInstructionFiles, readDocument } from "./instruction-files.js";
import { sizeOf } from "./stats.js";
var SYSTEMS = [
  PACKAGE_SCRIPTS,
  MAKE_TARGETS,
  JUST_RECIPES,
  TASKFILE_TASKS,
  CARGO_ALIASES,
  COMPOSER_SCRIPTS,
  PYTHON_SCRIPTS,
  TOX_ENVIRONMENTS
];
var MANAGERS = {
  "uv.lock": "uv",
  "poetry.lock": "poetry",
  "pdm.lock": "pdm",
  "Pipfile.lock": "pipenv",
  "requirements.txt": "pip",
  "Cargo.toml": "cargo",
  "go.mod": "go",
  Gemfile: "bundler",
  "composer.json": "composer",
  gradlew: "./gradlew",
  "pom.xml": "maven",
  "mix.exs": "mix",
  "Package.swift": "swift",
  "pubspec.yaml": "pub",
  "deno.json": "deno"
};
var GUIDE_OR_HOOK = /^(?:\.husky\/[^/]+|\.githooks\/[^/]+|(?:\.github|docs?)\/(?:contributing|development|testing|pull_request_template)\.\w+)$/i;
var SAMPLE = /(?:^|\/)(?:testdata|fixtures?|__fixtures__|examples?|samples?|templates?|vendor|node_modules|tests?)\//;
var EVERYDAY_TASK = /^(?:build|test|lint|check|dev|start|format|fmt|typecheck|generate|setup|install)(?:$|[:_-])/;
var MAX_NESTED = 40;
async function describeProject(project, place, maxBytes) {
  const here = relativePath(place.root, place.cwd);
  const topics = [
    await instructionFiles(project, place),
    await managers(project, here),
    ...await tasks(project, here),
    await ciCommands(project),
    { title: "Guides and hooks in subfolders", items: project.files.filter((file) => GUIDE_OR_HOOK.test(file)), inline: true },
    {
      title: "Top level",
      items: project.children(here).map((path) => nameOf(path) + (project.isFolder(path) ? "/" : "")).sort(),
      inline: true
    },
    await commits(project)
  ].filter((topic) => topic.items.length > 0).map((topic) => ({ ...topic, title: oneLine(topic.title, 200), items: topic.items.map((item) => oneLine(item, 200)) }));
  return { text: fitTopics(topics, maxBytes), topics };
}
async function instructionFiles(project, place) {
  const items = [];
  const firstWithText = /* @__PURE__ */ new Map();
  for (const { file, target } of await findInstructionFiles(project, place)) {
    try {
      const text = (await readDocument(target, file)).trim();
      const { lines, tokens } = sizeOf(parseMarkdown(text));
      const linked = relativePath(place.root, target);
      const twin = firstWithText.get(text);
      if (linked !== file) items.push(`${file}: a link to ${linked}`);
      else if (twin !== void 0) items.push(`${file}: the same text as ${twin}`);
      else items.push(`${file}: ${lines === 1 ? `only "${text}"` : `${lines} lines, ${tokens} tokens`}`);
      if (twin === void 0 && linked === file) firstWithText.set(text, file);
    } catch (error) {
      items.push(messageOf(error));
    }
  }
  return { title: "Instruction files", items: items.length > 0 ? items : ["none"] };
}
async function managers(project, here) {
  const folders = /* @__PURE__ */ new Set([...upFrom(here), ...project.children(here).filter((path) => project.isFolder(path) && !SAMPLE.test(`${path}/`))]);
  const found = /* @__PURE__ */ new Map();
  for (const folder of folders) {
    const prefix = folder && `${folder}/`;
    const others = Object.entries(MANAGERS).flatMap(([file, name]) => project.has(prefix + file) ? [[name, prefix + file]] : []);
    for (const [name, evidence] of [...await packageManagers(project, folder), ...others]) if (!found.has(name)) found.set(name, evidence);
  }
  return { title: "Package managers", items: [...found].map(([name, evidence]) => `${name} (${evidence})`), inline: true };
}
async function tasks(project, here) {
  const topics = [];
  const nested = [];
  for (const system of SYSTEMS) {
    for (const file of allManifests(project, system).filter((path) => !SAMPLE.test(path.slice(here.length)))) {
      const isOwn = upFrom(here).includes(parentOf(file).replace(/\/?\.cargo$/, ""));
      if (!isOwn && nested.length >= MAX_NESTED) break;
      const { defined, gap } = await tasksIn(project, system, file);
      const named = [...defined].filter(([name]) => !/^[._]|\//.test(name));
      const ranked = named.sort(([a], [b]) => Number(EVERYDAY_TASK.test(b)) - Number(EVERYDAY_TASK.test(a)));
      const items = ranked.map(([name, detail]) => detail ? `${name}: ${oneLine(detail, 110)}` : name);
      if (isOwn)
        topics.push({
          title: `${file}, by ${system.noun}${gap ? ` (${gap})` : ""}`,
          items: gap && items.length === 0 ? ["none"] : items,
          rest: file
        });
      else if (ranked.length > 0) nested.push(`${file}: ${ranked.map(([name]) => name).join(" ")}`);
    }
  }
  return [...topics, { title: "Tasks in other folders", items: nested }];
}
async function ciCommands(project) {
  const byFile = [...await findCiCommands(project)];
  const items = byFile.flatMap(([file, commands]) => commands.map((command) => `${nameOf(file)}: ${oneLine(command, 160)}`));
  return { title: "CI commands", items, rest: [...new Set(byFile.map(([file]) => parentOf(file) || file))].join(", ") };
}
async function commits({ root }) {
  const log = await runGit(["log", "-8", "--no-merges", "--no-show-signature", "--format=%s"], { cwd: root });
  return { title: "Latest commit subjects", items: log?.exitCode === 0 ? log.output.split("\n").filter(Boolean) : [], rest: "git log" };
}
export {
  describeProject
};
