import type { Project } from '../project.ts'
import { CARGO_ALIASES } from './cargo.ts'
import { COMPOSER_SCRIPTS } from './composer.ts'
import { JUST_RECIPES } from './just.ts'
import { MAKE_TARGETS } from './make.ts'
import { PACKAGE_SCRIPTS } from './node.ts'
import { PYTHON_SCRIPTS, TOX_ENVIRONMENTS } from './python.ts'
import { TASKFILE_TASKS } from './taskfile.ts'
import { allManifests, tasksIn } from './tasks.ts'

const SYSTEMS = [
  PACKAGE_SCRIPTS,
  MAKE_TARGETS,
  JUST_RECIPES,
  TASKFILE_TASKS,
  CARGO_ALIASES,
  COMPOSER_SCRIPTS,
  PYTHON_SCRIPTS,
  TOX_ENVIRONMENTS,
]

export interface Task {
  description: string
  /** Its shell lines, as written. */
  body: string[]
  /** The tasks that run with it. */
  needs: string[]
}

export interface TaskFile {
  file: string
  noun: string
  read(): Promise<{ defined: ReadonlyMap<string, Task>; gap?: string | undefined }>
}

/** Every manifest that may define tasks, by runner and then shallowest first. */
export function listTaskFiles(project: Project): TaskFile[] {
  return SYSTEMS.flatMap(system =>
    allManifests(project, system).map(file => ({
      file,
      noun: system.noun,
      async read() {
        const { defined, gap } = await tasksIn(project, system, file)
        return { defined: new Map([...defined].map(([name, description]) => [name, { description, body: [], needs: [] }])), gap }
      },
    })),
  )
}
