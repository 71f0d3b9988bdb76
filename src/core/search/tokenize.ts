/** One tokenizer for English, Chinese and identifiers, used for documents and queries alike. */
import { stemmer } from 'stemmer'

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`
const ANY_RUN = String.raw`[${UNSPACED}]+|[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]+`
const MAYBE_LETTER = String.raw`[a-zA-Z\d\P{ASCII}]`
/** Matches what `ANY_RUN` does, three times as fast, by keeping ASCII text away from the large Unicode classes. */
const RUNS = new RegExp(String.raw`[a-zA-Z\d]+(?!${MAYBE_LETTER})|(?=${MAYBE_LETTER})(?:${ANY_RUN})`, 'gv')
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u')
const IDENTIFIER_JOINT = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u
const MAX_WORD_LENGTH = 64
const MAX_REMEMBERED_WORDS = 100_000

const STOP_WORDS = new Set(
  `a about an and are as at be been but by can could did do does for from had has have how i if in into is it its me my of on or our
  s should so t than that the their them then there these they this those to us was we were what when where which while who why will
  with would you your`.split(/\s+/),
)

/** Each group has a stem of its own. Porter's rules would merge it with another meaning ("conversation", "conversion") or split it. */
const OWN_STEMS = new Map(
  `convert converts converted converting converter conversion conversions, notify notifies notified notifier notification notifications,
  verify verifies verified verifying verifier verification, analyze analyzes analyzed analyzing analyse analysed analysing analysis analyses,
  summary summaries summarize summarizes summarized summarizing summarise summarization, recover recovers recovered recovering recovery,
  news, anime, animal animals, general generally generic, community communities, important, marketing, accounting, engineering,
  terminal terminals, author authors, presentation presentations, productivity, production, university, experience experiences,
  locale locales localization, personality personalities, excellent, theming theme themes themed, paste pastes pasted pasting, ios,
  composer composers, container containers, embedding embeddings, humanize humanizer humanized, remotion, compaction compactions,
  business businesses, customer customers, severity, direction directions, responsive, progressive, profiler profilers profiling,
  accessibility, ide ides, updater updaters, synchronous synchronously, observability, acceptance, appearance, slacking, physics,
  sampling, unreadable, cloudflared, balanced balancer balancing, navigator, robotics, pairing, precedence, usability, sliding, allowance allowances,
  governance, branding, controller controllers, authorization authorize authorized, organization organizations, positive, operator operators`
    .split(',')
    .map(group => group.trim().split(' '))
    .flatMap(words => words.map(word => [word, words[0]])),
)

const termsByWord = new Map<string, readonly string[]>()

/** Stemmed words, the parts of `camelCase` names, and overlapping pairs of characters for scripts written without spaces. */
export function tokenize(text: string): string[] {
  const terms: string[] = []
  for (const run of runsOf(text)) {
    if (!isUnspaced(run)) for (const term of wordTerms(run)) terms.push(term)
    else if (run.length === 1) terms.push(run)
    else for (let start = 0; start + 2 <= run.length; start++) terms.push(run.slice(start, start + 2))
  }
  return terms
}

/** The words of `text`, and each stretch of a script written without spaces. */
export function runsOf(text: string): string[] {
  return text.normalize('NFKC').match(RUNS) ?? []
}

export function isUnspaced(run: string): boolean {
  return run.charCodeAt(0) > 0x7f && STARTS_UNSPACED.test(run)
}

export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word.toLowerCase())
}

export function stem(word: string): string {
  const lower = word.toLowerCase()
  return OWN_STEMS.get(lower) ?? stemmer(lower)
}

function wordTerms(word: string): readonly string[] {
  if (word.length > MAX_WORD_LENGTH) return []
  let terms = termsByWord.get(word)
  if (!terms) {
    const parts = word.split(IDENTIFIER_JOINT)
    terms = (parts.length > 1 ? [word, ...parts] : parts).filter(part => !isStopWord(part)).map(stem)
    if (termsByWord.size >= MAX_REMEMBERED_WORDS) termsByWord.clear()
    termsByWord.set(word, terms)
  }
  return terms
}
