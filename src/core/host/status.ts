/** The `/fieldkit` command. It belongs to no one row, so whichever is mounted carries it. */
import type { Context } from '@deepseek-ai/cordis'
import type { CommandInvocation } from '@deepseek-ai/dsh-commands'
import { watchRefusedPatches } from './refusals.ts'

const carriers = new Set<Context>()
let commandOwner: { ctx: Context; unregister: () => void } | undefined

export function offerStatusCommand(rowCtx: Context): void {
  watchRefusedPatches(rowCtx)
  rowCtx.inject(['commands'], ctx => {
    ctx.effect(() => {
      carriers.add(ctx)
      findCommandOwner()
      return () => {
        carriers.delete(ctx)
        if (commandOwner?.ctx !== ctx) return
        commandOwner.unregister()
        commandOwner = undefined
        findCommandOwner()
      }
    })
  })
}

function findCommandOwner(): void {
  for (const ctx of carriers) {
    if (commandOwner) return
    const description = 'Show what each dsh-fieldkit row is doing, and what would fix it'
    const handler = async (invocation: CommandInvocation) => (await import('./report.ts')).runCommand(ctx, invocation)
    try {
      commandOwner = { ctx, unregister: ctx.commands.register({ name: 'fieldkit', description, handler }) }
    } catch {
      // This row is being disposed too; the next one may not be.
    }
  }
}
