/** Tells what a task asks for from its asides: where the user works, what they tried, what they do not want. */
import type { Lexicon } from './lexicon/index.ts'
import { conceptTerms, isUnknown, literalTerms, type QueryTerm } from './terms.ts'

/** The caller's keywords name the need outright, so the strongest of them weighs this many times the task's strongest term. */
const KEYWORD_LEAD = 1.4
/** For a name such as Windows or Cursor, which more often says where the user works than what they need. */
const ENVIRONMENT_FACTOR = 0.6
const MAX_SENTENCES = 12

const SENTENCE_END = /[.!?]\s|[。！？\n]/
const CLAUSE_END = /[,;.!?:]\s|[，。；！？：\n]/
const WISH =
  /\b(want|['’]d like|would like|rather|wish|need|please|should|could|can (it|you|we)|(let|give|make|have|show|tell|help) (it|me|us|them))\b|想|希望|要|能不能|能否|可以|帮我|让它|就好/i
/** Only forms that rule a thing out. In "it does not remember", the negated thing is what is wanted. */
const EXCLUSION =
  /(\b(anything but|other than|except( for)?|but not)|, not) (an? |the )?[\w.+#-]+|(而不是|不要用|别用) ?([\w.+#-]+|\p{sc=Han}{1,4})|除了[^，。]{1,10}[以之]外/giu

export function parseQuery(task: string, keywords: string[], lexicon: Lexicon): QueryTerm[] {
  const wanted = lexicon.simplify(task).replaceAll(EXCLUSION, ' ')
  const own = strongestOf(taskTerms(wanted, lexicon))
  const added = strongestOf(keywordTerms(keywords, lexicon))
  const scale = KEYWORD_LEAD * Math.max(1, topWeight(own) / topWeight(added))
  return strongestOf([...own, ...added.map(term => ({ ...term, weight: term.weight * scale }))])
}

/** The concepts of the focus count twice. */
function taskTerms(task: string, lexicon: Lexicon): QueryTerm[] {
  const focus = new Map(strongestOf(conceptTerms(focusOf(task, lexicon), lexicon)).map(({ term, weight }) => [term, weight]))
  const terms = [...literalTerms(task, lexicon), ...conceptTerms(task, lexicon)]
  return terms.map(term => ({ ...term, weight: discounted(term, lexicon) + (focus.get(term.term) ?? 0) }))
}

function discounted({ term, weight }: QueryTerm, lexicon: Lexicon): number {
  return lexicon.environmentTerms.has(term) ? weight * ENVIRONMENT_FACTOR : weight
}

/** The clauses that state a wish. Failing that, the sentence that points most strongly to one capability. */
function focusOf(task: string, lexicon: Lexicon): string {
  const wishes = task.split(CLAUSE_END).filter(clause => WISH.test(clause))
  if (wishes.length > 0) return wishes.join('\n')
  const sentences = task.split(SENTENCE_END).slice(0, MAX_SENTENCES)
  if (sentences.length === 1) return ''
  const strengths = sentences.map(sentence => Math.max(0, ...conceptTerms(sentence, lexicon).map(term => discounted(term, lexicon))))
  return sentences[strengths.indexOf(Math.max(...strengths))] ?? ''
}

function keywordTerms(keywords: string[], lexicon: Lexicon): QueryTerm[] {
  const text = lexicon.simplify(keywords.join('\n'))
  return [...literalTerms(text, lexicon), ...conceptTerms(text, lexicon)].map(term => ({
    ...term,
    isNeed: term.isNeed || (term.kind === 'word' && isUnknown(term.term, lexicon)),
  }))
}

/** At least 1, so that faint keywords are not blown up. */
function topWeight(terms: QueryTerm[]): number {
  return Math.max(1, ...terms.map(term => term.weight))
}

/** Each term once, at its highest weight. */
function strongestOf(terms: QueryTerm[]): QueryTerm[] {
  const weakestFirst = terms.toSorted((a, b) => a.weight - b.weight)
  return [...new Map(weakestFirst.map(term => [term.term, term])).values()]
}
