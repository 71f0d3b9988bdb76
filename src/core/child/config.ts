import Schema from '@deepseek-ai/schemastery'

/** The config fields of a row that starts children. */
export const BACKEND_FIELDS = {
  provider: Schema.string()
    .min(1)
    .max(200)
    .default('spawn')
    .description('The subagent provider that runs the child. `spawn` gives it a fresh context.'),
  agentPreset: Schema.string()
    .max(200)
    .default('')
    .description("The child's agent preset, on hosts that can set one. Empty inherits the parent's."),
}
