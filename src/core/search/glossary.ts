/** The word list that the scout and the feature map share. references/lexicon/README.md describes it. */
import { readReference } from '../files.ts'

/** Each group holds words that mean the same, in English and Chinese. */
export type Glossary = string[][]

export async function loadGlossary(): Promise<Glossary> {
  return parseWordList(await readReference('lexicon/words.txt'))
}

/** The comma-separated items of each line. Blank lines and `#` comments are left out. */
export function parseWordList(text: string): string[][] {
  const lines = text.split('\n').map(line => line.trim())
  return lines.filter(line => line !== '' && !line.startsWith('#')).map(itemsOf)
}

function itemsOf(line: string): string[] {
  const items = line.split(',').map(item => item.trim())
  return items.filter(item => item !== '')
}
