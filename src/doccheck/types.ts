export type Status = 'ok' | 'warn' | 'missing' | 'unverifiable'

export interface Verdict {
  status: Status
  note: string
  /** What a path or glob resolved to, relative to the project root. A folder has no trailing slash. */
  paths?: string[]
  /** For a doubtful name, the text whose presence in the project's code would explain it, and its status if that is nowhere. */
  doubt?: { needle: string; ifUnnamed: Status }
}

export interface Finding extends Verdict {
  /** Counts from 1. */
  line: number
  kind: 'path' | 'glob' | 'link' | 'pointer' | 'tree' | 'command' | 'symbol' | 'env' | 'module' | 'version'
  ref: string
}

export interface CheckedMention extends Required<Omit<Finding, 'doubt'>> {
  /** The id of the rule that gave the status. */
  rule: string
  /** What git says that a path was renamed to. */
  successor?: string
  /** The commit that removed or renamed it. */
  commit?: string
  /** The shell lines of the task that a command runs, and of the tasks that this one needs. */
  runs?: string[]
}

/** The words round a mention. Code is masked as `§` in all but `nearby`, so that a file's name is never read as prose. */
export interface Setting {
  /** Its sentence, up to the mention. */
  before: string
  /** The rest of its sentence. */
  after: string
  /** The sentence that introduces its list, table or code block. */
  lead: string
  heading: string
  /** All the text that could name the folder that it is relative to. */
  nearby: string
}

interface Located {
  line: number
  setting: Setting
}

export interface PathMention extends Located {
  /** `entry` opens a list item or table row, `text` is plain prose, and `program` is what a command runs or enters. */
  form: 'span' | 'entry' | 'text' | 'link' | 'pointer' | 'argument' | 'program'
  ref: string
  /** The entries of an entry's list or table, or the paths of a span's paragraph. */
  siblings?: readonly string[]
}

export interface TreeEntry extends Located {
  /** With the names of its parents, and a trailing slash if it is a folder. */
  ref: string
}

export interface TreeMention {
  form: 'tree'
  entries: TreeEntry[]
}

export interface ScriptLine extends Located {
  text: string
}

/** The lines of one code block or span, which share a working directory. */
export interface ScriptMention {
  form: 'script'
  lines: ScriptLine[]
}

export type Mention = PathMention | TreeMention | ScriptMention
