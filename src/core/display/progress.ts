/** How far a tool call has got. `done` and `total` count bytes for a download, and milliseconds of the video otherwise. */
export interface CallProgress {
  stage: 'download' | 'watch' | 'transcribe' | 'screen-text'
  done: number
  total: number
  /** What is being downloaded. */
  subject?: string | undefined
}
