/** What a row tells a person, in `/fieldkit` and in the settings page. */

export interface Translated {
  en: string
  zh: string
}

/** One or two sentences that address the reader as "you" and give real paths. */
export interface Note extends Translated {
  /** `problem`: the row cannot do its job until the person acts. `tip`: it works, and could do more. `info`: a plain fact. */
  level: 'problem' | 'tip' | 'info'
}

export const problem = (en: string, zh: string): Note => ({ level: 'problem', en, zh })
export const tip = (en: string, zh: string): Note => ({ level: 'tip', en, zh })
export const info = (en: string, zh: string): Note => ({ level: 'info', en, zh })
