import Schema from '@deepseek-ai/schemastery'

export interface Config {
  provider: string
  agentPreset: string
  allowMethodEdit: boolean
  activationNote: string
}

export const Config: Schema<Config> = Schema.object({
  provider: Schema.string()
    .min(1)
    .max(200)
    .default('spawn')
    .description('The subagent provider that runs the child. `spawn` gives it a fresh context.'),
  agentPreset: Schema.string()
    .max(200)
    .default('')
    .description("The child's agent preset, on hosts that can set one. Empty inherits the parent's."),
  allowMethodEdit: Schema.boolean()
    .default(true)
    .description("Lets the child record a correction to the method in the project's `.dsh/agentinit-notes.md`."),
  activationNote: Schema.string().max(20_000).default('').description("Extra guidance added to every run's prompt."),
})
