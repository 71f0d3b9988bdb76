import Schema from '@deepseek-ai/schemastery'
import { BACKEND_FIELDS } from '../core/child/config.ts'
import type { Backend } from '../core/host/subagents.ts'

export interface Config extends Backend {
  allowMethodEdit: boolean
  activationNote: string
}

export const Config: Schema<Config> = Schema.object({
  ...BACKEND_FIELDS,
  allowMethodEdit: Schema.boolean()
    .default(true)
    .description("Lets the child record a correction to the method in the project's `.dsh/agentinit-notes.md`."),
  activationNote: Schema.string().max(20_000).default('').description("Extra guidance added to every run's prompt."),
})
