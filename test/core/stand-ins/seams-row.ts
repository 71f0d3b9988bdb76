// Puts the host adapter's smaller parts where a test can reach them.
import type { Context } from '@deepseek-ai/cordis'
import { registerPromptSection } from '../../../src/core/host/prompt.ts'
import { writeFile, type FileWrite } from '../../../src/core/host/workspace.ts'

export const inject = ['tools']

export function apply(ctx: Context): void {
  registerPromptSection(ctx, { name: 'test:shown', text: 'Shown, with {{unknown}}.', when: has => has('read') })
  registerPromptSection(ctx, { name: 'test:hidden', order: 1, text: 'Hidden.', when: has => has('no_such_tool') })
  ctx.tools.register({
    name: 'write_file',
    description: 'Writes a file.',
    parameters: { type: 'object' },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text: text as string }] },
    execute: async (write, exec) => (await writeFile(ctx, exec, write as FileWrite)) ?? 'written',
  })
}
