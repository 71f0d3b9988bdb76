import * as z from 'zod'
import type { ToolSpec } from '../core/tool.ts'

export const AGENTS_MD = {
  name: 'agents_md',
  description: 'Inspect this project and its instruction files. Read-only: it runs no command that it finds.',
  args: z.strictObject({
    action: z
      .enum(['facts', 'check', 'sections', 'stats'])
      .describe(
        'facts: package managers, tasks with their recipes, CI steps and instruction files. ' +
          'check: which paths, commands, names and versions in the file are stale, and which lines it has lost during this run. ' +
          'sections: its outline with line ranges. stats: its size, smells and commands with side effects.',
      ),
    file: z.string().min(1).max(1000).optional().describe('A Markdown file in the project. Default: AGENTS.md in the working directory.'),
    offset: z.int().min(0).optional().describe('Continues a reply that was cut.').meta({ hidden: true }),
  }),
} satisfies ToolSpec

export type AgentsMdArgs = z.output<typeof AGENTS_MD.args>
