/** This bundle's rows are offered by what they do and refuse, not by the words of their descriptions. */
import type { QueryTerm } from './terms.ts'

const BUNDLE = 'dsh-fieldkit'
/** A capability is a main need of the task from this share of the strongest one. */
const MAIN_NEED_SHARE = 0.6

/** Capabilities are named by their labels in the lexicon. */
interface OwnRow {
  name: string
  does: string[]
  /** Words that ask for the row itself. */
  mention: RegExp
  refuses: string[]
  /** The task must also match this, since a cue can fire on a task that has no such input. */
  input?: RegExp
  /** Inputs that it does not take. */
  refusesText?: RegExp
}

export const OWN_ROWS: OwnRow[] = [
  {
    name: `${BUNDLE}/video`,
    does: ['video understanding', 'audio transcription'],
    mention:
      /(?<=(\b(what|why|where|watch|look|read|review|describe|analy[sz]e)\b|看|分析).{0,60})(\b(video|screen recording|screencast|mp4|mov|mkv|webm)\b|视频|录屏)/i,
    refuses: [
      'Bilibili',
      'YouTube',
      'Douyin',
      'video download',
      'video editing',
      'video generation',
      'programmatic video',
      'video player',
      'voice input',
      'text to speech',
    ],
    input: /video|record|screencast|footage|clip|audio|lecture|podcast|\b(mp[34]|m4a|wav|mov|mkv|webm)\b|视频|录[音像屏]|音频|网课/i,
    refusesText: /https?:|rtsp:|\b(url|link|online|live ?stream|webcam)s?\b|链接|网址|在线|直播|摄像头/i,
  },
  { name: `${BUNDLE}/tavily`, does: ['web search'], mention: /tavily/i, refuses: ['web scraping', 'reverse image search'] },
  { name: `${BUNDLE}/agents-init`, does: ['project instructions setup'], mention: /agentinit|\b(agents|claude)\.md/i, refuses: [] },
  {
    name: `${BUNDLE}/feature-map`,
    does: ['architecture documentation', 'documentation drift'],
    mention: /feature.?map|功能地图/i,
    refuses: [],
  },
]

export function isOwnModule(name: string): boolean {
  return name === BUNDLE || name.startsWith(`${BUNDLE}/`)
}

/** The rows that do what the task mainly asks, each with the labels that say so. */
export function ownRowsFor(text: string, query: QueryTerm[]): { name: string; matched: string[] }[] {
  const capabilities = query.filter(({ kind }) => kind === 'capability')
  const strongest = Math.max(0, ...capabilities.map(({ weight }) => weight))
  const stated = capabilities.filter(({ isStated }) => isStated)
  const main = stated.filter(({ weight }) => weight >= strongest * MAIN_NEED_SHARE)
  return OWN_ROWS.flatMap(({ name, does, mention, refuses, input, refusesText }) => {
    if (input?.test(text) === false || refusesText?.test(text) || stated.some(({ label }) => refuses.includes(label))) return []
    const matched = [...main.map(({ label }) => label).filter(label => does.includes(label)), ...(mention.exec(text)?.slice(0, 1) ?? [])]
    return matched.length > 0 ? [{ name, matched }] : []
  })
}
