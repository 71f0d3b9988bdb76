import Schema from '@deepseek-ai/schemastery'
import { packageNamed } from '../core/host/rivals.ts'
import { defineRow } from '../core/host/row.ts'

export const { name, inject, Config, apply } = defineRow({
  id: 'fieldkit-scout',
  replaces: packageNamed('dsh-scout'),
  needs: [],
  Config: Schema.object({}),
  start: () => () => ['Mounted, with nothing registered.'],
})
