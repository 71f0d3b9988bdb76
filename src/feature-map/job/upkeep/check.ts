/** The `feature_map_check` tool, which the command line shares. */
import type { JobContext } from '../../../core/jobs/runner.ts'
import { formatCall } from '../../../core/reply.ts'
import type { MapLocation } from '../../shared/locate.ts'
import { CHECK_TOOL, REGEN_TOOL } from '../../shared/names.ts'
import { paged, paragraphs, withShortLists, type ToolRequest } from '../../shared/replies.ts'
import type { CheckArgs } from '../../tools.ts'
import { loadMap } from '../map/load.ts'
import { describeNoMap } from './findings.ts'
import { countDrift, findDrift, inspect, type StalePage } from './inspect.ts'
import { describeReport, findingsCard } from './report.ts'

const MAX_FILES_IN_VALUE = 20

export async function check(request: ToolRequest<CheckArgs>, { signal }: JobContext) {
  const { location, args, limits } = request
  const map = await loadMap(location, signal)
  if (!location.hasMap)
    return { text: describeNoMap(map, args.root), clean: false, root: location.root, rows: 0, pages: map.pages.length, oversized: [] }
  const report = await inspect(map, limits.maxSectionBytes, args.since, signal)
  const canMend = report.unlisted.length + report.untitled.length > 0 || report.oversized.some(section => section.divisible)
  const step = canMend && `next: ${formatCall(REGEN_TOOL, { root: args.root })} plans the missing rows, titles and divisions`
  return {
    ...withShortLists({
      ...report,
      behind: report.behind.map(withFewFiles),
      ...(report.stalePages && { stalePages: report.stalePages.map(withFewFiles) }),
    }),
    ...paged(CHECK_TOOL, request, paragraphs(describeReport(report), step)),
    ...(report.pages > 0 && { card: findingsCard(report) }),
  }
}

function withFewFiles(page: StalePage): StalePage {
  return { ...page, files: page.files.slice(0, MAX_FILES_IN_VALUE) }
}

/** For `/fieldkit`, which must be quick: the map alone, not held against the code. */
export async function countProblems(location: MapLocation, { signal }: JobContext): Promise<{ pages: number; problems: number }> {
  const map = await loadMap(location, signal)
  return { pages: map.pages.length, problems: countDrift(await findDrift(map)) }
}
