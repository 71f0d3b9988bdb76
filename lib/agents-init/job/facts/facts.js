// src/agents-init/job/facts/facts.ts
import { messageOf } from "../../../core/errors.js";
import { relativePath } from "../../../core/files.js";
import { runGit } from "../../../core/git.js";
import { parseMarkdown } from "../../../core/markdown.js";
import { asName, oneLine } from "../../../core/reply.js";
import { nameOf, openProject, parentOf } from "../../../doccheck/index.js";
import { readDocument } from "../../shared/instruction-files.js";
import { findInstructionFiles } from "../find-instruction-files.js";
import { sizeOf } from "../size.js";
import { findCiJobs } from "./ci.js";
import { fitTopics } from "./fit-topics.js";
import { findManagers } from "./managers.js";
import { readTaskLists, taskTopics } from "./tasks.js";
var GUIDE_OR_HOOK = /^(?:\.husky\/[^/]+|\.githooks\/[^/]+|(?:\.github|docs?)\/(?:contributing|development|testing|pull_request_template)\.\w+)$/i;
var MAX_ITEM_BYTES = 1500;
var MAX_STEP_BYTES = 400;
async function facts({ place, maxBytes }, { signal }) {
  const project = await openProject(place.root, signal);
  const here = relativePath(place.root, place.cwd);
  const [taskLists, ciJobs] = await Promise.all([readTaskLists(project, here), findCiJobs(project)]);
  const commandSources = [
    ...taskLists.filter((list) => list.isOwn).map(({ file, tasks }) => ({ file, commands: tasks.flatMap(([, task]) => task.body) })),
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
export {
  facts
};
