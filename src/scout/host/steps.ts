/** The step that makes a candidate run, in the form that works on this host for this agent. */
import type { ScoutCandidate } from '../../core/display/cards.ts'
import type { Action, Plugin } from '../../core/inventory/plugin.ts'
import type { Profile } from '../../core/host/profile.ts'
import { oneLine, quoted } from '../../core/reply.ts'

export interface HostAbilities {
  profile: Profile
  hasManagerTool: boolean
  isWindows: boolean
}

export interface Step {
  text: string
  /** The arguments of the `plugin_manager` call. */
  call?: Record<string, string | boolean>
  /** The arguments of the `dsh` command. */
  argv?: string[]
  /** The entry to add to the profile patch. */
  patch?: object
}

export function nextStep({ name, action, obstacle }: Plugin, host: HostAbilities): Step {
  if (obstacle !== undefined) return { text: `none; ${oneLine(obstacle, 200)}` }
  if (!action) return { text: 'none; it is already active' }
  // The manager writes to the profile's patch, which the home patch overrides.
  const isManageable = host.hasManagerTool && !(action.type === 'enable-row' && action.homePatchFile)
  return isManageable ? managerStep(name, action) : manualStep(name, action, host)
}

/** A person has no `plugin_manager` tool. */
export function stepForPerson({ name, action }: Plugin, host: HostAbilities): ScoutCandidate['step'] {
  if (!action) return undefined
  if (action.type === 'enable-bundle') return { file: host.profile.manifestFile, lines: `dsh.profile.bundles: add ${quoted(name)}` }
  const { text, patch } = manualStep(name, action, host)
  if (action.type === 'install') return { command: text }
  return { file: action.homePatchFile ?? host.profile.patchFile, lines: `- ${JSON.stringify(patch)}` }
}

function patchInstruction(patchFile: string, entry: object): string {
  return `end the list in ${patchFile} with this entry (drop a lone []): - ${JSON.stringify(entry)}`
}

function managerStep(name: string, action: Action): Step {
  const call = managerCall(name, action)
  const fields = Object.entries(call).map(([field, value]) => `${field}: ${typeof value === 'string' ? quoted(value) : value}`)
  return { text: `plugin_manager { ${fields.join(', ')} }`, call }
}

function managerCall(name: string, action: Action): Record<string, string | boolean> {
  if (action.type === 'enable-row') return { action: 'set_plugin', target: action.entryId, enabled: true }
  if (action.type === 'enable-bundle') return { action: 'set_bundle', target: name, enabled: true }
  return { action: 'install_bundle', target: action.spec, ...(action.registry && { registry: action.registry }) }
}

function manualStep(name: string, action: Action, { profile, isWindows }: HostAbilities): Step {
  if (action.type === 'enable-row') {
    const patch = { id: action.patchId, disabled: false }
    return { text: patchInstruction(action.homePatchFile ?? profile.patchFile, patch), patch }
  }
  if (action.type === 'enable-bundle') return { text: `add ${quoted(name)} to the list dsh.profile.bundles in ${profile.manifestFile}` }
  // There `dsh` hands its arguments to cmd unquoted, and an ampersand would end the command. pnpm decodes the escape.
  const spec = isWindows ? action.spec.replaceAll('&', '%26') : action.spec
  const argv = ['plugin', '--profile', profile.name, 'add', spec, ...(action.registry ? ['--registry', action.registry] : [])]
  return { text: ['dsh', ...argv.map(quote)].join(' '), argv }
}

/** Double quotes are the only kind that sh, PowerShell and cmd share. An index's text has no character that is active inside them. */
function quote(argument: string): string {
  return /^[\w@/.:+-]+$/.test(argument) ? argument : `"${argument.replaceAll(/["$`]/g, String.raw`\$&`)}"`
}
