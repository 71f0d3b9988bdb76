/** The findings that check, adopt and regen share: a missing index, broken rows and oversized sections. */
import path from 'node:path'
import { exists } from '../../../core/files.ts'
import { formatCall, plural } from '../../../core/reply.ts'
import { MAP_FOLDER } from '../../shared/locate.ts'
import { ADOPT_TOOL } from '../../shared/names.ts'
import { lines, cleanName, NO_MAP, formatSize } from '../../shared/replies.ts'
import { cutsFor } from '../map/chunks.ts'
import { describeMissingIndex, type FeatureMap } from '../map/load.ts'
import { bytesOf, pathOf } from '../map/page.ts'
import { isMissingPage, isSubIndex, resolveRow, rowsOf } from '../map/rows.ts'

interface BrokenRow {
  label: string
  /** From the map folder. */
  target: string
  line: number
}

interface Oversized {
  page: string
  heading: string
  bytes: number
  /** How many parts its `###` headings make of it; 0 if it has none. */
  chunks: number
  largestChunk: number
  /** Whether each `###` part is within the size of one read. */
  addressable: boolean
  /** Whether regen can divide it further. */
  divisible: boolean
}

/** What check and regen answer when there is no index to work from. */
export function describeNoMap(map: FeatureMap, root: string | undefined): string {
  if (map.pages.length === 0) return NO_MAP
  return lines(describeMissingIndex(map), `next: ${formatCall(ADOPT_TOOL, { root, apply: true })} writes it`)
}

export async function findBrokenRows(map: FeatureMap): Promise<BrokenRow[]> {
  const broken: BrokenRow[] = []
  for (const row of map.index ? rowsOf(map.index).rows : []) {
    const { label, target, line } = row
    if (target === undefined || resolveRow(map, row) !== undefined) continue
    if (isMissingPage(map, row) || !(await exists(path.join(map.root, MAP_FOLDER, target))))
      broken.push({ label: cleanName(label), target, line: line + 1 })
  }
  return broken
}

export function describeBrokenRow({ label, target }: BrokenRow): string {
  return `the row "${label}" links ${cleanName(target)}, which does not exist`
}

export function findOversized(map: FeatureMap, maxBytes: number): Oversized[] {
  return map.pages.flatMap(page =>
    page.sections.flatMap(section => {
      const bytes = bytesOf(page, section)
      if (bytes <= maxBytes || isSubIndex(page)) return []
      const { title, subs } = section
      const largestChunk = subs.reduce((largest, sub) => Math.max(largest, bytesOf(page, sub)), 0) || bytes
      return {
        page: pathOf(page),
        heading: cleanName(title),
        bytes,
        chunks: subs.length,
        largestChunk,
        addressable: largestChunk <= maxBytes,
        divisible: cutsFor(page, section, maxBytes).length > 0,
      }
    }),
  )
}

export function describeOversized({ heading, bytes, chunks, largestChunk }: Oversized): string {
  const parts = `divided at ### into ${plural(chunks, 'part')}, the largest ${formatSize(largestChunk)}`
  return `"${heading}" (${formatSize(bytes)}, ${chunks > 0 ? parts : 'not divided'})`
}
