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
  const start = path.lastIndexOf('/') + 1
  const end = path.indexOf('.', start + 1)
  return path.slice(start, end < 0 ? undefined : end)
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

/** Shallowest first. */
export function byDepth(paths: readonly string[]): string[] {
  return paths.toSorted((a, b) => a.split('/').length - b.split('/').length)
}

/** Whether a path lies among examples, test data or other people's code. */
export function isSample(path: string): boolean {
  return /(?:^|\/)(?:testdata|_*fixtures?_*|_?examples?|samples?|templates?|vendor|node_modules|tests?)\//.test(path)
}
