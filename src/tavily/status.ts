/** What the row tells a person, in `/fieldkit` and in the settings page. */
import { info, problem, tip, type Note } from '../core/display/notes.ts'
import { fitsHeader, type Secret } from '../core/host/credentials.ts'
import type { Selected } from '../core/host/web-selection.ts'
import type { Config } from './config.ts'
import { KEYLESS } from './keyless.ts'
import type { Trouble } from './searcher.ts'

export const ID_TAKEN = info(
  'Standing aside: another plugin registers the search provider "tavily". Remove or disable it to use this row.',
  '已让位：另一个插件注册了搜索提供方“tavily”。移除或停用它之后，本功能才会生效。',
)

export interface State {
  config: Config
  selected: Selected
  key: Secret | undefined
  /** Whether searches go to Tavily now. */
  isAnswering: boolean
  trouble: Trouble | undefined
}

export function describeState(state: State): Note[] {
  return [describeRoute(state), describeKey(state), ...(state.trouble ? [describeTrouble(state.trouble)] : [])]
}

function describeRoute({ config, selected, isAnswering }: State): Note {
  if (isAnswering)
    return info(`Web search goes to Tavily, at ${config.searchDepth} depth.`, `联网搜索使用 Tavily，深度为 ${config.searchDepth}。`)
  const en = `Web search goes to ${selected.id ?? "DSH's own provider"}`
  const zh = `联网搜索使用 ${selected.id ?? 'DSH 自带的提供方'}`
  if (config.select === 'never')
    return info(`${en} (select: never). For Tavily, set select: auto.`, `${zh}（select: never）。要用 Tavily，请设为 select: auto。`)
  if (selected.kind === 'chosen')
    return info(`${en}, as you chose. For Tavily, set select: always.`, `${zh}，这是你的选择。要用 Tavily，请设为 select: always。`)
  if (selected.kind === 'default') return info(`${en} until Tavily has a key.`, `${zh}，直到 Tavily 有了密钥。`)
  return tip(
    'This DSH does not show which search provider you chose, so search is left as it is. For Tavily, set select: always.',
    '无法从这个版本的 DSH 得知你选了哪个搜索提供方，因此搜索保持原样。要用 Tavily，请设为 select: always。',
  )
}

export function describeKey({ config, key, isAnswering }: Pick<State, 'config' | 'key' | 'isAnswering'>): Note {
  if (!key) {
    return (isAnswering ? problem : tip)(
      `Tavily has no key. Get a free one at app.tavily.com, and paste it in Settings > Fieldkit or store it as ${config.apiKeyEnv}. ` +
        'Or search without one (keyless: true): Tavily then sees your queries, and caps their number.',
      `Tavily 还没有密钥。可在 app.tavily.com 免费获取，粘贴到“设置 > Fieldkit”，或保存为 ${config.apiKeyEnv}。` +
        '也可以免密钥搜索（keyless: true）：Tavily 会看到你的搜索词，且次数有限。',
    )
  }
  if (key === KEYLESS) {
    return info(
      'Keyless mode: Tavily caps your searches. A free key from app.tavily.com lifts the cap.',
      '免密钥模式：Tavily 会限制搜索次数。在 app.tavily.com 免费获取密钥即可解除。',
    )
  }
  if (fitsHeader(key)) return info(`Key: ${key.origin}.`, `密钥来源：${key.origin}。`)
  return problem(
    `${key.origin} is no usable key: it holds a space, a line break or a non-ASCII character. Paste it again.`,
    `密钥（${key.origin}）不可用：其中有空格、换行或非 ASCII 字符。请重新粘贴。`,
  )
}

function describeTrouble({ failure, pausedSeconds }: Trouble): Note {
  if (pausedSeconds === 0) return problem(`The last search failed: ${failure.message}`, `上一次搜索失败：${failure.message}`)
  return tip(
    `The fallback answers for ${pausedSeconds} s more, since Tavily failed: ${failure.message}`,
    `Tavily 出错，接下来 ${pausedSeconds} 秒由备用提供方回答：${failure.message}`,
  )
}
