/** Format-1 index documents, and the market service's pages of them. Nothing in one is trusted. */
import semver from 'semver'
import * as z from 'zod'
import { messageOf } from '../errors.ts'
import { isHttpsOrLoopback } from '../http.ts'
import { checkEntryCount, incompatibility, localizedText, translationsOf, type Action, type Listing, type Plugin } from './plugin.ts'

const MAX_RANGE_LENGTH = 256

// Whatever can reach an install command is held to characters that no shell acts on.
const packageName = z
  .string()
  .max(214)
  .regex(/^(@[a-z\d][\w.~-]*\/)?[a-z\d][\w.~-]*$/)
const registryUrl = z
  .string()
  .max(300)
  .regex(/^https?:\/\/[\w.:-]+(\/[\w.~/@-]*)?$/)
  .refine(isHttpsOrLoopback)
const gitUrl = z
  .string()
  .max(300)
  .regex(/^https:\/\/\w[\w.:-]*(\/[\w.~-]+){2,}$/)
const subfolder = z
  .string()
  .max(300)
  .regex(/^[\w.@-]+(\/[\w.@-]+)*$/)
  .refine(path => !path.split('/').includes('..'))

// These are only shown, so a bad one costs the entry nothing.
const link = z
  .string()
  .max(300)
  .regex(/^https:\/\/\w[\w.:-]*(\/[\w.~%@+/-]*)?$/)
  .optional()
  .catch(undefined)
const count = z.number().nonnegative().max(1e12).optional().catch(undefined)

const versionSchema = z.object({
  version: z.string().refine(version => /^\d[\w.+-]*$/.test(version) && semver.valid(version) !== null),
  source: z.discriminatedUnion('type', [
    z.object({ type: z.literal('npm'), registry: registryUrl.optional() }),
    z.object({ type: z.literal('git'), url: gitUrl, commit: z.string().regex(/^[\da-f]{40}$/), path: subfolder.optional() }),
  ]),
  publishTimestamp: z.number().positive().max(1e11).optional().catch(undefined),
  engines: z.object({ dsh: z.string().max(MAX_RANGE_LENGTH).optional() }).nullish(),
  compatibility: z.object({ compatible: z.boolean(), runtimeVersion: z.string().optional() }).optional(),
})

const entrySchema = z.object({
  name: packageName,
  title: localizedText.nullish(),
  description: localizedText.nullish(),
  author: z.string().max(200).optional().catch(undefined),
  homepage: link,
  repository: z.object({ url: link }).optional().catch(undefined),
  metadata: z
    .object({
      category: z.string().nullish(),
      keywords: z.array(z.string()).nullish(),
      labels: z.array(z.string()).nullish(),
      sortKeys: z.object({ stars: count, downloads: count }).optional().catch(undefined),
    })
    .nullish(),
  versions: z.array(z.unknown()),
})

const titlesById = z.record(z.string(), z.object({ title: localizedText })).catch({})
const documentSchema = z.object({
  format: z.literal(1),
  metadata: z.object({ categories: titlesById, labels: titlesById }).catch({ categories: {}, labels: {} }),
  plugins: z.array(z.unknown()),
})

type Entry = z.output<typeof entrySchema>
type Version = z.output<typeof versionSchema>
type Titles = z.output<typeof titlesById>

interface IndexContents {
  plugins: Plugin[]
  /** Entries that break the format. The host would refuse the whole document for one. */
  skipped: number
}

interface Runtime {
  version: string | undefined
  /** The document comes from the market service, whose verdict on each version then stands. */
  judgedByHost: boolean
}

export function parseIndex(json: string, runtime: Runtime): IndexContents {
  const document = documentSchema.safeParse(parseJson(json)).data
  if (!document) throw new Error('it is not a format-1 index, which has "format": 1 and a "plugins" list')
  checkEntryCount(document.plugins.length)
  const categories = topicsById(document.metadata.categories)
  const labels = topicsById(document.metadata.labels)

  const plugins = document.plugins.flatMap((raw): Plugin[] => {
    const entry = entrySchema.safeParse(raw).data
    const versions = entry?.versions.flatMap(version => versionSchema.safeParse(version).data ?? []) ?? []
    if (!entry || versions.length === 0) return []
    versions.sort((a, b) => semver.rcompare(a.version, b.version))
    const { name, metadata } = entry
    const topics = [categories.get(metadata?.category ?? ''), ...(metadata?.labels ?? []).map(id => labels.get(id))]
    return [
      {
        name,
        kind: 'market',
        state: 'available',
        title: translationsOf(entry.title),
        description: translationsOf(entry.description),
        keywords: metadata?.keywords ?? [],
        topics: topics.flatMap(titles => titles ?? []),
        listing: listingOf(entry, versions),
        ...offerOf(name, versions, runtime),
      },
    ]
  })
  return { plugins, skipped: document.plugins.length - plugins.length }
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch (error) {
    // The rest of the parser's message can quote the text.
    const place = /line \d+ column \d+(?=\)$)/.exec(messageOf(error))?.[0]
    throw new Error(`it is not valid JSON${place ? `, at ${place}` : ''}`)
  }
}

function topicsById(titles: Titles): Map<string, string[]> {
  return new Map(Object.entries(titles).map(([id, { title }]) => [id, Object.values(translationsOf(title))]))
}

function listingOf({ metadata, repository, homepage, author }: Entry, versions: Version[]): Listing {
  const publishedSeconds = versions.reduce((latest, { publishTimestamp = 0 }) => Math.max(latest, publishTimestamp), 0)
  return {
    stars: metadata?.sortKeys?.stars,
    downloads: metadata?.sortKeys?.downloads,
    releasedAt: publishedSeconds > 0 ? publishedSeconds * 1000 : undefined,
    repository: repository?.url,
    homepage,
    author,
    versions: versions.map(({ version }) => version),
  }
}

/** The host's default version: the highest compatible stable one, or prerelease if the plugin has no stable version at all. */
function offerOf(name: string, versions: Version[], runtime: Runtime): Pick<Plugin, 'action' | 'obstacle' | 'isIncompatible'> {
  const stable = versions.filter(({ version }) => /^[\d.]+(\+|$)/.test(version))
  const offered = stable.length > 0 ? stable : versions
  const chosen = offered.find(version => isCompatible(version, runtime))
  if (chosen) return { action: installAction(name, chosen) }
  const [newest] = offered
  const range = newest?.engines?.dsh
  const runtimeVersion = runtime.judgedByHost ? newest?.compatibility?.runtimeVersion : runtime.version
  return incompatibility(semver.validRange(range) ? range : undefined, runtimeVersion)
}

function isCompatible({ compatibility, engines }: Version, runtime: Runtime): boolean {
  if (runtime.judgedByHost && compatibility) return compatibility.compatible
  if (engines?.dsh === undefined || runtime.version === undefined) return true
  return engines.dsh.trim() !== '' && semver.satisfies(runtime.version, engines.dsh, { includePrerelease: true })
}

function installAction(name: string, { version, source }: Version): Action {
  if (source.type === 'npm') return { type: 'install', spec: `${name}@${version}`, registry: source.registry }
  const folder = source.path === undefined ? '' : `&path:/${source.path}`
  return { type: 'install', spec: `git+${source.url.replace(/\.git$/, '')}.git#${source.commit}${folder}` }
}
