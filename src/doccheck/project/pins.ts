/** What the project depends on. Manifests have many formats, but few ways to put a version after a name. */
import { byDepth, isSample, nameOf } from './paths.ts'
import { append, type Project } from './project.ts'

const MAX_MANIFESTS = 200
const MANIFEST = new RegExp(
  String.raw`(?:^|/)(?:(?:package|composer)\.json|(?:pnpm-workspace|pubspec|(?:docker-)?compose)\.ya?ml|(?:pyproject|Cargo|rust-toolchain|\.?mise|libs\.versions)\.toml` +
    String.raw`|setup\.(?:py|cfg)|requirements[\w-]*\.txt|go\.mod|Gemfile\.lock|pom\.xml|build\.gradle(?:\.kts)?|gradle(?:-wrapper)?\.properties` +
    String.raw`|mix\.exs|Package\.swift|Dockerfile|\.nvmrc|\.\w+-versions?)$|\.(?:gemspec|[cf]sproj|props)$`,
)
const NAME = String.raw`(?<![\w@./-])(?<name>[@.]?[A-Za-z][\w./-]{0,99})`
const NUMBER = String.raw`(?<operator>[\^~>=v ]{0,4})(?<number>\d+(?:\.\d+)*|catalog:|workspace:)`
const PINS = [
  // `"react": "^19"`, `axum = { version = "0.8"`, `Include="Polly" Version="8"` and `{:phoenix, "~> 1.8"`.
  String.raw`${NAME}["')]{0,2} ?(?:[:,=] ?|[^\n"']{0,4}\b[Vv]ersion ?=? ?)["']`,
  // `"django[argon2]>=5.1"`, `"pnpm@10"`, `"com.acme:lib:1.2"` and `image: postgres:16`.
  String.raw`(?<=^|["':]|FROM |image: )${NAME}(?:\[[\w,]{1,80}\])?(?: ?(?=[>=~]=)|[:@](?=\d))`,
  // A line of its own, as in `go 1.24`, `  react: ^19.1`, `    rails (8.0.1)` and `// swift-tools-version:6.0`.
  String.raw`^(?:\t| {0,4}|// |require )${NAME}(?::? \(?|:)(?=[\^~v]?\d+\.\d)`,
  String.raw`<${NAME}(?<=\.version|compiler\.release|compiler\.source)>(?:1\.(?=8<))?`,
  String.raw`<artifactId>${NAME}</artifactId>\s{0,40}<version>`,
  String.raw`(?<=<TargetFrameworks?>[^<]{0,200})(?<name>net)(?:coreapp)?`,
  String.raw`\b(?<name>gradle(?=-)|(?:compile|min|target)Sdk|jvmToolchain|Java|^\.[\w-]+(?= ))(?:Version|LanguageVersion)?(?:\.VERSION_(?:1_)?|\.of\(|[ (=-]{1,3})`,
].map(before => new RegExp(before + NUMBER, 'gm'))
/** The parts of a key that do not say whose version it is, as in `requires-python`, `@angular/core` and `github.com/acme/lib/v2`. */
const FILLER =
  /version|require[sd]|^[^/]*\.\w+\/(?:.*\/(?!v\d+$))?| sdk$|\/(?:core|framework|v\d+)$|^@(\w{3,})\w*\/(?=\1$)|-tools|^(?:ext|s|spec)\.|[^a-z\d]/g
const ALIASES: Record<string, RegExp> = {
  node: /^(?:nodejs|nvmrc)$/,
  go: /^golang$/,
  rust: /^(?:msrv|channel|toolchain)$/,
  java: /^(?:jdk|jvmtoolchain|mavencompiler(?:release|source))$/,
  net: /^dotnet$/,
  springboot: /^(?:springbootstarterparent|orgspringframeworkboot)$/,
  tailwindcss: /^tailwind$/,
  postgres: /^postgresql$/,
}
/** After these words, a number belongs to a protocol or the project itself, not to a library of that name. */
const NOT_LIBRARY = /^(?:|edition|sdk|sqlite|https?|uuid|oauth|json|yaml)$/
/** A library of such a name is a client, whose version is not the server's. */
const SERVER = /^(?:redis|postgres|mysql|mongodb)$/

export interface Pin {
  file: string
  /** Empty if the version is kept elsewhere. */
  numbers: number[]
  operator: string
}

/** One spelling for all the ways in which people and manifests write a name. */
export function pinKey(name: string): string {
  const plain = name.toLowerCase().replaceAll(FILLER, '')
  return Object.entries(ALIASES).find(([, pattern]) => pattern.test(plain))?.[0] ?? plain
}

export function readManifests(project: Project): Promise<{ file: string; text: string }[]> {
  return project.once('manifests', () => {
    const files = byDepth(project.files.filter(file => MANIFEST.test(file) && !isSample(file))).slice(0, MAX_MANIFESTS)
    return Promise.all(files.map(async file => ({ file, text: await project.read(file) })))
  })
}

/** By `pinKey`, shallowest first. */
export function pinsOf(project: Project): Promise<Map<string, Pin[]>> {
  return project.once('pins', async () => {
    const pins = new Map<string, Pin[]>()
    for (const { file, text } of await readManifests(project)) {
      // A file such as `.nvmrc` holds only the number.
      const source = `${nameOf(file)} ${text.startsWith('ruby-') ? text.slice('ruby-'.length) : /^v?\d/.test(text) ? text : `\n${text}`}`
      for (const { groups = {} } of PINS.flatMap(pattern => [...source.matchAll(pattern)])) {
        const { name = '', operator = '', number = '' } = groups
        const key = pinKey(name)
        if (NOT_LIBRARY.test(key) || (SERVER.test(key) && !file.includes('compose.'))) continue
        append(pins, key, { file, operator, numbers: number.match(/\d+/g)?.map(Number) ?? [] })
      }
    }
    return pins
  })
}
