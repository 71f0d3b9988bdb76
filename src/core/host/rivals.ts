import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'

const OWN_MODULE = /^dsh-fieldkit\//

/** Matches a package under any scope or folder, and its subpaths: forks and local copies collide just as it does. */
export function packageNamed(name: string): RegExp {
  return new RegExp(String.raw`(^|[/\\])${name}($|[/\\])`)
}

/** The module name of an enabled row that matches `rival`. The loader lists every row before any has started. */
export function findRival(ctx: Context, rival: RegExp): string | undefined {
  for (const entry of ctx.get('loader')?.entries() ?? []) {
    const { name, group } = entry.options
    if (!group && rival.test(name) && !OWN_MODULE.test(name) && !entry.disabled) return name
  }
  return undefined
}

/** Calls `reconsider` before a rival starts, and holds it back meanwhile; and again after one stops. */
export function watchRivals(ctx: Context, rival: RegExp, reconsider: () => Promise<void>): void {
  ctx.on('loader/patch-context', async (entry, next) => {
    if (rival.test(entry.options.name)) await reconsider()
    await next()
  })
  ctx.on('loader/partial-dispose', entry => {
    if (rival.test(entry.options.name)) void reconsider()
  })
}
