// What each row adds to a host, as seen from outside.
import { HOST_SEARCH_URL } from '../host/model.js'

export const ROW_IDS = ['fieldkit-scout', 'fieldkit-agents-init', 'fieldkit-tavily', 'fieldkit-video', 'fieldkit-feature-map']

export const TOOLS = [
  'dsh-pf-stream',
  'feature_map',
  'feature_map_adopt',
  'feature_map_check',
  'feature_map_init',
  'feature_map_regen',
  'plugin_scout',
]

export const disable = (...ids) => ids.map(id => ({ id, disabled: true }))

/** The rows whose work a new conversation in `project` can see. The host must have a Tavily key. */
export async function workingRows(host, project) {
  const conversation = await host.conversation({ cwd: project })
  const { tools } = await conversation.say()
  const offers = name => tools.some(tool => tool.name === name)
  const search = await conversation.call('web_search', { queries: [conversation.id] })
  const working = {
    'fieldkit-scout': offers('plugin_scout'),
    'fieldkit-agents-init': (await conversation.command('/agentinit --check')).kind !== undefined,
    'fieldkit-tavily': !search.text.includes(HOST_SEARCH_URL),
    'fieldkit-video': offers('dsh-pf-stream'),
    'fieldkit-feature-map': offers('feature_map'),
  }
  if (search.text.startsWith('Error')) throw new Error(`Search is broken: ${search.text}`)
  await conversation.close()
  return ROW_IDS.filter(id => working[id])
}
