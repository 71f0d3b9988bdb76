/** The sizes that shape a reply. */
export interface Limits {
  maxBytes: number
  sectionsPerTopic: number
  maxSectionBytes: number
}

export const DEFAULT_LIMITS: Limits = { maxBytes: 12_000, sectionsPerTopic: 3, maxSectionBytes: 2048 }
