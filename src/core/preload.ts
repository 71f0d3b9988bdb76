import { setImmediate as nextTurn } from 'node:timers/promises'

let zodLoaded: Promise<void> | undefined

/** Await this in the host before importing a module that uses zod. Node loads an import without yielding, and zod in one piece takes over 50 ms. */
export function preloadZod(): Promise<void> {
  return (zodLoaded ??= loadInTurns([() => import('zod/v4/locales'), () => import('zod/v4/core'), () => import('zod')]))
}

async function loadInTurns(parts: (() => Promise<unknown>)[]): Promise<void> {
  for (const load of parts) {
    await load()
    await nextTurn()
  }
}
