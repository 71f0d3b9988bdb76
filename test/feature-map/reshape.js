// All that is derived from one page's text, as one function for the fuzzer.
import { findUnclosedFence } from '../../src/feature-map/job/map/fences.ts'
import { parsePage, textOf } from '../../src/feature-map/job/map/page.ts'
import { rowsOf } from '../../src/feature-map/job/map/rows.ts'
import { compact, outline } from '../../src/feature-map/job/read/answer.ts'
import { applyEdits } from '../../src/feature-map/job/upkeep/edits.ts'
import { reshapePage } from '../../src/feature-map/job/upkeep/reshape.ts'

export function reshape(text) {
  const page = parsePage('a.md', `## Section\n\n${text}`)
  const quoted = page.sections.map(section => compact(textOf(page, section)))
  return [quoted, outline(page), rowsOf(page), findUnclosedFence(page), applyEdits(page.source, reshapePage(page, '', 256).edits)]
}
