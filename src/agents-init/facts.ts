/** What the child would otherwise spend a dozen reads to learn, in one reply. */
import { messageOf } from '../core/errors.ts'
import { runGit } from '../core/git.ts'
import type { ToolValue } from '../core/host/tools.ts'
import { parseMarkdown } from '../core/markdown.ts'
import { relativePath } from '../core/files.ts'
import { nameOf, parentOf, upFrom, type Project } from '../doccheck/project.ts'
import { CARGO_ALIASES } from '../doccheck/runners/cargo.ts'
import { COMPOSER_SCRIPTS } from '../doccheck/runners/composer.ts'
import { JUST_RECIPES } from '../doccheck/runners/just.ts'
import { MAKE_TARGETS } from '../doccheck/runners/make.ts'
import { PACKAGE_SCRIPTS, packageManagers } from '../doccheck/runners/node.ts'
import { PYTHON_SCRIPTS, TOX_ENVIRONMENTS } from '../doccheck/runners/python.ts'
import { TASKFILE_TASKS } from '../doccheck/runners/taskfile.ts'
import { allManifests, tasksIn } from '../doccheck/runners/tasks.ts'
import { oneLine } from '../core/reply.ts'
import { findCiCommands } from './ci.ts'
import { fitTopics, type Topic } from './fit-topics.ts'
import { findInstructionFiles, readDocument, type Place } from './instruction-files.ts'
import { sizeOf } from './stats.ts'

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
const MANAGERS = {
  'uv.lock': 'uv',
  'poetry.lock': 'poetry',
  'pdm.lock': 'pdm',
  'Pipfile.lock': 'pipenv',
  'requirements.txt': 'pip',
  'Cargo.toml': 'cargo',
  'go.mod': 'go',
  Gemfile: 'bundler',
  'composer.json': 'composer',
  gradlew: './gradlew',
  'pom.xml': 'maven',
  'mix.exs': 'mix',
  'Package.swift': 'swift',
  'pubspec.yaml': 'pub',
  'deno.json': 'deno',
}
const GUIDE_OR_HOOK =
  /^(?:\.husky\/[^/]+|\.githooks\/[^/]+|(?:\.github|docs?)\/(?:contributing|development|testing|pull_request_template)\.\w+)$/i
const SAMPLE = /(?:^|\/)(?:testdata|fixtures?|__fixtures__|examples?|samples?|templates?|vendor|node_modules|tests?)\//
const EVERYDAY_TASK = /^(?:build|test|lint|check|dev|start|format|fmt|typecheck|generate|setup|install)(?:$|[:_-])/
const MAX_NESTED = 40

export async function describeProject(project: Project, place: Place, maxBytes: number): Promise<ToolValue & { topics: Topic[] }> {
  const here = relativePath(place.root, place.cwd)
  const topics = [
    await instructionFiles(project, place),
    await managers(project, here),
    ...(await tasks(project, here)),
    await ciCommands(project),
    { title: 'Guides and hooks in subfolders', items: project.files.filter(file => GUIDE_OR_HOOK.test(file)), inline: true },
    {
      title: 'Top level',
      items: project
        .children(here)
        .map(path => nameOf(path) + (project.isFolder(path) ? '/' : ''))
        .sort(),
      inline: true,
    },
    await commits(project),
  ]
    .filter(topic => topic.items.length > 0)
    .map(topic => ({ ...topic, title: oneLine(topic.title, 200), items: topic.items.map(item => oneLine(item, 200)) }))
  return { text: fitTopics(topics, maxBytes), topics }
}

async function instructionFiles(project: Project, place: Place): Promise<Topic> {
  const items: string[] = []
  const firstWithText = new Map<string, string>()
  for (const { file, target } of await findInstructionFiles(project, place)) {
    try {
      const text = (await readDocument(target, file)).trim()
      const { lines, tokens } = sizeOf(parseMarkdown(text))
      const linked = relativePath(place.root, target)
      const twin = firstWithText.get(text)
      if (linked !== file) items.push(`${file}: a link to ${linked}`)
      else if (twin !== undefined) items.push(`${file}: the same text as ${twin}`)
      else items.push(`${file}: ${lines === 1 ? `only "${text}"` : `${lines} lines, ${tokens} tokens`}`)
      if (twin === undefined && linked === file) firstWithText.set(text, file)
    } catch (error) {
      items.push(messageOf(error))
    }
  }
  return { title: 'Instruction files', items: items.length > 0 ? items : ['none'] }
}

async function managers(project: Project, here: string): Promise<Topic> {
  const folders = new Set([...upFrom(here), ...project.children(here).filter(path => project.isFolder(path) && !SAMPLE.test(`${path}/`))])
  const found = new Map<string, string>()
  for (const folder of folders) {
    const prefix = folder && `${folder}/`
    const others = Object.entries(MANAGERS).flatMap(([file, name]) => (project.has(prefix + file) ? [[name, prefix + file] as const] : []))
    for (const [name, evidence] of [...(await packageManagers(project, folder)), ...others]) if (!found.has(name)) found.set(name, evidence)
  }
  return { title: 'Package managers', items: [...found].map(([name, evidence]) => `${name} (${evidence})`), inline: true }
}

/** The working directory's own manifests in full, and the names alone for the others. */
async function tasks(project: Project, here: string): Promise<Topic[]> {
  const topics: Topic[] = []
  const nested: string[] = []
  for (const system of SYSTEMS) {
    for (const file of allManifests(project, system).filter(path => !SAMPLE.test(path.slice(here.length)))) {
      const isOwn = upFrom(here).includes(parentOf(file).replace(/\/?\.cargo$/, ''))
      if (!isOwn && nested.length >= MAX_NESTED) break
      const { defined, gap } = await tasksIn(project, system, file)
      const named = [...defined].filter(([name]) => !/^[._]|\//.test(name))
      const ranked = named.sort(([a], [b]) => Number(EVERYDAY_TASK.test(b)) - Number(EVERYDAY_TASK.test(a)))
      const items = ranked.map(([name, detail]) => (detail ? `${name}: ${oneLine(detail, 110)}` : name))
      if (isOwn)
        topics.push({
          title: `${file}, by ${system.noun}${gap ? ` (${gap})` : ''}`,
          items: gap && items.length === 0 ? ['none'] : items,
          rest: file,
        })
      else if (ranked.length > 0) nested.push(`${file}: ${ranked.map(([name]) => name).join(' ')}`)
    }
  }
  return [...topics, { title: 'Tasks in other folders', items: nested }]
}

async function ciCommands(project: Project): Promise<Topic> {
  const byFile = [...(await findCiCommands(project))]
  const items = byFile.flatMap(([file, commands]) => commands.map(command => `${nameOf(file)}: ${oneLine(command, 160)}`))
  return { title: 'CI commands', items, rest: [...new Set(byFile.map(([file]) => parentOf(file) || file))].join(', ') }
}

async function commits({ root }: Project): Promise<Topic> {
  const log = await runGit(['log', '-8', '--no-merges', '--no-show-signature', '--format=%s'], { cwd: root })
  return { title: 'Latest commit subjects', items: log?.exitCode === 0 ? log.output.split('\n').filter(Boolean) : [], rest: 'git log' }
}
