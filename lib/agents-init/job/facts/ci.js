// src/agents-init/job/facts/ci.ts
import { joinCommands } from "./tasks.js";
import { logicalLines, tableAt, words } from "../../../doccheck/index.js";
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
export {
  findCiJobs
};
