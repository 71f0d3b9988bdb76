/** A model is a few files on the hub, each pinned by size and hash. */

export interface ModelFile {
  /** Its name in the model's folder. */
  name: string
  repository: string
  /** A commit. A mirror that serves only `main` is asked for that, and the hash decides. */
  revision: string
  /** Its path in the repository. */
  path: string
  bytes: number
  sha256: string
  /** Where DSH keeps the same file, from its home. That copy is only ever read. */
  hostCopy?: string
}

export interface Model<Role extends string = string> {
  /** Its folder in the store, and its name on the command line. */
  name: string
  /** What it does for the user, to follow "for": "reading text on screen". */
  purpose: { en: string; zh: string }
  licence: string
  /** Whether the default config uses it, so that `models fetch` gets it unasked. */
  isDefault: boolean
  /** What is fetched in its place from a hub that refuses it. */
  fallback?: Model
  files: Record<Role, ModelFile>
}

/** The absolute path of each verified file. */
export type ModelPaths<Role extends string> = Record<Role, string>

export function modelBytes(model: Model): number {
  return Object.values(model.files).reduce((sum, file) => sum + file.bytes, 0)
}

export function formatMegabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`
}
