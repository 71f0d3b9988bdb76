// src/agents-init/job/facts/managers.ts
import { packageManagers, upFrom } from "../../../doccheck/index.js";
import { isSample } from "./tasks.js";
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
export {
  findManagers
};
