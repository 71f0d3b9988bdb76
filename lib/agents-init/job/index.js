import {
  DOUBTS,
  NOTES_FILE,
  PROBLEMS,
  folderGovernedBy,
  hasMissing,
  perform,
  readDocument,
  renderCaveats,
  renderCheck,
  renderFinding,
  tally,
  toCard
} from "../../chunks/chunk-TMPRCKNK.js";
import {
  renderSize,
  sizeOf
} from "../../chunks/chunk-VEWPTA76.js";
import {
  checkDocuments,
  isSample,
  listTaskFiles,
  logicalLines,
  nameOf,
  openProject,
  packageManagers,
  parentOf,
  runGit,
  upFrom,
  words
} from "../../chunks/chunk-PAHNU26D.js";
import {
  parseMarkdown
} from "../../chunks/chunk-SVEUERVC.js";
import {
  tableAt
} from "../../chunks/chunk-TZYHGVV2.js";
import "../../chunks/chunk-QLBROXTX.js";
import "../../chunks/chunk-MX6DGEWL.js";
import {
  ancestors,
  exists,
  followLinks,
  isInside,
  relativePath,
  staysInside
} from "../../chunks/chunk-PHUQ4UKJ.js";
import {
  asName,
  byteLength,
  oneLine,
  plural
} from "../../chunks/chunk-I7DZQ5DW.js";
import {
  messageOf
} from "../../chunks/chunk-CIWIQ4UT.js";

// src/agents-init/job/find-instruction-files.ts
import { join } from "node:path";
var LOADED_BY_DSH = ["AGENTS.md", "CLAUDE.md", "AGENTS.local.md", "CLAUDE.local.md"];
async function findInstructionFiles(project, { root, cwd }) {
  const chain = [...ancestors(cwd)].filter((folder) => isInside(root, folder));
  const loaded = chain.flatMap((folder) => LOADED_BY_DSH.map((name) => relativePath(root, join(folder, name))));
  const listed = project.files.filter((file) => folderGovernedBy(file) !== void 0);
  const found = [];
  for (const file of [.../* @__PURE__ */ new Set([...listed, ...loaded])].sort(shallowestFirst)) {
    const path = join(root, file);
    if (!await exists(path)) continue;
    found.push(await staysInside(root, path) ? { file, target: await followLinks(path) } : { file });
  }
  return found;
}
function shallowestFirst(a, b) {
  return a.split("/").length - b.split("/").length || (a < b ? -1 : 1);
}
async function listInstructionFiles(place, { signal }) {
  const found = await findInstructionFiles(await openProject(place.root, signal), place);
  return [...new Set(found.flatMap(({ target }) => target ?? []))];
}

// src/agents-init/job/check-project.ts
var MAX_REPORT_LINES = 300;
async function checkProject(place, { signal }) {
  const project = await openProject(place.root, signal);
  const found = await findInstructionFiles(project, place);
  if (found.length === 0) return `${asName(place.root)} has no instruction file. Run /agentinit to write an AGENTS.md.`;
  const namesOf = Map.groupBy(found, ({ file, target }) => target === void 0 ? file : relativePath(place.root, target));
  const { outcomes, caveats } = await checkFiles(project, [...namesOf.keys()]);
  const lines = outcomes.toSorted((a, b) => severityOf(b) - severityOf(a)).flatMap((outcome) => {
    const names = (namesOf.get(outcome.file) ?? []).map(({ file }) => asName(file));
    return renderOutcome(names.join(" = "), outcome);
  });
  const hidden = lines.splice(MAX_REPORT_LINES).length;
  return [
    ...outcomes.length > 1 ? [summarize(outcomes)] : [],
    ...lines,
    ...hidden > 0 ? [`${plural(hidden, "more line")} left out. For one file in full, run: dsh-fieldkit agents-md check FILE`] : [],
    ...renderCaveats(caveats)
  ].join("\n");
}
async function reviewChanges({ place, changed }, { signal }) {
  const edited = changed.filter(({ file, added }) => added.length > 0 && !file.endsWith(NOTES_FILE));
  const addedLines = new Map(edited.map(({ file, added }) => [file, new Set(added.map(({ line }) => line))]));
  const { outcomes } = await checkFiles(await openProject(place.root, signal), [...addedLines.keys()]);
  const lines = outcomes.flatMap(({ file, mentions }) => {
    const wrong = mentions.filter(({ line, status }) => status === "missing" && addedLines.get(file)?.has(line));
    return wrong.length > 0 ? [`Lines that you wrote in ${asName(file)} fail the check:`, ...wrong.map(renderFinding)] : [];
  });
  return lines.length > 0 ? lines.join("\n") : void 0;
}
async function checkFiles(project, files) {
  const documents = /* @__PURE__ */ new Map();
  const unread = [];
  for (const file of files) {
    try {
      documents.set(file, parseMarkdown(await readDocument(file, file, project.root)));
    } catch (error) {
      unread.push({ file, mentions: [], refusal: messageOf(error) });
    }
  }
  const inputs = [...documents].map(([file, document]) => ({ file, document }));
  const check = await checkDocuments(project, inputs);
  const checked = check.documents.map((outcome, index) => ({ ...inputs[index], ...outcome }));
  return { outcomes: [...checked, ...unread], caveats: check.caveats };
}
function severityOf({ mentions, refusal }) {
  if (hasMissing(mentions)) return 2;
  return refusal !== void 0 || mentions.some(({ status }) => status === "warn") ? 1 : 0;
}
function summarize(outcomes) {
  const unchecked = outcomes.filter(({ refusal }) => refusal !== void 0).length;
  const total = `${plural(outcomes.length, "instruction file")}: ${tally(outcomes.flatMap(({ mentions }) => mentions))}`;
  return unchecked > 0 ? `${total}; ${plural(unchecked, "file")} not checked` : total;
}
function renderOutcome(title, { mentions, document, refusal = "" }) {
  if (refusal !== "" || !document) return [`${title}: not checked`, `  ${oneLine(refusal)}`];
  const size = sizeOf(document);
  return [...renderCheck(title, mentions, PROBLEMS), ...size.verdict === "ok" ? [] : [`  size: ${renderSize(size)}`]];
}

// src/agents-init/job/facts/tasks.ts
var EVERYDAY_TASK = /^(?:build|test|lint|check|dev|start|serve|format|fmt|typecheck|generate|setup|init|install)(?:$|[:_-])/;
var INTERNAL_TASK = /^[._]|\//;
var SETTINGS_FOLDER = /(?:^|\/)\.(?:cargo|config|mise)$/;
var OPENS_BLOCK = /(?:\b(?:then|do|else)|[{;|&])$/;
var MAX_OTHER_FILES = 40;
var MAX_RECIPE_BYTES = 300;
async function readTaskLists(project, here) {
  const isOwn = (file) => upFrom(here).includes(parentOf(file).replace(SETTINGS_FOLDER, ""));
  const files = listTaskFiles(project);
  const own = files.filter(({ file }) => isOwn(file));
  const others = files.filter(({ file }) => !isOwn(file) && !isSample(file)).slice(0, MAX_OTHER_FILES);
  return Promise.all(
    [...own, ...others].map(async (taskFile) => {
      const { file, noun } = taskFile;
      const { defined, gap } = await taskFile.read();
      const tasks = [...defined].filter(([name]) => !INTERNAL_TASK.test(name));
      tasks.sort(([a], [b]) => Number(EVERYDAY_TASK.test(b)) - Number(EVERYDAY_TASK.test(a)));
      return { file, noun, isOwn: isOwn(file), tasks, gap };
    })
  );
}
function taskTopics(lists) {
  const own = lists.filter((list) => list.isOwn);
  const others = lists.filter((list) => !list.isOwn && list.tasks.length > 0);
  const names = others.map(({ file, tasks }) => `${file}: ${tasks.map(([name]) => name).join(" ")}`);
  return [...own.map(ownTopic), { title: "Tasks in other folders", items: names.map((item) => oneLine(item, 200)) }];
}
function ownTopic({ file, noun, tasks, gap }) {
  const items = tasks.map(([name, task]) => describeTask(name, task));
  if (gap === void 0) return { title: `${file}, by ${noun}`, items, rest: file };
  return { title: `${file}, by ${noun} (${gap})`, items: items.length > 0 ? items : ["none known"], rest: file };
}
function joinCommands(lines) {
  return lines.map((line, index) => index === lines.length - 1 || OPENS_BLOCK.test(line) ? line : `${line};`).join(" ");
}
function describeTask(name, { description, body, needs }) {
  const head = needs.length > 0 ? `${name} (after ${oneLine(needs.join(", "), 100)})` : name;
  const detail = oneLine(joinCommands(body) || description, MAX_RECIPE_BYTES);
  return detail === "" ? head : `${head}: ${detail}`;
}

// src/agents-init/job/facts/ci.ts
var CI_FILE = /^(?:\.(?:github|gitea|forgejo)\/workflows\/[^/]+|\.github\/actions\/[^/]+\/action|\.gitlab-ci|\.circleci\/config|\.travis|azure-pipelines|bitbucket-pipelines|\.woodpecker|\.drone)\.ya?ml$/;
var MAIN_WORKFLOW = /(?:^|[/._-])(?:ci|tests?|lint(?:ers?)?|checks?|build|pr|main)[._-][^/]*$/i;
var SHIPPING_WORKFLOW = /\/(?:publish|release|deploy)[^/]*$/i;
var COMMAND_KEYS = words("run script before_script install before_install command commands bash");
var PLUMBING_ACTION = /^actions\/|setup|cache|toolchain|checkout/i;
var NO_EFFECT = words("echo printf cat ls pwd set shopt sleep true");
var MAX_FILES = 40;
async function findCiJobs(project) {
  const files = project.files.filter((file) => CI_FILE.test(file));
  files.sort((a, b) => Number(MAIN_WORKFLOW.test(b)) - Number(MAIN_WORKFLOW.test(a)));
  const jobs = await Promise.all(files.slice(0, MAX_FILES).map((file) => jobsIn(project, file)));
  return jobs.flat().sort((a, b) => Number(b.checksChanges ?? false) - Number(a.checksChanges ?? false));
}
async function jobsIn(project, file) {
  const unlisted = (gap) => [{ file, name: "", setup: [], steps: [], gap }];
  if (SHIPPING_WORKFLOW.test(file)) return unlisted("ships releases; its steps are not listed");
  const { parse } = await import("yaml");
  try {
    const workflow = tableAt(parse(await project.read(file), { logLevel: "error", merge: true }));
    const jobs = Object.keys(tableAt(workflow, "jobs")).length > 0 ? tableAt(workflow, "jobs") : workflow;
    const folder = workingDirectoryOf(workflow);
    const checksChanges = runsOnPullRequests(workflow);
    return Object.entries(jobs).map(([name, job]) => {
      const setup = [workflow, tableAt(job)].flatMap(setupOf);
      const steps = new Set(stepsOf(job, COMMAND_KEYS.has(name), folder));
      return { file, name, setup, steps: [...steps], checksChanges };
    }).filter((job) => job.steps.length > 0);
  } catch {
    return unlisted("could not be read");
  }
}
function runsOnPullRequests({ on, runs }) {
  return on === void 0 ? runs === void 0 : /pull_request|workflow_call/.test(JSON.stringify(on));
}
function setupOf(table) {
  const { services } = table;
  const listed = Array.isArray(services) ? services : Object.keys(tableAt(services));
  const names = listed.map((service) => tableAt(service).name ?? service);
  return [...names.filter((name) => typeof name === "string").map((name) => `service ${name}`), ...variablesOf(table)];
}
function variablesOf(table) {
  const variables = { ...tableAt(table, "env"), ...tableAt(table, "variables"), ...tableAt(table, "environment") };
  return Object.entries(variables).map(([name, value]) => {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    return text.includes("${{") ? name : `${name}=${text}`;
  });
}
function workingDirectoryOf(table) {
  const folder = table["working-directory"] ?? tableAt(table, "defaults", "run")["working-directory"];
  return typeof folder === "string" ? folder : void 0;
}
function stepsOf(node, isCommand, folder) {
  if (typeof node === "string") return isCommand ? commandsOf(node, folder) : [];
  if (Array.isArray(node)) return node.flatMap((item) => stepsOf(item, isCommand, folder));
  const table = tableAt(node);
  if (typeof table.uses === "string") return actionOf(table.uses);
  const here = workingDirectoryOf(table) ?? folder;
  const steps = Object.entries(table).flatMap(([key, value]) => key === "services" ? [] : stepsOf(value, COMMAND_KEYS.has(key), here));
  const variables = typeof table.run === "string" ? variablesOf(table) : [];
  return variables.length > 0 && steps.length > 0 ? [`${steps.join("; ")} (with ${variables.join(" ")})`] : steps;
}
function actionOf(uses) {
  const [action = ""] = uses.split("@");
  return action.startsWith("./") || !PLUMBING_ACTION.test(action) ? [`uses ${action}`] : [];
}
function commandsOf(script, folder) {
  const commands = logicalLines(script.split("\n")).map(({ text }) => text);
  const effective = commands.filter((text) => !NO_EFFECT.has(text.split(" ", 1).join()) || /[>|&;]/.test(text));
  if (effective.length === 0) return [];
  return [joinCommands(effective) + (folder === void 0 ? "" : ` (in ${folder})`)];
}

// src/agents-init/job/facts/fit-topics.ts
function fitTopics(topics, maxBytes) {
  const texts = /* @__PURE__ */ new Map();
  let room = maxBytes;
  const bySize = topics.map((topic) => ({ topic, size: byteLength(render(topic, topic.items.length)) })).sort((a, b) => a.size - b.size);
  for (const [index, { topic, size }] of bySize.entries()) {
    const share = room / (topics.length - index) - 1;
    const text = size <= share ? render(topic, topic.items.length) : cut(topic, share);
    texts.set(topic, text);
    room -= byteLength(text) + 1;
  }
  return topics.flatMap((topic) => texts.get(topic) || []).join("\n");
}
function cut(topic, maxBytes) {
  let text = "";
  for (let count = 0; count < topic.items.length && byteLength(render(topic, count)) <= maxBytes; count++) text = render(topic, count);
  return text;
}
function render({ title, items, inline, rest }, count) {
  const more = count < items.length ? [`(${items.length - count} more${rest ? `: see ${rest}` : ""})`] : [];
  const shown = [...items.slice(0, count), ...more];
  return inline ? `${title}: ${shown.join(", ")}` : [`${title}:`, ...shown.map((item) => `  - ${item}`)].join("\n");
}

// src/agents-init/job/facts/managers.ts
var MANIFESTS = {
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
var PYTHON_LOCKFILES = { "uv.lock": "uv", "poetry.lock": "poetry", "pdm.lock": "pdm", "Pipfile.lock": "pipenv" };
var PYTHON_SETTINGS = /^\[+tool\.(uv|poetry|pdm)[.\]]/m;
var PYTHON_MANAGER_RUN = /(?:^|[\s@;&(])(uv|poetry|pdm|pipenv|hatch) (?:run|sync|install|pip)\b/;
var PIP_FILES = { "requirements.txt": "pip", "pyproject.toml": "pip", "setup.py": "pip" };
async function findManagers(project, here, sources) {
  const subfolders = project.children(here).filter((path) => project.isFolder(path) && !isSample(`${path}/`));
  const folders = [...upFrom(here), ...subfolders];
  const node = await Promise.all(folders.map((folder) => packageManagers(project, folder)));
  const evidence = [
    ...await pythonManagers(project, folders, sources),
    ...node.flatMap((managers) => [...managers]),
    ...byFileName(project, folders, MANIFESTS)
  ];
  const byManager = Map.groupBy(evidence, ([manager]) => manager);
  return [...byManager].map(([manager, [first]]) => `${manager} (${first?.[1]})`);
}
async function pythonManagers(project, folders, sources) {
  const evidence = byFileName(project, folders, PYTHON_LOCKFILES);
  for (const file of filesIn(project, folders, "pyproject.toml")) {
    const [, manager] = PYTHON_SETTINGS.exec(await project.read(file)) ?? [];
    if (manager) evidence.push([manager, file]);
  }
  for (const { file, commands } of sources) {
    const [, manager] = PYTHON_MANAGER_RUN.exec(commands.join("\n")) ?? [];
    if (manager) evidence.push([manager, `run by ${file}`]);
  }
  return evidence.length > 0 ? evidence : byFileName(project, folders, PIP_FILES);
}
function byFileName(project, folders, managers) {
  return folders.flatMap(
    (folder) => Object.entries(managers).flatMap(([name, manager]) => filesIn(project, [folder], name).map((file) => [manager, file]))
  );
}
function filesIn(project, folders, name) {
  return folders.map((folder) => folder === "" ? name : `${folder}/${name}`).filter((file) => project.has(file));
}

// src/agents-init/job/facts/facts.ts
var GUIDE_OR_HOOK = /^(?:\.husky\/[^/]+|\.githooks\/[^/]+|(?:\.github|docs?)\/(?:contributing|development|testing|pull_request_template)\.\w+)$/i;
var MAX_ITEM_BYTES = 1500;
var MAX_STEP_BYTES = 400;
async function facts({ place, maxBytes }, { signal }) {
  const project = await openProject(place.root, signal);
  const here = relativePath(place.root, place.cwd);
  const [taskLists, ciJobs] = await Promise.all([readTaskLists(project, here), findCiJobs(project)]);
  const ownLists = taskLists.filter((list) => list.isOwn);
  const commandSources = [
    ...ownLists.map(({ file, tasks }) => ({ file, commands: tasks.flatMap(([, task]) => task.body) })),
    ...ciJobs.map(({ file, steps }) => ({ file, commands: steps }))
  ];
  const topLevel = project.children(here).map((path) => nameOf(path) + (project.isFolder(path) ? "/" : ""));
  const topics = [
    await instructionFiles(project, place),
    { title: "Package managers", items: await findManagers(project, here, commandSources), inline: true },
    ...taskTopics(taskLists),
    ciTopic(ciJobs),
    { title: "Guides and hooks in subfolders", items: project.files.filter((file) => GUIDE_OR_HOOK.test(file)), inline: true },
    { title: "Top level", items: topLevel.sort(), inline: true },
    await latestCommits(project, signal)
  ];
  const shown = topics.filter((topic) => topic.items.length > 0).map(sanitize);
  return { text: fitTopics(shown, maxBytes), topics: shown };
}
function sanitize(topic) {
  const clean = (text) => asName(oneLine(text, MAX_ITEM_BYTES));
  return { ...topic, title: clean(topic.title), items: topic.items.map(clean), ...topic.rest && { rest: clean(topic.rest) } };
}
async function instructionFiles(project, place) {
  const items = [];
  const firstWithText = /* @__PURE__ */ new Map();
  for (const { file, target } of await findInstructionFiles(project, place)) {
    const linked = target === void 0 ? file : relativePath(place.root, target);
    try {
      const text = (await readDocument(file, file, place.root)).trim();
      const twin = firstWithText.get(text);
      if (linked !== file) items.push(`${file}: a link to ${linked}`);
      else if (twin !== void 0) items.push(`${file}: the same text as ${twin}`);
      else items.push(`${file}: ${describeText(text)}`);
      if (twin === void 0 && linked === file) firstWithText.set(text, file);
    } catch (error) {
      items.push(messageOf(error));
    }
  }
  return { title: "Instruction files", items: items.length > 0 ? items : ["none"] };
}
function describeText(text) {
  const { lines, tokens } = sizeOf(parseMarkdown(text));
  return lines === 1 ? `only "${oneLine(text, 160)}"` : `${lines} lines, ${tokens} tokens`;
}
function ciTopic(jobs) {
  const items = jobs.map(({ file, name, setup, steps, gap }) => {
    if (gap !== void 0) return `${file}: ${gap}`;
    const given = setup.length > 0 ? ` (with ${oneLine(setup.join(", "), MAX_STEP_BYTES)})` : "";
    return `${file.replace(".github/workflows/", "")}, ${name}${given}: ${steps.map((step) => oneLine(step, MAX_STEP_BYTES)).join("; ")}`;
  });
  const places = new Set(jobs.map(({ file }) => parentOf(file) || file));
  return { title: "CI jobs, with their steps in order", items, rest: [...places].join(", ") };
}
async function latestCommits({ root }, signal) {
  const log = await runGit(["log", "-8", "--no-merges", "--no-show-signature", "--format=%s"], { cwd: root, signal });
  const subjects = log?.exitCode === 0 ? log.output.split("\n").filter(Boolean) : [];
  return { title: "Latest commit subjects", items: subjects.map((subject) => oneLine(subject, 120)), rest: "git log" };
}

// src/agents-init/job/inspect-file.ts
import { resolve } from "node:path";
async function inspectFile({ place, action, label }, { signal }) {
  const { root, cwd } = place;
  const named = resolve(cwd, label);
  if (!await staysInside(root, named)) throw new Error(`${asName(label)} is outside this project. Name a file below ${asName(root)}.`);
  const source = await readDocument(named, label, root);
  const path = await followLinks(named);
  const file = relativePath(root, path);
  const project = () => openProject(root, signal);
  const { lines, data, check } = await perform(action, { source, label, file, project, shown: DOUBTS });
  return { path, lines, data, card: check && toCard(root, file, check) };
}
export {
  checkProject,
  facts,
  inspectFile,
  listInstructionFiles,
  reviewChanges
};
