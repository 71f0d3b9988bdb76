import { readdir } from 'node:fs/promises'
import { setImmediate as nextTurn } from 'node:timers/promises'

let zodLoaded: Promise<void> | undefined

/** Await this in the host before importing a module that uses zod. Node loads an import without yielding, and zod in one piece takes over 50 ms. */
export function preloadZod(): Promise<void> {
  return (zodLoaded ??= loadInTurns())
}

async function loadInTurns(): Promise<void> {
  // zod imports all of its translations, which take more than half of the time.
  const folder = new URL('.', import.meta.resolve('zod/v4/locales'))
  const translations = (await readdir(folder)).filter(file => file.endsWith('.js') && file !== 'index.js')
  for (const part of [...translations.map(file => new URL(file, folder).href), 'zod/v4/core', 'zod']) {
    await import(part)
    await nextTurn()
  }
}
