import Schema from '@deepseek-ai/schemastery'
import { BACKEND_FIELDS } from '../core/child/config.ts'
import type { Backend } from '../core/host/subagents.ts'
import { DEFAULT_LIMITS, type Limits } from './shared/limits.ts'

const SOURCE_TOOLS = ['read', 'grep', 'glob']
const EXEMPT_PATHS = ['docs/', 'AGENTS.md', 'CLAUDE.md', 'HANDOFF.md', 'README.md']
const MIN_REPLY_BYTES = 1000

export interface Settings extends Limits, Backend {
  mode: 'enforce' | 'prompt' | 'off'
  sourceTools: string[]
  exemptPaths: string[]
  sectionOrder?: number
}

export const Config = Schema.object({
  mode: Schema.union(['enforce', 'prompt', 'off'] as const)
    .default('enforce')
    .description('`enforce` gives the standing instruction and the guard, `prompt` only the instruction, `off` neither.'),
  sourceTools: Schema.array(String)
    .default(SOURCE_TOOLS)
    .description('The tools that count as a source lookup. An empty list means the default.'),
  exemptPaths: Schema.array(String)
    .default(EXEMPT_PATHS)
    .description(
      'Paths from the project root that are never refused. A bare file name holds in every folder. An empty list means the default.',
    ),
  maxBytes: Schema.number()
    .step(1)
    .default(DEFAULT_LIMITS.maxBytes)
    .description(`The most bytes in one reply: at least ${MIN_REPLY_BYTES}, or 0 for no limit.`),
  sectionsPerTopic: Schema.natural()
    .min(1)
    .max(50)
    .default(DEFAULT_LIMITS.sectionsPerTopic)
    .description('The most sections that a `topic` or `file` reply quotes, and the most pages in a `skeleton`.'),
  maxSectionBytes: Schema.natural()
    .min(256)
    .default(DEFAULT_LIMITS.maxSectionBytes)
    .description('The size of one read. Check notes a larger section, and regen divides it.'),
  sectionOrder: Schema.number().description(
    'The place of the instruction in the system prompt. By default, beside the guidance for `read`.',
  ),
  ...BACKEND_FIELDS,
})

export function validateConfig({ maxBytes }: Settings): void {
  if (maxBytes > 0 && maxBytes < MIN_REPLY_BYTES) {
    throw new Error(`fieldkit-feature-map: maxBytes is ${maxBytes}. Give at least ${MIN_REPLY_BYTES}, or 0 for no limit.`)
  }
}

/** The config with its shorthands, the empty list and 0, replaced by what they mean. */
export function resolveConfig(config: Settings): Settings {
  return {
    ...config,
    sourceTools: config.sourceTools.length > 0 ? config.sourceTools : SOURCE_TOOLS,
    exemptPaths: config.exemptPaths.length > 0 ? config.exemptPaths : EXEMPT_PATHS,
    maxBytes: config.maxBytes > 0 ? config.maxBytes : Infinity,
  }
}
