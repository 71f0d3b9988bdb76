/** Which of a topic's matches a reply quotes. */
import type { Limits } from '../../shared/limits.ts'
import { under, type StandardHeading } from '../map/headings.ts'
import { bytesOf, filledLeaves, type Leaf } from '../map/page.ts'
import { withoutRepeats, type Match } from './ranking.ts'

/** Shares of the best score. A part that nearly ties is quoted; a close one only if it is small and holds a term that those above it lack. */
const CLOSE = 0.55
const NEARLY_TIED = 0.85
/** Names, files and tests, the most useful first. */
const OVERVIEW: StandardHeading[] = ['Map', 'What it does', 'Tests that pin it']
/** Words that ask for one of the standard sections, which seldom holds them. */
const ASKING_WORDS: [StandardHeading, RegExp][] = [
  ['Map', /\b(?:where|(?:which|what) files?)\b|在哪|哪些文件|哪个文件/i],
  ['How & why', /\b(?:how|why|rationale|(?:gotcha|trap|pitfall|caveat|invariant)s?)\b|为什么|如何|怎么|原理|陷阱|注意事项/i],
  ['Config keys / UI', /\b(?:config\w*|env(?:ironment)?(?: var\w*)?|(?:setting|option|flag)s?)\b|配置|设置|环境变量/i],
  ['Tests that pin it', /\btest(?:s|ed)\b|测试/i],
]

/** Whether `word` is in `topic` only to ask for a section. */
export function isAskingWord(word: string, topic: string): boolean {
  return ASKING_WORDS.some(([, words]) => words.exec(topic)?.[0].includes(word))
}

/** Prose comes only if the topic matched it or asked for it. A page that the topic names fills what room is left with its overview. */
export function choose(matches: Match[], topic: string, limits: Limits): Leaf[] {
  const [best, ...close] = closeMatches(matches, limits)
  if (!best) return []
  const askedFor = ASKING_WORDS.filter(([, words]) => words.test(topic)).map(([heading]) => heading)
  const ofBestPage = [...matches.filter(match => match.page === best.page), ...filledLeaves(best.page)]
  const leaves = [
    ...(best.inText ? [best] : []),
    ...under(askedFor, ofBestPage),
    ...(best.inText ? [] : overviewOf(best).slice(0, 1)),
    ...close.flatMap(match => (match.inText ? [match] : overviewOf(match).slice(0, 1))),
    ...[best, ...close].filter(match => match.pageIsNamed || !match.inText).flatMap(overviewOf),
  ]
  return [...new Map(leaves.map(leaf => [leaf.part, leaf])).values()].slice(0, limits.sectionsPerTopic)
}

function closeMatches(matches: Match[], { sectionsPerTopic, maxSectionBytes }: Limits): Match[] {
  const best = matches[0]?.score ?? 0
  const close: Match[] = []
  let bytes = 0
  for (const match of withoutRepeats(matches.filter(({ score }) => score >= best * CLOSE))) {
    if (close.length >= sectionsPerTopic) break
    const total = bytes + bytesOf(match.page, match.part)
    const addsTerm = match.terms.some(term => !close.some(({ terms }) => terms.includes(term)))
    if (match.score < best * NEARLY_TIED && !(addsTerm && total <= maxSectionBytes)) continue
    close.push(match)
    bytes = total
  }
  return close
}

/** Without the standard headings, a page that matched only by name gives how it opens. */
function overviewOf({ page, inText }: Match): Leaf[] {
  const leaves = filledLeaves(page)
  const overview = under(OVERVIEW, leaves)
  return overview.length > 0 || inText ? overview : leaves.slice(0, 1)
}
