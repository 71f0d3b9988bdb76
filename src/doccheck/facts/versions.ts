/** Holds a version in the text against those that the project's manifests pin. */
import type { Place } from '../extract/mentions.ts'
import type { Version } from '../extract/names.ts'
import { words } from '../extract/reference.ts'
import { found, type Claim } from '../lookup.ts'
import { byDepth, isSample, nameOf } from '../project/paths.ts'
import { append, type Project } from '../project/project.ts'

const MAX_MANIFESTS = 200
const NUMBER = String.raw`(?<operator>[\^~>=v ]{0,4})(?<number>\d+(?:\.\d+)*)`
const CONTAINERS = /(?:^|\/)(?:Dockerfile|(?:docker-)?compose\.ya?ml)$/

/** The file, what stands before the number, and whose version that is unless the pattern captures a `name`. */
const PINS: [file: RegExp, before: string, name?: string][] = [
  [/^(?:package|composer)\.json$/, String.raw`"(?<name>[\w@/.-]{1,80})": ?"`],
  [/^package\.json$/, String.raw`"packageManager": ?"(?<name>\w+)@`],
  [/^pnpm-workspace\.yaml$/, String.raw`^ +['"]?(?<name>[\w@/.-]+)['"]?: ['"]?`],
  [/^\.(?:nvmrc|node-version)$/, '^', 'node'],
  [/^\.python-version$/, '^', 'python'],
  [/^\.ruby-version$/, '^(?:ruby-)?', 'ruby'],
  [/^(?:\.tool-versions|\.?mise\.toml)$/, String.raw`^(?<name>[\w-]+)(?: = "| )`],
  [/^(?:pyproject\.toml|setup\.py|setup\.cfg)$/, `(?:requires-python|python_requires) ?= ?["']?`, 'python'],
  [/^(?:pyproject\.toml|requirements\.txt)$/, String.raw`(?:^|["'])(?<name>[\w.-]{1,80})(?:\[[\w,]{1,80}\])? ?(?=[>=~]=)`],
  [/^(?:Cargo|pyproject|libs\.versions)\.toml$/, String.raw`^(?<name>[\w-]+) ?= ?(?:\{ ?version ?= ?)?"`],
  [/^(?:Cargo|rust-toolchain)\.toml$/, '^(?:rust-version|channel) ?= ?"', 'rust'],
  [/^go\.mod$/, '^go ', 'go'],
  [/^Gemfile\.lock$/, String.raw`^ {4}(?<name>[\w-]+) \(`],
  [/\.gemspec$/, `required_ruby_version ?= ?["']`, 'ruby'],
  [/\.(?:[cf]sproj|props)$/, '(?<=<TargetFrameworks?>[^<]{0,200})net(?:coreapp)?', 'net'],
  [/^pom\.xml$/, String.raw`<(?:java\.version|maven\.compiler\.(?:release|source))>(?:1\.)?`, 'java'],
  [/^build\.gradle(?:\.kts)?$/, String.raw`(?:JavaVersion\.VERSION_(?:1_)?|JavaLanguageVersion\.of\(|jvmToolchain\()`, 'java'],
  [/^pom\.xml$/, String.raw`starter-parent</artifactId>\s{0,40}<version>`, 'springboot'],
  [/^build\.gradle(?:\.kts)?$/, String.raw`framework\.boot["']\)? version ["']`, 'springboot'],
  [/^build\.gradle\.kts$/, String.raw`kotlin\("\w+"\) version "`, 'kotlin'],
  [/^build\.gradle(?:\.kts)?$/, '(?<name>(?:compile|min|target)Sdk)(?:Version)? (?:= )?'],
  [/^gradle-wrapper\.properties$/, '/gradle-', 'gradle'],
  [/^mix\.exs$/, String.raw`(?<name>\w{1,80})(?::|,) "`],
  [/^pubspec\.yaml$/, String.raw`^  (?<name>\w+): ['"]?`],
  [CONTAINERS, String.raw`(?:^FROM|image:) ["']?(?:[\w.-]{1,80}/){0,3}(?<name>[\w-]+):`],
  [/^Package\.swift$/, 'swift-tools-version: ?', 'swift'],
]
/** Files whose version of a language is the least that works, not merely the one in use. */
const STATES_MINIMUM = /(?:package\.json|composer\.json|pyproject\.toml|setup\.\w+|Cargo\.toml|go\.mod|\.gemspec)$/
const LANGUAGES = words('node python go rust ruby php')
const ALIASES = new Map(
  Object.entries({
    nodejs: 'node',
    golang: 'go',
    msrv: 'rust',
    jdk: 'java',
    dotnet: 'net',
    tailwind: 'tailwindcss',
    postgresql: 'postgres',
  }),
)
/** After these words, a number belongs to a protocol or the project itself, not to a library of that name. */
const NOT_LIBRARIES = words('version edition sdk sqlite http https uuid oauth json yaml')
/** A library of such a name is a client, whose version is not the server's. */
const SERVERS = words('redis postgres mysql mongodb')

interface Pin {
  file: string
  numbers: number[]
  operator: string
}

/** A version is a claim only if a manifest pins its subject today. */
export async function versionClaims(now: Project, { line, context, ...version }: Version & Place): Promise<Claim[]> {
  const pinned = await pinsOf(now)
  const namesOf = (subject: string) => [subject, subject.replace(/\.js$/i, '')].map(normalise).filter(one => one !== '' && pinned.has(one))
  const subject = [version.subject, version.subject.replace(/.* /, '')].find(one => namesOf(one).length > 0)
  if (subject === undefined) return []
  const [name = ''] = namesOf(subject)

  const lookUp: Claim['lookUp'] = async project => {
    const pins = (await pinsOf(project)).get(name) ?? []
    const minimums = version.isFloor && LANGUAGES.has(name) ? pins.filter(pin => STATES_MINIMUM.test(pin.file)) : []
    // "18 or later" stays true while the project uses 22, until it needs more than 18.
    const relevant = minimums.length > 0 ? minimums : pins
    const [first] = relevant
    if (!first) return undefined
    const agreeing = relevant.find(pin => agrees(pin, version, minimums.length > 0))
    const { file, operator, numbers } = agreeing ?? first
    const detail = `${file} has ${operator.trim()}${numbers.join('.')}`
    return agreeing ? found(detail) : { state: 'absent', detail, confidence: 'plausible' }
  }
  return [{ line, context, ref: subject + version.written, kind: 'version', lookUp }]
}

function pinsOf(project: Project): Promise<Map<string, Pin[]>> {
  return project.once('pins', () => readPins(project))
}

function normalise(name: string): string {
  // Angular is `@angular/core`, and Laravel `laravel/framework`.
  const plain = name.toLowerCase().replaceAll(/\/(?:core|framework)$|[^a-z\d]/g, '')
  return ALIASES.get(plain) ?? plain
}

function agrees(pin: Pin, { numbers, isFloor }: Pick<Version, 'numbers' | 'isFloor'>, isMinimum: boolean): boolean {
  const index = numbers.findIndex((number, place) => number !== (pin.numbers[place] ?? number))
  if (index < 0) return true
  const isBelowPin = (numbers[index] ?? 0) < (pin.numbers[index] ?? 0)
  if (isBelowPin) return isFloor && !isMinimum
  return isMinimum || pin.operator.includes('>') || (index > 0 && pin.operator.includes('^'))
}

async function readPins(project: Project): Promise<Map<string, Pin[]>> {
  const anyManifest = new RegExp(PINS.map(([file]) => file.source).join('|'))
  const files = byDepth(project.files.filter(file => anyManifest.test(nameOf(file)) && !isSample(file))).slice(0, MAX_MANIFESTS)
  const texts = await Promise.all(files.map(file => project.read(file)))
  const pins = new Map<string, Pin[]>()
  for (const [index, file] of files.entries()) {
    for (const [, before, fixedName = ''] of PINS.filter(([pattern]) => pattern.test(nameOf(file)))) {
      for (const match of texts[index]?.matchAll(new RegExp(before + NUMBER, 'gm')) ?? []) {
        const { name = fixedName, operator = '', number = '' } = match.groups ?? {}
        if (NOT_LIBRARIES.has(name.toLowerCase()) || (SERVERS.has(name) && !CONTAINERS.test(file))) continue
        append(pins, normalise(name), { file, operator, numbers: number.split('.').map(Number) })
      }
    }
  }
  return pins
}
