/** The method travels inside the child's prompt, so the child never has to read outside its workspace. */
import { basename } from 'node:path'
import { readReference } from '../files.ts'
import { oneLine } from '../reply.ts'
import { today } from './backup.ts'
import type { ChildTask } from './task.ts'

export async function buildPrompt(task: ChildTask, subject: string, request: string): Promise<string> {
  const method = (await readReference(task.method)).trim()
  if (method === '') throw new Error(`dsh-fieldkit's references/${task.method} is empty. Reinstall the bundle.`)
  return [
    method,
    '# This run',
    `Project root: ${oneLine(task.root)}\nToday: ${today()}`,
    describeReport(`Report on the ${subject} of ${oneLine(basename(task.root))}`),
    ...(await task.briefing()),
    request === '' ? `The user made no particular request: ${task.defaultRequest}` : `The user's request, verbatim:\n\n${request}`,
  ]
    .filter(Boolean)
    .join('\n\n')
}

/** The host's notice says only that some subagent finished, and the parent's model never saw the command. */
function describeReport(title: string): string {
  return [
    'Your final message is the report, and it is delivered automatically: do not also send it through a tool.',
    `Its reader has not seen this task, so open with "${title}:" and the outcome in a few words.`,
    "Keep it to about ten lines, in the language of the user's request, and do not paste what you wrote or the method.",
  ].join(' ')
}
