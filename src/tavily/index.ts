import Schema from '@deepseek-ai/schemastery'
import { packageNamed } from '../core/host/rivals.ts'
import { defineRow } from '../core/host/row.ts'

export const { name, inject, Config, apply } = defineRow({
  id: 'fieldkit-tavily',
  replaces: packageNamed('dsh-tavily'),
  needs: [],
  Config: Schema.object({ baseURL: Schema.string() }),
  start: () => () => ['Mounted, with nothing registered.'],
})
