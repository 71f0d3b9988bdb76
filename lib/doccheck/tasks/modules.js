// src/doccheck/tasks/modules.ts
import { words } from "../extract/reference.js";
import { parseOptions } from "../extract/shell.js";
import { unknown, worstOf } from "../lookups.js";
import { nameOf, parentOf } from "../project/paths.js";
import { lookUpIn, namesOnly, orInstalled } from "./tasks.js";
var GRADLE_VALUED = words("--tests -p --project-dir -x --exclude-task --args --console --configuration --dependency --warning-mode");
var MAVEN_VALUED = words("-pl --projects -f --file -P -s -T -rf");
var DOTNET_VALUED = words(`
  --project --startup-project -c --configuration -f --framework -o --output -r --runtime -v --verbosity --filter -l --logger --collect
  --results-directory --launch-profile`);
function patternSystem(noun, manifests, pattern, isNamedAfterFolder) {
  const read = async (project, file) => {
    const names = [...(await project.readOrFail(file)).matchAll(pattern)].flatMap((match) => match[1]?.split(":") ?? []);
    return namesOnly(isNamedAfterFolder ? [...names, nameOf(parentOf(file))] : names);
  };
  return { noun, manifests, climbs: true, read };
}
var BUILD_FILES = ["build.gradle", "build.gradle.kts"];
var GRADLE_SETTINGS = patternSystem("module", ["settings.gradle", "settings.gradle.kts"], /["']([\w:.-]{1,200})["']/g, false);
var GRADLE_TASKS = patternSystem("Gradle task", BUILD_FILES, /(?:\btask |tasks\.(?:register|create)(?:<\w{1,80}>)?\(["'])(\w+)/g, false);
var MAVEN_MODULES = patternSystem("Maven module", ["pom.xml"], /<artifactId>([\w.-]{1,200})</g, true);
async function checkGradle({ project, args }) {
  const paths = parseOptions(args, GRADLE_VALUED).operands.map((operand) => operand.split(":").filter(Boolean));
  const modules = paths.flatMap((path) => path.slice(0, -1)).map(async (name) => {
    const lookup = await lookUpIn(project, GRADLE_SETTINGS, name);
    const hasFolder = BUILD_FILES.some((file) => project.endingIn(`${name}/${file}`).length > 0);
    return hasFolder ? orInstalled(lookup) : lookup;
  });
  const tasks = paths.flatMap((path) => path.slice(-1)).map((name) => lookUpIn(project, GRADLE_TASKS, name).then(orInstalled));
  return { lookup: worstOf(await Promise.all([...modules, ...tasks])) };
}
async function checkMaven({ project, args }) {
  const options = parseOptions(args, MAVEN_VALUED);
  const names = options.values("-pl", "--projects").flatMap((list) => list.split(",").flatMap((name) => name.match(/[^!:/]+(?=\/?$)/) ?? []));
  const modules = await Promise.all(names.map((name) => lookUpIn(project, MAVEN_MODULES, name)));
  return { lookup: worstOf([...modules, unknown("only Maven can confirm its goals")]), requires: options.values("-f", "--file") };
}
async function checkDotnet({ args }) {
  const options = parseOptions(args, DOTNET_VALUED);
  const [subcommand = "", target] = options.operands;
  const takesProject = target !== void 0 && /^(?:build|test|restore|publish|pack|clean)$/.test(subcommand);
  const projects = [...options.values("--project", "--startup-project"), ...takesProject ? [target] : []];
  return { requires: projects.map((path) => (/\.(?:\w\wproj|sln[xf]?|dll)$|\/$/.test(path) ? path : `${path}/`).replaceAll("\\", "/")) };
}
export {
  checkDotnet,
  checkGradle,
  checkMaven
};
