// src/agents-init/job/facts/tasks.ts
import { oneLine } from "../../../core/reply.js";
import { listTaskFiles, parentOf, upFrom } from "../../../doccheck/index.js";
var SAMPLE = /(?:^|\/)(?:testdata|fixtures?|__fixtures__|examples?|samples?|templates?|vendor|node_modules|tests?)\//;
var EVERYDAY_TASK = /^(?:build|test|lint|check|dev|start|serve|format|fmt|typecheck|generate|setup|init|install)(?:$|[:_-])/;
var INTERNAL_TASK = /^[._]|\//;
var SETTINGS_FOLDER = /(?:^|\/)\.(?:cargo|config|mise)$/;
var OPENS_BLOCK = /(?:\b(?:then|do|else)|[{;|&])$/;
var MAX_OTHER_FILES = 40;
var MAX_RECIPE_BYTES = 300;
function isSample(path) {
  return SAMPLE.test(path);
}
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
export {
  isSample,
  joinCommands,
  readTaskLists,
  taskTopics
};
