export type Status = 'ok' | 'warn' | 'missing' | 'unverifiable'
export type Kind = 'path' | 'glob' | 'link' | 'pointer' | 'tree' | 'command' | 'symbol' | 'env' | 'module' | 'version'

/**
 * How firmly a name is tied to the project, whatever its sentence says.
 * `hard`: it has to exist to work, like a link or a script. `anchored`: it lies in a real folder, or is listed among real files.
 * `plausible`: it has the shape of a file or an identifier. `weak`: it could be anything, like `origin/main`.
 */
export type Evidence = 'hard' | 'anchored' | 'plausible' | 'weak'

/** What one state of the project says of a name. */
export interface Lookup {
  /** `elsewhere`: only the end of a path fits. `misplaced`: it exists, but would not work as written. */
  state: 'found' | 'elsewhere' | 'misplaced' | 'absent' | 'ignored' | 'template' | 'unknown'
  /** For the reader only. */
  detail: string
  /** Defaults to `hard`. Outside a command or link, a weak name is listed only when history proves that it was removed. */
  evidence?: Evidence
  /** What a path or glob resolved to, from the project root. */
  paths?: string[]
  /** The nearest real name. A function, because the search is slow and only some findings get one. */
  suggest?: () => string | undefined
  runs?: string[]
}

/** Why a sentence suggests that an absent name is no fault. */
export type Cue = 'absent' | 'planned' | 'example' | 'generated' | 'foreign' | 'not-a-path'

/** `existed` when its line was last written, `existed-earlier` when the same words were first written, or `absent` at both. */
export type Past = 'existed' | 'existed-earlier' | 'absent' | 'unknown'

/** The commit that removed a name, if it is committed yet, and the name that took its place. */
export interface Removal {
  commit?: string
  successor?: string
}

/** All that the rules may ask about one mention. */
export interface Facts {
  kind: Kind
  state: Lookup['state']
  evidence: Evidence
  past: Past
  cue: Cue | undefined
  isNamedInCode: boolean
}

export interface CheckedMention extends Removal {
  /** Counts from 1. */
  line: number
  kind: Kind
  ref: string
  status: Status
  /** The id of the rule that gave the status. */
  rule: string
  note: string
  /** What a path or glob resolves to, from the project root. For one that history proves stale, what it resolved to then. */
  paths: string[]
  /** The shell lines of the task that a command runs, and of the tasks that run with it. */
  runs?: string[]
}
