/** Where a call wants its words from. With no field set, the tool chooses. */
export interface WordsChoice {
  /** A subtitle file, by its absolute path. */
  file?: string | undefined
  /** The index of a subtitle or sound stream. */
  track?: number | undefined
  /** A code from `languagesIn`. */
  language?: string | undefined
}
