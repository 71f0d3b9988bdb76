/**
 * What the browser draws for a tool call. A card is saved with the conversation and never reaches the model.
 * The browser treats every string as plain text, so none needs escaping.
 */

/** A line of speech, or of text on screen. */
export interface TimedText {
  startMs: number
  endMs: number
  text: string
}

export interface VideoPicture {
  /** The times of the frames that it shows, in order. */
  timesMs: number[]
}

export interface VideoEvent {
  ms: number
  kind: 'cut' | 'screen' | 'change' | 'scroll' | 'motion'
}

export interface VideoCard {
  kind: 'video'
  durationMs: number
  /** Absent for a file with sound alone. */
  size?: { width: number; height: number } | undefined
  /** The stretch that the call covered. */
  span?: { startMs: number; endMs: number } | undefined
  /** One for each image of the reply, in the same order. */
  pictures: VideoPicture[]
  events?: VideoEvent[] | undefined
  speech?: TimedText[] | undefined
  screenText?: TimedText[] | undefined
  /** Whether the reply ends with a call for the rest. */
  hasMore: boolean
  /** What limits the answer, such as a damaged file or a model that takes no images. */
  warnings?: string[] | undefined
}

export interface ScoutCandidate {
  name: string
  title: string
  description: string
  state: 'active' | 'disabled' | 'installable'
  trust?: string | undefined
  warning?: string | undefined
  link?: string | undefined
  /** How a person installs or enables it: a shell command, or lines for a patch file. */
  step?: { command: string } | { file: string; lines: string } | undefined
}

export interface ScoutCard {
  kind: 'scout'
  candidates: ScoutCandidate[]
  /** How many more fit than were listed. */
  more: number
  /** Such as an index that could not be searched. */
  warnings?: string[] | undefined
}

export interface MapSection {
  /** The page's path from the project root. */
  file: string
  heading?: string | undefined
  markdown: string
  /** Each reason to doubt it, such as a path that no longer exists. */
  stale?: string[] | undefined
}

export interface MapCard {
  kind: 'map'
  /** The project's absolute path. */
  root: string
  /** Empty when nothing matched. */
  sections: MapSection[]
}

export interface CardFinding {
  /** From the project root. */
  file: string
  line?: number | undefined
  rule?: string | undefined
  severity: 'error' | 'warning' | 'note'
  message: string
}

export interface FindingsCard {
  kind: 'findings'
  root: string
  /** Empty when all is well. */
  findings: CardFinding[]
  /** How many more there are than were listed. */
  more?: number | undefined
}

/** For a tool that writes files, or plans to. */
export interface FilesCard {
  kind: 'files'
  root: string
  /** False for a plan. */
  written: boolean
  /** From the project root. */
  files: string[]
}

export type Card = VideoCard | ScoutCard | MapCard | FindingsCard | FilesCard
