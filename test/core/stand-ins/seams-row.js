import { registerPromptSection } from '../../../lib/core/host/prompt.js'
import { writeFile } from '../../../lib/core/host/workspace.js'

export const inject = ['tools']

export function apply(ctx) {
  registerPromptSection(ctx, { name: 'test:shown', text: 'Shown, with {{unknown}}.', when: has => has('read') })
  registerPromptSection(ctx, { name: 'test:hidden', order: 1, text: 'Hidden.', when: has => has('no_such_tool') })
  ctx.tools.register({
    name: 'write_file',
    description: 'Writes a file.',
    parameters: { type: 'object' },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    execute: async (write, exec) => (await writeFile(ctx, exec, write)) ?? 'written',
  })
}
