/** Everything that this row puts in a model request. */
import * as z from 'zod'
import type { ToolSpec } from '../core/tool.ts'
import { ADOPT_TOOL, CHECK_TOOL, DOCUMENT_IDS, INIT_TOOL, READ_TOOL, REGEN_TOOL } from './shared/names.ts'

const text = (description: string) => z.string().trim().max(1000).optional().describe(description)
const flag = (description: string) => z.boolean().optional().describe(description)
const root = text('Project folder, if not the current project')
const offset = z.int().min(0).optional().describe('Where a cut reply said to go on').meta({ hidden: true })

export const READ = {
  name: READ_TOOL,
  description:
    "Read the project's feature map (docs/features/): which files, tests and traps belong to a feature. " +
    'Use it before searching the source. With no arguments, gives the index.',
  args: z.strictObject({
    topic: text('A few words or identifiers; gives the sections that match'),
    file: text('A source path; gives the pages and sections that name it'),
    page: text('Page name; alone, lists its sections and their sizes'),
    section: text('With page: one ## section'),
    sub: text('With section: one ### part'),
    full: flag('With page: all of it'),
    skeleton: flag("With topic: only the matching pages' section lists"),
    offset: offset.meta({ hidden: false }),
  }),
} satisfies ToolSpec

export const CHECK = {
  name: CHECK_TOOL,
  description: 'Check the feature map: dead paths and symbols, pages behind their code, unmapped folders, index drift, oversized sections.',
  args: z.strictObject({
    since: text('A git ref; also lists pages whose files changed since then while the page did not'),
    root,
    offset,
  }),
} satisfies ToolSpec

export const INIT = {
  name: INIT_TOOL,
  description: 'Start a feature map: renders AGENTS.md, HANDOFF.md, docs/SPEC.md and the map index. For a project with no docs.',
  args: z.strictObject({
    write: flag('Create the files that do not exist'),
    force: flag('With write: also replace existing files, keeping a .bak copy'),
    only: z.array(z.enum(DOCUMENT_IDS)).optional().describe('Default: all four'),
    project: text('Project name'),
    summary: text('What the project is, in one line'),
    root,
    offset,
  }),
} satisfies ToolSpec

export const ADOPT = {
  name: ADOPT_TOOL,
  description: 'For a project that already has docs: plan what it lacks for a feature map. Never edits an existing file.',
  args: z.strictObject({
    focus: z.enum(['all', 'index', 'pages', 'sizes', 'agents', 'candidates']).optional().describe('One part of the report, in full'),
    apply: flag('Create the index of the pages that exist'),
    root,
    offset,
  }),
} satisfies ToolSpec

export const REGEN = {
  name: REGEN_TOOL,
  description: "Plan a tidy-up of the feature map: add missing headings and index rows, divide long sections. Keeps all the author's text.",
  args: z.strictObject({
    apply: flag('Write the changes'),
    show: flag('Print the lines that would change'),
    root,
    offset,
  }),
} satisfies ToolSpec

export type ReadArgs = z.output<typeof READ.args>
export type CheckArgs = z.output<typeof CHECK.args>
export type InitArgs = z.output<typeof INIT.args>
export type AdoptArgs = z.output<typeof ADOPT.args>
export type RegenArgs = z.output<typeof REGEN.args>
