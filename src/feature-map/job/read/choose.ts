/** Which of a topic's matches a reply quotes, and how much of each. */
import type { Limits } from '../../shared/limits.ts'
import { leavesUnder, type StandardHeading } from '../map/headings.ts'
import { filledLeaves, type Leaf } from '../map/page.ts'
import { type Match } from '../search/rank.ts'
import type { Choice } from './excerpts.ts'

/** Shares of the best score. A part that nearly ties is quoted, and a close one if it holds a term that those above it lack. */
const CLOSE = 0.65
const NEARLY_TIED = 0.77
/** The share of one read that a runner-up gets. */
const RUNNER_UP_SHARE = 0.45
/** Names, files and tests, the most useful first. */
const OVERVIEW: StandardHeading[] = ['Map', 'What it does', 'Tests that pin it']
/** Words that ask for one of the standard sections, which seldom holds them. */
const ASKING_WORDS: [StandardHeading, RegExp][] = [
  ['Map', /\b(?:where|(?:which|what) files?)\b|在哪|哪些文件|哪个文件/i],
  ['How & why', /\b(?:how|why|rationale|(?:gotcha|trap|pitfall|caveat|invariant)s?)\b|为什么|如何|怎么|原理|陷阱|注意事项/i],
  ['Config keys / UI', /\b(?:config\w*|env(?:ironment)?(?: var\w*)?|(?:setting|option|flag)s?)\b|配置|设置|环境变量/i],
  ['Tests that pin it', /\btest(?:s|ed)\b|测试/i],
]

/** Whether `word` asks for a standard section, as "tests" does, and so is no part of the subject. */
export function isAskingWord(word: string, topic: string): boolean {
  return ASKING_WORDS.some(([, words]) => words.exec(topic)?.[0].includes(word))
}

/** In order of priority: the best match, the sections that the wording asks for, close matches, and overviews of pages that the topic names. */
export function choose(matches: Match[], topic: string, { sectionsPerTopic, maxSectionBytes }: Limits): Choice[] {
  const [best, ...close] = closeMatches(matches, sectionsPerTopic)
  if (!best) return []
  const askedFor = ASKING_WORDS.filter(([, words]) => words.test(topic)).map(([heading]) => heading)
  const ofBestPage = [...matches.filter(match => match.page === best.page), ...filledLeaves(best.page)]
  const inFull = (leaf: Leaf): Choice => ({ ...leaf, maxBytes: maxSectionBytes })
  const inBrief = (leaf: Leaf): Choice => ({ ...leaf, maxBytes: maxSectionBytes * RUNNER_UP_SHARE })
  const choices = [
    ...(best.inText ? [best, ...partAfterLead(best, ofBestPage)] : []).map(inFull),
    ...leavesUnder(askedFor, ofBestPage).map(inFull),
    ...(best.inText ? [] : overviewOf(best).slice(0, 1)).map(inFull),
    ...close.flatMap(match => (match.inText ? [match] : overviewOf(match).slice(0, 1))).map(inBrief),
    ...[best, ...close]
      .filter(match => match.pageIsNamed || !match.inText)
      .flatMap(overviewOf)
      .map(inFull),
  ]
  return choices.filter((choice, position) => choices.findIndex(({ part }) => part === choice.part) === position).slice(0, sectionsPerTopic)
}

function closeMatches(matches: Match[], max: number): Match[] {
  const best = matches[0]?.score ?? 0
  const close: Match[] = []
  for (const match of matches.filter(({ score }) => score >= best * CLOSE)) {
    // Parts that match only by their page's name would all give the same overview.
    if (!match.inText && close.some(({ page }) => page === match.page) && standardOverview(match).length > 0) continue
    const addsTerm = match.terms.some(term => !close.some(({ terms }) => terms.includes(term)))
    if (close.length < max && (addsTerm || match.score >= best * NEARLY_TIED)) close.push(match)
  }
  return close
}

/** The text above a section's first `###` mostly introduces the answer, so the section's best part comes with it. */
function partAfterLead({ section, part }: Leaf, bestFirst: Leaf[]): Leaf[] {
  if (part === section || part.start > section.start) return []
  return bestFirst.filter(leaf => leaf.section === section && leaf.part !== part).slice(0, 1)
}

/** Without the standard headings, a page that matched only by name gives the part that matched best. */
function overviewOf(match: Match): Leaf[] {
  const overview = standardOverview(match)
  return overview.length > 0 || match.inText ? overview : [match]
}

function standardOverview({ page }: Leaf): Leaf[] {
  return leavesUnder(OVERVIEW, filledLeaves(page))
}
