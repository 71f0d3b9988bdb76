/** Where the running profile lives, and the packages that it can load. */
import { realpath } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import { ancestors, exists } from '../files.ts'

const PATCH_FILE = 'cordis.patch.yml'

export interface Profile {
  name: string
  folder: string
  patchFile: string
  /** Applies to every profile, and after the profile's own patch. */
  homePatchFile: string
  manifestFile: string
}

export function profileOf(ctx: Context): Profile {
  const given = ctx.get('profileContext') as { name: string; dir: string } | undefined
  const folder = resolve(given?.dir ?? rootFolder(ctx))
  return {
    name: given?.name ?? basename(folder),
    folder,
    patchFile: join(folder, PATCH_FILE),
    homePatchFile: join(folder, '..', '..', PATCH_FILE),
    manifestFile: join(folder, 'package.json'),
  }
}

/** From Cordis 4.2 on, reading `ctx.root` inside a plugin throws. */
function rootFolder(ctx: Context): string {
  const root = (Reflect.get(ctx, Symbol.for('cordis.root')) as Context | undefined) ?? ctx.root
  return root.baseUrl?.startsWith('file:') ? fileURLToPath(root.baseUrl) : '.'
}

/** Each `node_modules` above the profile, then above the launcher: DSH 0.2 no longer links its own packages into the home. */
export async function packageRoots(profile: Profile): Promise<string[]> {
  const launcher = await realpath(process.argv[1] ?? '').catch(() => profile.folder)
  const roots = [...new Set([...ancestors(profile.folder), ...ancestors(launcher)])].map(folder => join(folder, 'node_modules'))
  const present = await Promise.all(roots.map(exists))
  return roots.filter((_, position) => present[position])
}
