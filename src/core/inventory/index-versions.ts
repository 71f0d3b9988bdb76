/** The versions of an index entry, and which of them to offer. */
import compareDescending from 'semver/functions/rcompare.js'
import satisfies from 'semver/functions/satisfies.js'
import validVersion from 'semver/functions/valid.js'
import validRange from 'semver/ranges/valid.js'
import { isHttpsOrLoopback } from '../http.ts'
import { listOf, numberOf, stringOf, tableAt } from '../json.ts'
import { incompatibility, type Action, type Plugin } from './plugin.ts'

const MAX_FIELD_LENGTH = 256
const MAX_TIMESTAMP = 1e11

// Whatever can reach an install command is held to characters that no shell acts on.
const PACKAGE_NAME = /^(@[a-z\d][\w.~-]*\/)?[a-z\d][\w.~-]*$/
const VERSION = /^\d[\w.+-]*$/
const REGISTRY_URL = /^https?:\/\/[\w.:-]+(\/[\w.~/@-]*)?$/
const GIT_URL = /^https:\/\/\w[\w.:-]*(\/[\w.~-]+){2,}$/
const COMMIT = /^[\da-f]{40}$/
const SUBFOLDER = /^[\w.@-]+(\/[\w.@-]+)*$/

export interface Version {
  version: string
  install: Action
  /** In milliseconds. */
  publishedAt: number | undefined
  /** The versions of DSH that it runs on. */
  range: string | undefined
  /** The market service's verdict, and the version of DSH that it was given for. */
  verdict: { isCompatible: boolean; runtimeVersion: string | undefined } | undefined
}

export interface Runtime {
  version: string | undefined
  /** The document comes from the market service, whose verdict on each version then stands. */
  judgedByHost: boolean
}

export function fits(value: unknown, pattern: RegExp): value is string {
  return typeof value === 'string' && value.length <= MAX_FIELD_LENGTH && pattern.test(value)
}

/** Those that are well formed and safe to install, newest first. */
export function readVersions(name: string, versions: unknown): Version[] {
  if (!fits(name, PACKAGE_NAME)) return []
  const usable = listOf(versions).flatMap(version => readVersion(name, tableAt(version)) ?? [])
  return usable.sort((a, b) => compareDescending(a.version, b.version))
}

function readVersion(name: string, fields: Record<string, unknown>): Version | undefined {
  const { version, source, publishTimestamp, engines, compatibility } = fields
  if (!fits(version, VERSION) || validVersion(version) === null) return undefined
  const install = installAction(`${name}@${version}`, tableAt(source))
  const { dsh: range } = tableAt(engines)
  if (!install || (range !== undefined && !fits(range, /^/))) return undefined

  const seconds = numberOf(publishTimestamp) ?? 0
  const { compatible, runtimeVersion } = tableAt(compatibility)
  return {
    version,
    install,
    publishedAt: seconds > 0 && seconds <= MAX_TIMESTAMP ? seconds * 1000 : undefined,
    range,
    verdict: typeof compatible === 'boolean' ? { isCompatible: compatible, runtimeVersion: stringOf(runtimeVersion) } : undefined,
  }
}

function installAction(npmSpec: string, { type, registry, url, commit, path }: Record<string, unknown>): Action | undefined {
  if (type === 'npm') {
    const isSafe = registry === undefined || (fits(registry, REGISTRY_URL) && isHttpsOrLoopback(registry))
    return isSafe ? { type: 'install', spec: npmSpec, registry } : undefined
  }
  if (type !== 'git' || !fits(url, GIT_URL) || !fits(commit, COMMIT)) return undefined
  const spec = `git+${url.replace(/\.git$/, '')}.git#${commit}`
  if (path === undefined) return { type: 'install', spec }
  return fits(path, SUBFOLDER) && !path.split('/').includes('..') ? { type: 'install', spec: `${spec}&path:/${path}` } : undefined
}

/** The host's default version: the highest compatible stable one, or prerelease if the plugin has no stable version at all. */
export function offerOf(versions: Version[], runtime: Runtime): Pick<Plugin, 'action' | 'obstacle' | 'isIncompatible'> {
  const stable = versions.filter(({ version }) => /^[\d.]+(\+|$)/.test(version))
  const offered = stable.length > 0 ? stable : versions
  const chosen = offered.find(version => isCompatible(version, runtime))
  if (chosen) return { action: chosen.install }
  const { range, verdict } = offered[0] ?? {}
  return incompatibility(validRange(range) ? range : undefined, runtime.judgedByHost ? verdict?.runtimeVersion : runtime.version)
}

function isCompatible({ verdict, range }: Version, runtime: Runtime): boolean {
  if (runtime.judgedByHost && verdict) return verdict.isCompatible
  if (range === undefined || runtime.version === undefined) return true
  return range.trim() !== '' && satisfies(runtime.version, range, { includePrerelease: true })
}
