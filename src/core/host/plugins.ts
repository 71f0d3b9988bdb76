/** What the host knows of its plugins, as plain data. DSH 0.1 has only the loader; 0.2 adds a manager, a market and preset inventories. */
import type { Context } from '@deepseek-ai/cordis'
import type { Entry } from '@deepseek-ai/cordis-plugin-loader'
import type { Agent } from '@deepseek-ai/dsh-agent'

const FIBER_PHASES = ['pending', 'loading', 'active', 'failed']
const TELEMETRY_ROW = 'session-telemetry-otel'

type LocalizedText = string | Record<string, string>

interface Described {
  meta?: { title?: LocalizedText; description?: LocalizedText }
  readOnlyReason?: string
}

export interface BundleInfo extends Described {
  name: string
  description?: string
  enabled: boolean
  availability?: 'installation' | 'profile' | 'missing'
  installTarget?: { spec: string }
  source?: string
  error?: { code: string; incompatible?: { runtimeVersion: string; requirements?: Record<string, string> }[] }
  rows?: Described[]
}

export interface RowInfo extends Described {
  entryId: string
  patchId?: string
  moduleName: string
  enabled: boolean
  fiberPhase: string | null
}

export interface PluginManager {
  listBundles(): Promise<BundleInfo[]>
  listPlugins(): Promise<RowInfo[]>
}

export interface MarketQuery {
  sort: { kind: 'index' }
  offset: number
  limit: number
  fetchedAt?: number
}

export interface MarketPage {
  metadata?: unknown
  entries: object[]
  fetchedAt: number
  total: number
}

export interface PluginMarket {
  listIndexes(): { url: string }[]
  search(url: string, query: MarketQuery): Promise<MarketPage>
}

export interface AgentPresets {
  composedPreset(agentCtx: Context): string | undefined
  /** DSH 0.2, where a preset's rows are no longer in the loader. */
  compositionInventory?(): Promise<{ id: string; rows: { moduleName: string; enabled: boolean | 'conditional'; fiberState?: number }[] }[]>
}

export interface LoaderRow {
  /** The `plugin_manager` tool addresses a row by `entryId`, and a patch by `patchId`. */
  entryId: string
  patchId: string
  moduleName: string
  /** What a relative `moduleName` starts from. */
  baseUrl: string | undefined
  isEnabled: boolean
  phase: string | undefined
  /** What keeps it off, if a patch cannot or should not switch it on. */
  switchedOffBy: string | undefined
  /** The services that its config, as opposed to its module, asks for. */
  inject: string[]
  hasService(name: string): boolean
}

export interface HostPlugins {
  manager: PluginManager | undefined
  rows: LoaderRow[]
  /** The modules that the agent's preset runs. Absent where the host cannot list them. */
  presetModules: string[] | undefined
}

export async function readHostPlugins(ctx: Context, agent: Agent | undefined): Promise<HostPlugins> {
  const entries = [...(ctx.get('loader')?.entries() ?? [])]
  const rows = entries.filter(({ options }) => !options.group && !options.name.startsWith('cordis:')).map(toLoaderRow)
  const presetModules = await readPresetModules(ctx, agent).catch(() => undefined)
  return { manager: ctx.get('pluginManager') as PluginManager | undefined, rows, presetModules }
}

export function marketOf(ctx: Context): PluginMarket | undefined {
  return ctx.get('pluginMarket') as PluginMarket | undefined
}

async function readPresetModules(ctx: Context, agent: Agent | undefined): Promise<string[] | undefined> {
  const service = ctx.get('agentPresets') as AgentPresets | undefined
  if (!service?.compositionInventory) return undefined
  const ownId = agent && service.composedPreset(agent.ctx)
  const presets = (await service.compositionInventory()).filter(({ id }) => ownId === undefined || id === ownId)
  const running = presets
    .flatMap(preset => preset.rows)
    .filter(({ enabled, fiberState }) => (fiberState === undefined ? enabled === true : FIBER_PHASES[fiberState] === 'active'))
  return [...new Set(running.map(row => row.moduleName))]
}

function toLoaderRow(entry: Entry): LoaderRow {
  const { options, parent } = entry
  return {
    entryId: entry.id,
    patchId: options.id,
    moduleName: options.name,
    baseUrl: parent.ctx.baseUrl,
    isEnabled: !entry.disabled,
    phase: FIBER_PHASES[entry.fiber?.state ?? -1],
    switchedOffBy: entry.disabled ? switchedOffBy(entry) : undefined,
    inject: Array.isArray(options.inject) ? options.inject.map(String) : Object.keys(options.inject ?? {}),
    hasService: name => parent.ctx.get(name) !== undefined,
  }
}

function switchedOffBy({ id, options }: Entry): string | undefined {
  if (!options.disabled) return 'the group that holds it'
  // Forcing on a row that is meant for another platform can stop the host from booting.
  if (options.disabled !== true) return 'a condition, such as the platform'
  const enclosingTrees = id.slice(0, -options.id.length).split(':')
  if (enclosingTrees.length > 2) return 'an agent preset or included file, which no patch reaches'
  return options.id === TELEMETRY_ROW && process.env.DSH_TELEMETRY_DISABLED ? 'DSH_TELEMETRY_DISABLED' : undefined
}
