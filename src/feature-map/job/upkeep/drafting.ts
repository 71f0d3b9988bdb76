/** The advice on drafting pages with which init and adopt end their replies. */
import { INDEX_PATH, MAP_FOLDER } from '../../shared/locate.ts'
import { DRAFT_COMMAND } from '../../shared/names.ts'
import type { FeatureMap } from '../map/load.ts'

const FIRST_PAGES = [
  `The map has no pages yet. Tell the user to run ${DRAFT_COMMAND}, which drafts them outside this conversation. If you are to write them yourself:`,
  '1. From the README, the entry points and the tests, list the 3 to 8 features that a user would name.',
  `2. For each, read its code, then write ${MAP_FOLDER}/<feature>.md on the "Doc template" in ${INDEX_PATH}. ` +
    'Name only files, symbols and tests that you have seen.',
  '3. Give each page a row in the index.',
].join('\n')

const MORE_PAGES = `The user can run ${DRAFT_COMMAND} to draft the pages that are missing and update those that are stale.`

export function draftingAdvice({ pages }: FeatureMap): string {
  return pages.length === 0 ? FIRST_PAGES : MORE_PAGES
}
