import type { Context } from '@deepseek-ai/cordis'
import { registerChildCommand } from '../../../core/child/command.ts'
import type { Settings } from '../../config.ts'
import { DRAFT_COMMAND } from '../../shared/names.ts'
import type { Runner } from '../service.ts'

const USAGE = `/featuremap drafts this project's feature map in docs/features/, or brings it up to date, in a subagent.
  /featuremap            draft the map, or mend stale pages and add uncovered code (calls the model, and edits only the map)
  /featuremap REQUEST    the same, with your own instructions, such as "only src/billing, in Chinese"
  /featuremap --check    list what is stale or missing in the map (no model, no edits)
  /featuremap --help     show this text`

/** The row's tools work in a profile that has no commands, so the command waits for them by itself. */
export function registerDraftCommand(rowCtx: Context, config: Settings, runner: Runner): void {
  rowCtx.inject(['commands'], ctx => {
    registerChildCommand(ctx, {
      name: DRAFT_COMMAND,
      description: 'Draft or update the feature map in a subagent, or with --check find what is stale in it',
      subject: 'feature map',
      usage: USAGE,
      backend: config,
      loadTask: async cwd => (await import('./task.ts')).createTask(cwd, config, runner),
    })
  })
}
