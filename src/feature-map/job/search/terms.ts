/** The terms of a map's text and of a topic. */
import { runsOf, tokenize } from '../../../core/search/tokenize.ts'
import { spellOutSigns } from '../map/page.ts'

/** Comments, link addresses and icon names such as `:material-book:` say nothing of the text around them. */
const INVISIBLE = /<!--[^]*?(?:-->|$)|\]\([^()\s\]]*\)|(?<!\S):[a-z][\w-]{0,60}:(?!\S)/g

export function termsOf(markdown: string): string[] {
  return tokenize(spellOutSigns(visibleText(markdown)))
}

export function wordsOf(topic: string): string[] {
  return runsOf(spellOutSigns(topic))
}

export function visibleText(markdown: string): string {
  return markdown.replaceAll(INVISIBLE, ' ')
}
