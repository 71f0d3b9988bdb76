/** What a project's CI does, job by job and in order: the best evidence of what really works, and of what it needs first. */
import { joinCommands } from './tasks.ts'
import { tableAt } from '../../../core/json.ts'
import { logicalLines, words, type Project } from '../../../doccheck/index.ts'

const CI_FILE =
  /^(?:\.(?:github|gitea|forgejo)\/workflows\/[^/]+|\.github\/actions\/[^/]+\/action|\.gitlab-ci|\.circleci\/config|\.travis|azure-pipelines|bitbucket-pipelines|\.woodpecker|\.drone)\.ya?ml$/
const MAIN_WORKFLOW = /(?:^|[/._-])(?:ci|tests?|lint(?:ers?)?|checks?|build|pr|main)[._-][^/]*$/i
const SHIPPING_WORKFLOW = /\/(?:publish|release|deploy)[^/]*$/i
const COMMAND_KEYS = words('run script before_script install before_install command commands bash')
/** Actions that only fetch the code, a toolchain or a cache. */
const PLUMBING_ACTION = /^actions\/|setup|cache|toolchain|checkout/i
/** Unless their output goes to a file, these tell a reader nothing about the project. Every other line is kept. */
const NO_EFFECT = words('echo printf cat ls pwd set shopt sleep true')
const MAX_FILES = 40

export interface CiJob {
  file: string
  /** Empty for a file whose jobs are not listed. */
  name: string
  /** The services and variables that it is given. */
  setup: string[]
  /** Each step's commands, on one line. */
  steps: string[]
  /** Whether a pull request starts it, as far as its file says. */
  checksChanges?: boolean
  /** Why its steps are not listed. */
  gap?: string
}

/** Those that test changes come first. */
export async function findCiJobs(project: Project): Promise<CiJob[]> {
  const files = project.files.filter(file => CI_FILE.test(file))
  files.sort((a, b) => Number(MAIN_WORKFLOW.test(b)) - Number(MAIN_WORKFLOW.test(a)))
  const jobs = await Promise.all(files.slice(0, MAX_FILES).map(file => jobsIn(project, file)))
  return jobs.flat().sort((a, b) => Number(b.checksChanges ?? false) - Number(a.checksChanges ?? false))
}

async function jobsIn(project: Project, file: string): Promise<CiJob[]> {
  const unlisted = (gap: string) => [{ file, name: '', setup: [], steps: [], gap }]
  if (SHIPPING_WORKFLOW.test(file)) return unlisted('ships releases; its steps are not listed')
  const { parse } = await import('yaml')
  try {
    const workflow = tableAt(parse(await project.read(file), { logLevel: 'error', merge: true }))
    const jobs = Object.keys(tableAt(workflow, 'jobs')).length > 0 ? tableAt(workflow, 'jobs') : workflow
    const folder = workingDirectoryOf(workflow)
    const checksChanges = runsOnPullRequests(workflow)
    return Object.entries(jobs)
      .map(([name, job]) => {
        const setup = [workflow, tableAt(job)].flatMap(setupOf)
        const steps = new Set(stepsOf(job, COMMAND_KEYS.has(name), folder))
        return { file, name, setup, steps: [...steps], checksChanges }
      })
      .filter(job => job.steps.length > 0)
  } catch {
    return unlisted('could not be read')
  }
}

/** Only GitHub's format lists its triggers. A file with `runs` is an action, which runs only where a job uses it. */
function runsOnPullRequests({ on, runs }: Record<string, unknown>): boolean {
  return on === undefined ? runs === undefined : /pull_request|workflow_call/.test(JSON.stringify(on))
}

function setupOf(table: Record<string, unknown>): string[] {
  const { services } = table
  const listed: unknown[] = Array.isArray(services) ? services : Object.keys(tableAt(services))
  const names = listed.map(service => tableAt(service).name ?? service)
  return [...names.filter(name => typeof name === 'string').map(name => `service ${name}`), ...variablesOf(table)]
}

/** A value that the CI service fills in, such as a secret, says nothing to a reader. */
function variablesOf(table: Record<string, unknown>): string[] {
  const variables = { ...tableAt(table, 'env'), ...tableAt(table, 'variables'), ...tableAt(table, 'environment') }
  return Object.entries(variables).map(([name, value]) => {
    const text = typeof value === 'string' ? value : JSON.stringify(value)
    return text.includes('${{') ? name : `${name}=${text}`
  })
}

function workingDirectoryOf(table: Record<string, unknown>): string | undefined {
  const folder = table['working-directory'] ?? tableAt(table, 'defaults', 'run')['working-directory']
  return typeof folder === 'string' ? folder : undefined
}

function stepsOf(node: unknown, isCommand: boolean, folder: string | undefined): string[] {
  if (typeof node === 'string') return isCommand ? commandsOf(node, folder) : []
  if (Array.isArray(node)) return node.flatMap(item => stepsOf(item, isCommand, folder))
  const table = tableAt(node)
  if (typeof table.uses === 'string') return actionOf(table.uses)

  const here = workingDirectoryOf(table) ?? folder
  const steps = Object.entries(table).flatMap(([key, value]) => (key === 'services' ? [] : stepsOf(value, COMMAND_KEYS.has(key), here)))
  const variables = typeof table.run === 'string' ? variablesOf(table) : []
  return variables.length > 0 && steps.length > 0 ? [`${steps.join('; ')} (with ${variables.join(' ')})`] : steps
}

function actionOf(uses: string): string[] {
  const [action = ''] = uses.split('@')
  return action.startsWith('./') || !PLUMBING_ACTION.test(action) ? [`uses ${action}`] : []
}

function commandsOf(script: string, folder: string | undefined): string[] {
  const commands = logicalLines(script.split('\n')).map(({ text }) => text)
  const effective = commands.filter(text => !NO_EFFECT.has(text.split(' ', 1).join()) || /[>|&;]/.test(text))
  if (effective.length === 0) return []
  return [joinCommands(effective) + (folder === undefined ? '' : ` (in ${folder})`)]
}
