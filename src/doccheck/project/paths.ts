/** Paths are relative to the project's root, with forward slashes and no trailing one. The root is `''`. */
import { posix } from 'node:path'

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** The name up to its first inner dot. */
export function stemOf(path: string): string {
  return nameOf(path).replace(/(?<=.)\..*/s, '')
}

/** `path` as seen from `folder`. One that leaves the project starts with `..`. */
export function resolveFrom(folder: string, path: string): string {
  return posix.join(folder, path).replace(/^\.?\/|\/$|^\.$/g, '')
}

export function isOutside(path: string): boolean {
  return /^\.\.(\/|$)/.test(path)
}

/** `folder`, then each folder above it, ending with the root. */
export function upFrom(folder: string): string[] {
  return folder === '' ? [''] : [folder, ...upFrom(parentOf(folder))]
}
