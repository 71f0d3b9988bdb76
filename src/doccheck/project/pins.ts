/** What the project depends on. Manifests have many formats, but few ways to put a version after a name. */
import { words } from '../extract/reference.ts'
import { byDepth, isSample, nameOf } from './paths.ts'
import { append, type Project } from './project.ts'

const MAX_MANIFESTS = 200
const MANIFESTS = words(`
  package.json pnpm-workspace.yaml composer.json pyproject.toml setup.py setup.cfg Cargo.toml rust-toolchain.toml go.mod Gemfile.lock
  pom.xml build.gradle build.gradle.kts libs.versions.toml gradle.properties gradle-wrapper.properties mix.exs pubspec.yaml Package.swift
  mise.toml .mise.toml .tool-versions`)
const OTHER_MANIFEST = /^requirements[\w-]*\.txt$|\.(?:gemspec|[cf]sproj|props)$/
const CONTAINERS = /^Dockerfile$|compose\.ya?ml$/
/** These hold only the number. */
const VERSION_FILE = /^\.(?:nvmrc|\w+-version)$/
const NAME = String.raw`(?<![\w@./-])(?<name>[@.]?[A-Za-z][\w./-]{0,99})`
const NUMBER = String.raw`(?<operator>[\^~>=v ]{0,4})(?<number>\d+(?:\.\d+)*|catalog:|workspace:)(?<orLater> ?\|\|)?`
const PINS = [
  // `"react": "^19"`, `axum = { version = "0.8"`, `Include="Polly" Version="8"` and `{:phoenix, "~> 1.8"`.
  String.raw`${NAME}(?:\("\w+"\))?["')]{0,2} ?(?:[:,=] ?|[^\n"']{0,4}\b[Vv]ersion ?=? ?)["']`,
  // `"django[argon2]>=5.1"`, `"pnpm@10"`, `"com.acme:lib:1.2"` and `image: postgres:16`.
  String.raw`(?<=^|["':]|FROM |image: )${NAME}(?:\[[\w,]{1,80}\])?(?: ?(?=[>=~]=)|[:@](?=\d))`,
  // A line of its own, as in `go 1.24`, `  react: ^19.1`, `    rails (8.0.1)` and `// swift-tools-version:6.0`.
  String.raw`^(?:\t| {0,4}|// |require )['"]?${NAME}['"]?(?::? [('"]?|:)(?=[\^~]|v?\d+\.\d|(?<=^\w+ )\d+$)`,
  String.raw`<${NAME}(?<=\.version|compiler\.release|compiler\.source)>(?:1\.(?=8<))?`,
  String.raw`<artifactId>${NAME}</artifactId>\s{0,40}<version>`,
  String.raw`(?<=<(?<name>TargetFramework)s?>[^<]{0,200})net(?:coreapp)?`,
  String.raw`\b(?<name>gradle(?=-)|(?:compile|min|target)Sdk|jvmToolchain|Java)(?:Version|LanguageVersion)?(?:\.VERSION_(?:1_)?|\.of\(|[ (=-]{1,3})`,
].map(before => new RegExp(before + NUMBER, 'gm'))
/** What says where a package is published, as in `github.com/acme/lib/v2`, `@biomejs/biome` and `@angular/core`. */
const ORIGIN = /^[^/]*\.\w+\/(?:.*\/(?!v\d+$|go$))?|^@(\w{3,})\w*\/(?=\1$)|\/(?:core|framework|v\d+)$/g
/** What does not say whose version it is, as in `requires-python` and `ext.kotlin_version`. */
const FILLER = /version|require[sd]|-tools| sdk$|^(?:ext|s|spec)\.|[^a-z\d]/g
const ALIASES = new Map(
  Object.entries({
    node: 'nodejs nvmrc',
    go: 'golang',
    rust: 'msrv channel toolchain',
    java: 'jdk jvmtoolchain mavencompilerrelease mavencompilersource',
    dotnet: '.net targetframework',
    springboot: 'springbootstarterparent orgspringframeworkboot',
    tailwindcss: 'tailwind',
    postgres: 'postgresql',
  }).flatMap(([key, aliases]) => aliases.split(' ').map(alias => [alias, key])),
)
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
  const plain = name.toLowerCase().replaceAll(ORIGIN, '').replaceAll(FILLER, '')
  return ALIASES.get(name.toLowerCase()) ?? ALIASES.get(plain) ?? plain
}

function isManifest(name: string): boolean {
  return MANIFESTS.has(name) || OTHER_MANIFEST.test(name) || CONTAINERS.test(name) || VERSION_FILE.test(name)
}

export function readManifests(project: Project): Promise<{ file: string; text: string }[]> {
  return project.once('manifests', () => {
    const files = byDepth(project.files.filter(file => isManifest(nameOf(file)) && !isSample(file))).slice(0, MAX_MANIFESTS)
    return Promise.all(files.map(async file => ({ file, text: await project.read(file) })))
  })
}

/** Only a container's images are pins, and a version file is given the name that it lacks. */
function pinningText(name: string, text: string): string {
  if (CONTAINERS.test(name)) return text.match(/(?:^FROM|image:) .*/gm)?.join('\n') ?? ''
  return VERSION_FILE.test(name) ? `${name}="${text.replace(/^ruby-/, '')}` : text
}

/** By `pinKey`, shallowest first. */
export function pinsOf(project: Project): Promise<Map<string, Pin[]>> {
  return project.once('pins', async () => {
    const pins = new Map<string, Pin[]>()
    for (const { file, text } of await readManifests(project)) {
      const source = pinningText(nameOf(file), text)
      for (const { groups = {} } of PINS.flatMap(pattern => [...source.matchAll(pattern)])) {
        const { name = '', operator = '', number = '', orLater } = groups
        const key = pinKey(name)
        if (NOT_LIBRARY.test(key) || (SERVER.test(key) && !CONTAINERS.test(nameOf(file)))) continue
        append(pins, key, { file, operator: orLater ? '>=' : operator, numbers: number.match(/\d+/g)?.map(Number) ?? [] })
      }
    }
    return pins
  })
}
