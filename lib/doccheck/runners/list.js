// src/doccheck/runners/list.ts
import { CARGO_ALIASES } from "./cargo.js";
import { COMPOSER_SCRIPTS } from "./composer.js";
import { JUST_RECIPES } from "./just.js";
import { MAKE_TARGETS } from "./make.js";
import { PACKAGE_SCRIPTS } from "./node.js";
import { PYTHON_SCRIPTS, TOX_ENVIRONMENTS } from "./python.js";
import { TASKFILE_TASKS } from "./taskfile.js";
import { allManifests, tasksIn } from "./tasks.js";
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
function listTaskFiles(project) {
  return SYSTEMS.flatMap(
    (system) => allManifests(project, system).map((file) => ({
      file,
      noun: system.noun,
      async read() {
        const { defined, gap } = await tasksIn(project, system, file);
        return { defined: new Map([...defined].map(([name, description]) => [name, { description, body: [], needs: [] }])), gap };
      }
    }))
  );
}
export {
  listTaskFiles
};
