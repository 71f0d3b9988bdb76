import { isUnspaced, runsOf, stem } from '../../../core/search/tokenize.ts'

/** Text in a form where one phrase holds another as a substring: stems stand between spaces, and Chinese is left unbroken. */
export function normalize(text: string): string {
  return runsOf(text)
    .map(run => (isUnspaced(run) ? run : ` ${stem(run)} `))
    .join('|')
    .replaceAll(/ \| | \||\| /g, ' ')
}
