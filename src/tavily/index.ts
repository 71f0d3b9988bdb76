import { packageNamed } from '../core/host/rivals.ts'
import { defineRow } from '../core/host/row.ts'
import { Config as schema, validateConfig } from './config.ts'
import { startProvider } from './provider.ts'

export const { name, inject, Config, apply } = defineRow({
  id: 'fieldkit-tavily',
  // The names under which Tavily providers are published. Any other plugin is noticed when it registers the id.
  replaces: packageNamed(String.raw`dsh-(plugin-tavily|((plugin-)?web-?search-tavily|tavily-(search|provider|web|pool))[\w-]*)`),
  needs: ['web'],
  Config: schema,
  validate: validateConfig,
  start: startProvider,
})
