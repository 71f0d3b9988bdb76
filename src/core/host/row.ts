/** The life of a row: check its config, stand aside for a rival, start once its services are there, and undo it all. */
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { problem, tip, type Note } from '../display/notes.ts'
import { messageOf } from '../errors.ts'
import { omitValuesFromErrors, rejectUnknownFields, type ConfigSchema } from './config.ts'
import { registerRow, type RunningRow, type StatusRequest } from './registry.ts'
import { findRival, watchRivals } from './rivals.ts'
import { createSettings, type SettingsSpec } from './settings.ts'
import { offerStatusCommand } from './status.ts'

export interface RowSpec<Config> extends SettingsSpec<Config> {
  /** Matches the module names of plugins that register the same tool, command or provider. */
  replaces: RegExp
  /** The services that `start` reads from `ctx`. Optional ones come from `ctx.get`. */
  needs: string[]
  /** Registers the row's parts on `ctx`, whose disposal undoes them. It runs again after each edit of the config. */
  start(ctx: Context, config: Config): RunningRow
}

export interface Row<Config> {
  name: string
  inject: string[]
  Config: ConfigSchema<Config>
  apply: (ctx: Context, config: Config) => Promise<void>
}

export function defineRow<Config>(spec: RowSpec<Config>): Row<Config> {
  // A missing service in a row's own `inject` stops DSH 0.1, so an inner plugin waits for `needs` instead.
  return { name: spec.id, inject: [], Config: omitValuesFromErrors(spec.Config), apply: (ctx, config) => mount(ctx, spec, config) }
}

async function mount<Config>(ctx: Context, spec: RowSpec<Config>, patched: Config): Promise<void> {
  rejectUnknownFields(spec.id, spec.Config, patched)
  spec.validate?.(patched)

  const logger = ctx.logger(spec.id)
  let inner: { fiber: Fiber; config: Config } | undefined
  let running: RunningRow | undefined
  let rival: string | undefined
  let failure: string | undefined
  let settled = Promise.resolve()

  const reconsider = () => (settled = settled.then(startOrStandAside).catch((error: unknown) => void (failure = messageOf(error))))
  const settings = createSettings(ctx, spec, patched, reconsider)

  function start(innerCtx: Context, config: Config): void {
    try {
      running = spec.start(innerCtx, config)
    } catch (error) {
      // The host disposes what a failed plugin had registered, and logs the error.
      failure = messageOf(error)
      throw error
    }
    failure = undefined
    innerCtx.effect(() => () => void (running = undefined))
  }

  async function startOrStandAside(): Promise<void> {
    const found = findRival(ctx, spec.replaces)
    if (found !== undefined && found !== rival) logger.info('standing aside: %s is enabled in this profile and does the same job', found)
    rival = found
    const config = settings.current()
    if (rival !== undefined || failure !== undefined || inner?.config !== config) {
      await inner?.fiber.dispose()
      inner = undefined
    }
    if (rival !== undefined) return
    const plugin = { name: `${spec.id}:active`, inject: spec.needs, apply: (innerCtx: Context) => start(innerCtx, config) }
    inner ??= { fiber: ctx.plugin(plugin), config }
    await inner.fiber.await()
  }

  async function status(request: StatusRequest): Promise<Note[]> {
    await settled
    if (rival !== undefined) return [standingAside(rival)]
    if (running) return running.status(request)
    if (failure !== undefined) return [problem(`Could not start: ${failure}`, `无法启动：${failure}`)]
    return [waitingFor(spec.needs.filter(name => !ctx.get(name)).join(', '))]
  }

  registerRow(ctx, { id: spec.id, settings, status, running: () => running })
  offerStatusCommand(ctx)
  watchRivals(ctx, spec.replaces, reconsider)
  await reconsider()
}

function standingAside(rival: string): Note {
  return tip(
    `Standing aside for ${rival}. Remove or disable that plugin to use this row.`,
    `已让位给 ${rival}。移除或停用该插件后即可使用此功能。`,
  )
}

function waitingFor(services: string): Note {
  return problem(`Waiting for host services that this profile lacks: ${services}.`, `当前配置缺少所需的宿主服务：${services}。`)
}
