/** Bundles, Official catalog entries and rows from the `pluginManager` service of DSH 0.2. */
import type { BundleInfo, PluginManager, RowInfo } from '../host/plugins.ts'
import { incompatibility, translationsOf, type Plugin, type Status } from './plugin.ts'

export async function listManaged(manager: PluginManager): Promise<Plugin[]> {
  const [bundles, rows] = await Promise.all([manager.listBundles(), manager.listPlugins()])
  return [...bundles.map(fromBundle), ...rows.map(fromRow)]
}

/** A row that is switched on can still have failed, or be waiting for a service. */
export function statusOfEnabledRow(phase: string | null | undefined): Status {
  if (phase === 'failed') return { state: 'disabled', obstacle: 'it is switched on but failed to start; the DSH log says why' }
  if (phase === 'pending') return { state: 'disabled', obstacle: 'it is switched on but waits for a service that this profile lacks' }
  return { state: 'active' }
}

function fromBundle(bundle: BundleInfo): Plugin {
  // The rows of a bundle that is off are listed nowhere else, so their texts speak for it.
  const rowTexts = bundle.enabled ? [] : (bundle.rows ?? []).flatMap(({ meta }) => [meta?.title, meta?.description])
  return {
    name: bundle.name,
    kind: 'bundle',
    title: translationsOf(bundle.meta?.title),
    description: { ...translationsOf(bundle.description), ...translationsOf(bundle.meta?.description) },
    keywords: [],
    topics: rowTexts.flatMap(text => Object.values(translationsOf(text))),
    ...statusOfBundle(bundle),
  }
}

function statusOfBundle({ availability, installTarget, source, enabled, error, readOnlyReason }: BundleInfo): Status {
  const state = availability === 'missing' ? 'available' : 'disabled'
  const [unmet] = error?.incompatible ?? []
  if (error?.code === 'incompatible-version') {
    return { state, ...incompatibility(Object.values(unmet?.requirements ?? {})[0], unmet?.runtimeVersion) }
  }
  if (availability === 'missing') {
    const spec = installTarget?.spec ?? source
    return spec === undefined ? { state, obstacle: 'its files are missing' } : { state, action: { type: 'install', spec } }
  }
  if (error) return { state, obstacle: `the host cannot load it (${error.code})` }
  if (enabled) return { state: 'active' }
  return readOnlyReason === undefined ? { state, action: { type: 'enable-bundle' } } : locked(readOnlyReason)
}

function fromRow(row: RowInfo): Plugin {
  return {
    name: row.moduleName,
    kind: 'plugin',
    title: translationsOf(row.meta?.title),
    description: translationsOf(row.meta?.description),
    keywords: row.patchId === undefined ? [] : [row.patchId],
    topics: [],
    ...statusOfRow(row),
  }
}

function statusOfRow({ enabled, fiberPhase, entryId, patchId, readOnlyReason }: RowInfo): Status {
  if (enabled) return statusOfEnabledRow(fiberPhase)
  return patchId === undefined ? locked(readOnlyReason) : { state: 'disabled', action: { type: 'enable-row', entryId, patchId } }
}

function locked(reason = 'unaddressable'): Status {
  return { state: 'disabled', obstacle: `the host does not let it be switched (${reason})` }
}
