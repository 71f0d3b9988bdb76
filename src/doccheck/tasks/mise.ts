import { stringsOf, tableAt } from '../../core/json.ts'
import { parentOf, resolveFrom } from '../project/paths.ts'
import { readManifest, tasksOf, toTask, type TaskSystem } from './manifests.ts'

const TASK_FOLDERS = ['mise-tasks', '.mise-tasks', 'mise/tasks', '.mise/tasks', '.config/mise/tasks']

/** Mise also runs each script of its task folders, as `test:unit` for `test/unit.sh`. */
export const MISE_TASKS: TaskSystem = {
  noun: 'mise task',
  manifests: ['mise.toml', '.mise.toml', '.config/mise.toml', 'mise/config.toml', '.mise/config.toml', '.config/mise/config.toml'],
  async read(project, file) {
    const manifest = await readManifest(project, file)
    const { defined } = tasksOf(manifest, 'tasks')
    const home = parentOf(file).replace(/(?:^|\/)(?:\.config(?:\/mise)?|\.?mise)$/, '')
    const includes = stringsOf(tableAt(manifest, 'task_config').includes).map(path => resolveFrom(home, path))
    const folders = [...TASK_FOLDERS.map(path => resolveFrom(home, path)), ...includes].filter(folder => project.isFolder(folder))
    for (const folder of new Set(folders)) {
      for (const script of project.files.filter(path => path.startsWith(`${folder}/`))) {
        const text = await project.read(script)
        const name = script.slice(folder.length + 1).replace(/(?:\/_default)?(?:\.\w+)?$/, '')
        const aliases = /^# ?\[?MISE\]? alias(?:es)? ?=(.*)/im.exec(text)?.[1]?.match(/[\w:-]+/g) ?? []
        for (const alias of [name.replaceAll('/', ':'), ...aliases]) defined.set(alias, toTask(text.replaceAll(/^#.*\n/gm, '')))
      }
    }
    return { defined, gap: includes.every(path => project.isFolder(path)) ? undefined : `${file} includes tasks from another file` }
  },
}
