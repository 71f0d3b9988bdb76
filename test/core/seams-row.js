import * as z from 'zod'
import { registerPromptSection } from '../../lib/core/host/prompt.js'
import { registerTool } from '../../lib/core/host/tools.js'
import { writeFile } from '../../lib/core/host/workspace.js'

export const inject = ['tools']

export function apply(ctx) {
  registerPromptSection(ctx, { name: 'test:shown', text: 'Shown, with {{unknown}}.', when: has => has('read') })
  registerPromptSection(ctx, { name: 'test:hidden', order: 1, text: 'Hidden.', when: has => has('no_such_tool') })
  const args = z.strictObject({ path: z.string(), content: z.string(), replaces: z.string().optional() })
  registerTool(
    ctx,
    { name: 'write_file', description: 'Writes a file.', args },
    { run: async (write, { exec }) => ({ text: (await writeFile(ctx, exec, write)) ?? 'written' }) },
  )
}
