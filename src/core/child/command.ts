/** A slash command that does its work in a guarded child, and answers `--check` and `--help` with no model. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-commands'
import { problem, type Note } from '../display/notes.ts'
import { messageOf } from '../errors.ts'
import { exists, followLinks, staysInside } from '../files.ts'
import { whileMounted } from '../host/lifetime.ts'
import { findBackendProblem, subagentStarter, type Backend, type Child } from '../host/subagents.ts'
import { sandboxPolicy, workingDirectory } from '../host/workspace.ts'
import { oneLine } from '../reply.ts'
import { parseInput } from './input.ts'
import type { ChildTask } from './task.ts'

const WHAT_FOLLOWS = 'Its report will arrive when it finishes; this conversation stays out of the work until then.'

export interface ChildCommand {
  /** With its slash. */
  name: string
  description: string
  /** What the child works on. It names the child in the host's list, and opens its report. */
  subject: string
  usage: string
  backend: Backend
  /** Called for each use of the command, with a real path. */
  loadTask(cwd: string): Promise<ChildTask>
}

/** Returns a function that says why a conversation could not start a run just now. */
export function registerChildCommand(ctx: Context, command: ChildCommand): (agent: Agent) => Promise<Note | undefined> {
  const { name, description, subject, usage, backend } = command
  const startChild = subagentStarter(ctx)
  const run = whileMounted(ctx, name)
  /** The latest child in each project. */
  const children = new Map<string, Child | 'starting'>()

  async function taskOf(agent: Agent): Promise<ChildTask> {
    const folder = workingDirectory(ctx, agent)
    if (!(await exists(folder))) throw new Error(`The working directory ${oneLine(folder)} does not exist.`)
    return command.loadTask(await followLinks(folder))
  }

  function findBusyChild({ root }: ChildTask): Note | undefined {
    for (const [project, child] of children) if (child !== 'starting' && !child.isWorking()) children.delete(project)
    const child = children.get(root)
    if (child === undefined) return undefined
    const id = child === 'starting' ? '' : ` (${child.name})`
    return problem(
      `The ${subject} subagent${id} is already working in this project. Wait for its report, or stop it first.`,
      `${name} 的子代理${id}正在处理这个项目。请等待它的报告，或先停止它。`,
    )
  }

  async function findSetupProblem(agent: Agent, task: ChildTask): Promise<Note | undefined> {
    return (await findSandboxProblem(ctx, agent, name, task.outputFolder)) ?? findBackendProblem(ctx, backend)
  }

  async function start(parent: Agent, task: ChildTask, request: string, signal: AbortSignal): Promise<string> {
    const obstacle = (await findSetupProblem(parent, task)) ?? findBusyChild(task)
    if (obstacle) throw new Error(obstacle.en)
    children.set(task.root, 'starting')
    try {
      const [{ buildPrompt }, { createEquipper }] = await Promise.all([import('./prompt.ts'), import('./equip.ts')])
      const prompt = await buildPrompt(task, subject, request)
      const child = await startChild({ ...backend, label: subject, prompt, parent, signal, equip: createEquipper(ctx, task) })
      children.set(task.root, child)
      const article = /^[aeiou]/i.test(subject) ? 'an' : 'a'
      return `Started ${article} ${subject} subagent (${child.name}). ${WHAT_FOLLOWS}`
    } catch (error) {
      children.delete(task.root)
      throw error
    }
  }

  async function answer(agent: Agent, rawInput: string, signal: AbortSignal): Promise<string> {
    const input = parseInput(rawInput)
    if (input.kind === 'help') return usage
    if (input.kind === 'unknown-option') {
      throw new Error(`Nothing was started. Write "${name} --check" or "${name} --help" with nothing after it, or give a request in words.`)
    }
    const task = await taskOf(agent)
    return input.kind === 'run' ? start(agent, task, input.request, signal) : task.check(signal)
  }

  ctx.commands.register({
    name: name.slice(1),
    description,
    input: { hint: '[request] | --check | --help' },
    handler: ({ agent, rawInput, signal }) =>
      run(signal, signal => answer(agent, rawInput, signal)).then(
        text => ({ kind: 'success', text }),
        (error: unknown) => ({ kind: 'error', text: messageOf(error) }),
      ),
  })

  return async agent => {
    const task = await taskOf(agent)
    const busy = findBusyChild(task)
    return busy ? { ...busy, level: 'info' } : findSetupProblem(agent, task)
  }
}

/** A child inherits the sandbox and cannot ask for approval, so it would spend its whole run and then fail to write. */
async function findSandboxProblem(ctx: Context, agent: Agent, name: string, outputFolder: string): Promise<Note | undefined> {
  const policy = sandboxPolicy(ctx, agent)
  if (policy?.mode === 'read-only') {
    return problem(
      `This conversation's sandbox is read-only, so ${name} could write nothing. Allow workspace writes, or use "${name} --check".`,
      `这个对话的沙箱是只读的，${name} 无法写入。请允许写入工作区，或改用 "${name} --check"。`,
    )
  }
  if (policy?.mode !== 'workspace-write' || (await staysInside(policy.workspaceRoot, outputFolder))) return undefined
  const [workspace, output] = [oneLine(policy.workspaceRoot), oneLine(outputFolder)]
  return problem(
    `${name} writes in ${output}, but this conversation may write only below ${workspace}. Open a conversation at the project's root.`,
    `${name} 需要写入 ${output}，但这个对话只能写入 ${workspace} 之下。请在项目根目录新建对话。`,
  )
}
