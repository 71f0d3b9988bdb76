/** What a child and its own subagents get: the task's tools, a guard on their writes, and a review before the report. */
import path from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { untilAborted } from '../abort.ts'
import { messageOf } from '../errors.ts'
import { followLinks } from '../files.ts'
import { sendBack, type ChildSpec } from '../host/subagents.ts'
import { guardWrites, workingDirectory } from '../host/workspace.ts'
import { clip } from '../reply.ts'
import { Changes } from './changes.ts'
import type { ChildTask } from './task.ts'
import { writesOf, type Write } from './writes.ts'

/** The checker can be wrong, and a child may be unable to please it. */
const MAX_REVIEWS = 2
const MAX_REVIEW_BYTES = 8000
const REPORT_TWICE = 'Give the report as your final message instead. It is delivered to the parent, which would otherwise get it twice.'

interface Run {
  ctx: Context
  task: ChildTask
  changes: Changes
}

export function createEquipper(ctx: Context, task: ChildTask): ChildSpec['equip'] {
  const run = { ctx, task, changes: new Changes(ctx, task) }
  return (agent, isDescendant) => [
    task.registerTools(agent.ctx, run.changes),
    ...registerGuard(run, agent),
    ...(isDescendant ? [] : [registerReview(run, agent)]),
  ]
}

/** A guard against accidents, not a security boundary: the child still has a shell. */
function registerGuard(run: Run, agent: Agent): (() => unknown)[] {
  const { ctx, changes } = run
  return [
    // `tools.guard` cannot wait, and both backups and following links take time.
    agent.ctx.on(
      'tools/pre-execute',
      async (exec, next) => {
        await untilAborted(changes.ready, exec.signal)
        // DSH 0.1 tells every child to call `report`, and then delivers its last message as well.
        const reason = exec.name === 'report' ? REPORT_TWICE : await admit(run, exec, writesOf(exec.name, exec.arguments))
        return reason === undefined ? next() : { kind: 'deny', reason }
      },
      { prepend: true },
    ),
    agent.ctx.on('tools/post-execute', async (exec, _result, next) => {
      const isCommand = runsCommand(exec)
      if (isCommand || writesOf(exec.name, exec.arguments).length > 0) {
        await changes.afterCall(exec, isCommand ? 'all' : 'written').catch((error: unknown) => warn(ctx, error))
      }
      return next()
    }),
    guardWrites(agent, async (exec, { path: file, content }) =>
      changes.isBackup(file) ? undefined : admit(run, exec, [{ file, apply: () => content }]),
    ),
  ]
}

/** Shell tools have several names, but each takes a `command`; Code Mode takes `code`. */
function runsCommand({ arguments: args }: ToolExecution): boolean {
  return typeof args === 'object' && args !== null && ('command' in args || 'code' in args)
}

/** Backs up what the writes would replace. Returns why they must not happen, if so. */
async function admit({ ctx, task, changes }: Run, exec: ToolExecution, writes: Write[]): Promise<string | undefined> {
  const cwd = workingDirectory(ctx, exec.agent)
  const admitted: Write[] = []
  for (const write of writes) {
    const real = await writablePath(task, path.resolve(cwd, write.file))
    if (real === undefined) return `This run may write only ${task.writable}. Put any other change in your report as a suggestion.`
    admitted.push({ ...write, file: real })
  }
  try {
    for (const { file, apply } of admitted) await changes.beforeWrite(exec, file, apply)
    return undefined
  } catch (error) {
    return `${messageOf(error)} Text is replaced only after a backup, so leave this file as it is and say so in your report.`
  }
}

/** The real path of `file`, if the task may write it. */
async function writablePath(task: ChildTask, file: string): Promise<string | undefined> {
  try {
    const named = path.join(await followLinks(path.dirname(file)), path.basename(file))
    const real = await followLinks(file)
    return (await task.mayWrite(named, real)) ? real : undefined
  } catch {
    // A dangling link could lead anywhere.
    return undefined
  }
}

/** Sends the child back to work if it tries to finish with a failing check, or with lost lines that it has not been shown. */
function registerReview({ ctx, task, changes }: Run, agent: Agent): () => unknown {
  let reviews = 0
  let lastProblems: string | undefined

  async function review(signal: AbortSignal): Promise<void> {
    const changed = await changes.list()
    if (changed.length === 0) return
    const problems = await task.review(changed, signal)
    const lostLines = changed.filter(change => changes.hasUnshownLoss(change)).flatMap(change => changes.showLostLines(change))
    const isNew = problems !== undefined && problems !== lastProblems
    if (!isNew && lostLines.length === 0) return
    const findings = [...(isNew ? [problems] : []), ...lostLines].join('\n')
    reviews++
    lastProblems = problems
    const request = 'Fix each of these, or say in the report why it stands. Then give the whole report again.'
    sendBack(agent, `Your report was held back.\n${clip(findings, MAX_REVIEW_BYTES)}\n${request}`)
  }

  return agent.ctx.on('agent/turn-stopping', async ({ signal }) => {
    // A throw here would fail the child's turn, and its report with it.
    if (reviews < MAX_REVIEWS) await review(signal).catch((error: unknown) => warn(ctx, error))
  })
}

function warn(ctx: Context, error: unknown): void {
  ctx.logger('fieldkit').warn('in a subagent: %s', messageOf(error))
}
