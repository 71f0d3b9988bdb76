/** What the child would otherwise spend a dozen reads to learn, in one reply. */
import { messageOf } from '../../../core/errors.ts'
import { relativePath } from '../../../core/files.ts'
import { runGit } from '../../../core/git.ts'
import type { JobContext } from '../../../core/jobs/runner.ts'
import { parseMarkdown } from '../../../core/markdown.ts'
import { asName, oneLine } from '../../../core/reply.ts'
import { nameOf, openProject, parentOf, type Project } from '../../../doccheck/index.ts'
import { readDocument, type Place } from '../../shared/instruction-files.ts'
import { findInstructionFiles } from '../find-instruction-files.ts'
import { sizeOf } from '../size.ts'
import { findCiJobs, type CiJob } from './ci.ts'
import { fitTopics, type Topic } from './fit-topics.ts'
import { findManagers } from './managers.ts'
import { readTaskLists, taskTopics } from './tasks.ts'

const GUIDE_OR_HOOK =
  /^(?:\.husky\/[^/]+|\.githooks\/[^/]+|(?:\.github|docs?)\/(?:contributing|development|testing|pull_request_template)\.\w+)$/i
const MAX_ITEM_BYTES = 1500
const MAX_STEP_BYTES = 400

export async function facts({ place, maxBytes }: { place: Place; maxBytes: number }, { signal }: JobContext) {
  const project = await openProject(place.root, signal)
  const here = relativePath(place.root, place.cwd)
  const [taskLists, ciJobs] = await Promise.all([readTaskLists(project, here), findCiJobs(project)])
  const ownLists = taskLists.filter(list => list.isOwn)
  const commandSources = [
    ...ownLists.map(({ file, tasks }) => ({ file, commands: tasks.flatMap(([, task]) => task.body) })),
    ...ciJobs.map(({ file, steps }) => ({ file, commands: steps })),
  ]
  const topLevel = project.children(here).map(path => nameOf(path) + (project.isFolder(path) ? '/' : ''))
  const topics: Topic[] = [
    await instructionFiles(project, place),
    { title: 'Package managers', items: await findManagers(project, here, commandSources), inline: true },
    ...taskTopics(taskLists),
    ciTopic(ciJobs),
    { title: 'Guides and hooks in subfolders', items: project.files.filter(file => GUIDE_OR_HOOK.test(file)), inline: true },
    { title: 'Top level', items: topLevel.sort(), inline: true },
    await latestCommits(project, signal),
  ]
  const shown = topics.filter(topic => topic.items.length > 0).map(sanitize)
  return { text: fitTopics(shown, maxBytes), topics: shown }
}

function sanitize(topic: Topic): Topic {
  const clean = (text: string) => asName(oneLine(text, MAX_ITEM_BYTES))
  return { ...topic, title: clean(topic.title), items: topic.items.map(clean), ...(topic.rest && { rest: clean(topic.rest) }) }
}

async function instructionFiles(project: Project, place: Place): Promise<Topic> {
  const items: string[] = []
  const firstWithText = new Map<string, string>()
  for (const { file, target } of await findInstructionFiles(project, place)) {
    const linked = target === undefined ? file : relativePath(place.root, target)
    try {
      const text = (await readDocument(file, file, place.root)).trim()
      const twin = firstWithText.get(text)
      if (linked !== file) items.push(`${file}: a link to ${linked}`)
      else if (twin !== undefined) items.push(`${file}: the same text as ${twin}`)
      else items.push(`${file}: ${describeText(text)}`)
      if (twin === undefined && linked === file) firstWithText.set(text, file)
    } catch (error) {
      items.push(messageOf(error))
    }
  }
  return { title: 'Instruction files', items: items.length > 0 ? items : ['none'] }
}

function describeText(text: string): string {
  const { lines, tokens } = sizeOf(parseMarkdown(text))
  return lines === 1 ? `only "${oneLine(text, 160)}"` : `${lines} lines, ${tokens} tokens`
}

function ciTopic(jobs: CiJob[]): Topic {
  const items = jobs.map(({ file, name, setup, steps, gap }) => {
    if (gap !== undefined) return `${file}: ${gap}`
    const given = setup.length > 0 ? ` (with ${oneLine(setup.join(', '), MAX_STEP_BYTES)})` : ''
    return `${file.replace('.github/workflows/', '')}, ${name}${given}: ${steps.map(step => oneLine(step, MAX_STEP_BYTES)).join('; ')}`
  })
  const places = new Set(jobs.map(({ file }) => parentOf(file) || file))
  return { title: 'CI jobs, with their steps in order', items, rest: [...places].join(', ') }
}

async function latestCommits({ root }: Project, signal: AbortSignal): Promise<Topic> {
  const log = await runGit(['log', '-8', '--no-merges', '--no-show-signature', '--format=%s'], { cwd: root, signal })
  const subjects = log?.exitCode === 0 ? log.output.split('\n').filter(Boolean) : []
  return { title: 'Latest commit subjects', items: subjects.map(subject => oneLine(subject, 120)), rest: 'git log' }
}
