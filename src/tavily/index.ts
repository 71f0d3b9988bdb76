import { defineRow } from '../core/host/row.ts'
import { Config as schema, RIVALS, validateConfig } from './config.ts'
import { startProvider } from './provider.ts'

export const { name, inject, Config, apply } = defineRow({
  id: 'fieldkit-tavily',
  replaces: RIVALS,
  needs: ['web'],
  Config: schema,
  editable: ['apiKeyEnv', 'keyless', 'searchDepth', 'select'],
  validate: validateConfig,
  start: startProvider,
})
