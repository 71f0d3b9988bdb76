/** What `/fieldkit` and the settings page say of this row. */
import path from 'node:path'
import { info, tip, type Note } from '../../core/display/notes.ts'
import { asName, plural } from '../../core/reply.ts'
import type { Settings } from '../config.ts'
import { MAP_FOLDER, type MapLocation } from '../shared/locate.ts'
import { DRAFT_COMMAND } from '../shared/names.ts'

export const MODE_NOTES: Record<Settings['mode'], Note> = {
  enforce: info(
    'Agents are told to read the map first, and are stopped once if they go straight to the source.',
    '智能体会被要求先读功能地图；若直接查看源码，会被拦下一次。',
  ),
  prompt: info('Agents are told to read the map first, and are never stopped.', '智能体会被要求先读功能地图，但不会被拦下。'),
  off: info('Agents have the map tools, and are not told to use them.', '智能体可以使用功能地图工具，但不会被要求使用。'),
}

export function describeMap({ root }: MapLocation, { pages, problems }: { pages: number; problems: number }): Note {
  const folder = asName(path.join(root, MAP_FOLDER))
  if (pages === 0)
    return tip(
      `No map pages in ${folder} yet. Run ${DRAFT_COMMAND} to draft them.`,
      `${folder} 中还没有功能地图页面。运行 ${DRAFT_COMMAND} 即可起草。`,
    )
  const [en, zh] = [`Map at ${folder}: ${plural(pages, 'page')}`, `功能地图位于 ${folder}，共 ${pages} 页`]
  if (problems === 0) return info(`${en}.`, `${zh}。`)
  return tip(
    `${en}, ${plural(problems, 'problem')}. Run ${DRAFT_COMMAND} --check to see them.`,
    `${zh}，有 ${problems} 个问题。运行 ${DRAFT_COMMAND} --check 查看。`,
  )
}
