/** The project's scripts, targets and recipes: in full for the working directory, and by name for other folders. */
import { oneLine } from '../../../core/reply.ts'
import { isSample, listTaskFiles, parentOf, upFrom, type Project, type Task } from '../../../doccheck/index.ts'
import type { Topic } from './fit-topics.ts'

const EVERYDAY_TASK = /^(?:build|test|lint|check|dev|start|serve|format|fmt|typecheck|generate|setup|init|install)(?:$|[:_-])/
const INTERNAL_TASK = /^[._]|\//
const SETTINGS_FOLDER = /(?:^|\/)\.(?:cargo|config|mise)$/
const OPENS_BLOCK = /(?:\b(?:then|do|else)|[{;|&])$/
const MAX_OTHER_FILES = 40
const MAX_RECIPE_BYTES = 300

export interface TaskList {
  file: string
  noun: string
  /** Whether it is in the working directory or above. */
  isOwn: boolean
  /** Everyday tasks first. */
  tasks: [string, Task][]
  gap: string | undefined
}

export async function readTaskLists(project: Project, here: string): Promise<TaskList[]> {
  const isOwn = (file: string) => upFrom(here).includes(parentOf(file).replace(SETTINGS_FOLDER, ''))
  const files = listTaskFiles(project)
  const own = files.filter(({ file }) => isOwn(file))
  const others = files.filter(({ file }) => !isOwn(file) && !isSample(file)).slice(0, MAX_OTHER_FILES)
  return Promise.all(
    [...own, ...others].map(async taskFile => {
      const { file, noun } = taskFile
      const { defined, gap } = await taskFile.read()
      const tasks = [...defined].filter(([name]) => !INTERNAL_TASK.test(name))
      tasks.sort(([a], [b]) => Number(EVERYDAY_TASK.test(b)) - Number(EVERYDAY_TASK.test(a)))
      return { file, noun, isOwn: isOwn(file), tasks, gap }
    }),
  )
}

export function taskTopics(lists: TaskList[]): Topic[] {
  const own = lists.filter(list => list.isOwn)
  const others = lists.filter(list => !list.isOwn && list.tasks.length > 0)
  const names = others.map(({ file, tasks }) => `${file}: ${tasks.map(([name]) => name).join(' ')}`)
  return [...own.map(ownTopic), { title: 'Tasks in other folders', items: names.map(item => oneLine(item, 200)) }]
}

function ownTopic({ file, noun, tasks, gap }: TaskList): Topic {
  const items = tasks.map(([name, task]) => describeTask(name, task))
  if (gap === undefined) return { title: `${file}, by ${noun}`, items, rest: file }
  return { title: `${file}, by ${noun} (${gap})`, items: items.length > 0 ? items : ['none known'], rest: file }
}

/** Shell lines as one line. No semicolon may follow a word that opens a block. */
export function joinCommands(lines: readonly string[]): string {
  return lines.map((line, index) => (index === lines.length - 1 || OPENS_BLOCK.test(line) ? line : `${line};`)).join(' ')
}

/** The recipe says what a task really does, so a description stands only where there is none. */
function describeTask(name: string, { description, body, needs }: Task): string {
  const head = needs.length > 0 ? `${name} (after ${oneLine(needs.join(', '), 100)})` : name
  const detail = oneLine(joinCommands(body) || description, MAX_RECIPE_BYTES)
  return detail === '' ? head : `${head}: ${detail}`
}
