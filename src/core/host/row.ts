/** The life of a row: check its config, stand aside for a rival, start once its services are there, and undo it all. */
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { messageOf } from '../errors.ts'
import { rejectUnknownFields, type ConfigSchema } from './config.ts'
import { findRival, watchRivals } from './rivals.ts'
import { reportStatus, type RowId, type RunningRow, type Status } from './status.ts'

export interface RowSpec<Config> {
  id: RowId
  /** Matches the module names of plugins that register the same tool, command or provider. */
  replaces: RegExp
  /** The services that `start` reads from `ctx`. Optional ones come from `ctx.get`. */
  needs: string[]
  Config: ConfigSchema<Config>
  /** The fields that the settings page edits. An edit restarts the row. */
  editable?: (keyof Config & string)[]
  /** Throws for a config whose fields are each valid but do not go together. */
  validate?(config: Config): void
  /** Registers the row's parts on `ctx`, whose disposal undoes them. Returns what `/fieldkit` says of the row. */
  start(ctx: Context, config: Config): Status | RunningRow
}

export interface Row<Config> {
  name: string
  inject: string[]
  Config: ConfigSchema<Config>
  apply: (ctx: Context, config: Config) => Promise<void>
}

export function defineRow<Config>(spec: RowSpec<Config>): Row<Config> {
  // A missing service in a row's own `inject` stops DSH 0.1, so an inner plugin waits for `needs` instead.
  return { name: spec.id, inject: [], Config: spec.Config, apply: (ctx, config) => mount(ctx, spec, config) }
}

async function mount<Config>(ctx: Context, spec: RowSpec<Config>, config: Config): Promise<void> {
  rejectUnknownFields(spec.id, spec.Config, config)
  spec.validate?.(config)

  const logger = ctx.logger(spec.id)
  let inner: Fiber | undefined
  let status: Status | undefined
  let rival: string | undefined
  let failure: string | undefined
  let settled = Promise.resolve()

  function start(innerCtx: Context): void {
    try {
      const running = spec.start(innerCtx, config)
      status = typeof running === 'function' ? running : async request => (await running.status(request)).map(note => note.en)
    } catch (error) {
      // The host disposes what a failed plugin had registered, and logs the error.
      failure = messageOf(error)
      throw error
    }
    failure = undefined
    innerCtx.effect(() => () => void (status = undefined))
  }

  async function startOrStandAside(): Promise<void> {
    const found = findRival(ctx, spec.replaces)
    if (found !== undefined && found !== rival) logger.info('standing aside: %s is enabled in this profile and does the same job', found)
    rival = found
    if (rival !== undefined || failure !== undefined) {
      await inner?.dispose()
      inner = undefined
    }
    if (rival === undefined) {
      inner ??= ctx.plugin({ name: `${spec.id}:active`, inject: spec.needs, apply: start })
      await inner.await()
    }
  }

  const reconsider = () => (settled = settled.then(startOrStandAside).catch((error: unknown) => void (failure = messageOf(error))))

  reportStatus(ctx, spec.id, request => {
    if (rival !== undefined) return [`Standing aside for ${rival}. Remove or disable that plugin to use this row.`]
    if (status) return status(request)
    if (failure !== undefined) return [`Could not start: ${failure}`]
    return [`Waiting for host services that this profile lacks: ${spec.needs.filter(name => !ctx.get(name)).join(', ')}.`]
  })
  watchRivals(ctx, spec.replaces, reconsider)
  await reconsider()
}
