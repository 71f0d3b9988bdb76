/** What a piece of text says of itself: could it be a path, and of what shape? No disk is involved. */

export function words(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/))
}

const SOURCE_EXTENSIONS = words(`
  ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi rb rake erb go rs java kt kts scala groovy clj cs fs swift m mm c cc cpp cxx h hpp
  php ex exs erl hs ml lua dart zig nim jl r sh bash zsh ps1 bat sql proto graphql tf nix sol gd qml css scss less`)
const DOCUMENT_EXTENSIONS = words('md mdx mdc rst adoc')
const DATA_EXTENSIONS = words(`
  json jsonc json5 jsonl yaml yml toml ini cfg conf xml html txt csv lock mod sum gradle properties mk cmake just prisma plist csproj sln
  slnx props gemspec xcodeproj ipynb svg png jpg gif ico pdf snap tmpl tpl j2 hbs po example sample template neon pkl hcl bzl bazel tex db sqlite`)
const KNOWN_NAME = /^(?:(?:Make|Docker|Container|Rake|Gem|Proc|Just|just|Jenkins|Pod|Pip)file|LICENSE|CODEOWNERS)$/
const DOT_FILE = /^\.(?:env(?:\..+)?|[\w-]+(?:rc|rules|ignore|config|-version|attributes|modules))$/

const MAX_LENGTH = 300
const PATH_CHARACTERS = /^[\p{L}\p{N}\p{M}_.@+&\-/*?[\]{}<>()$…%]+$/u
const HOST_NAME = /^(?:localhost|[\d.]+\d|[\w.-]+\.(?:com|org|net|io|dev|ai|app|co|in|cn|me|land|xyz|cloud|tech|edu|gov))\//i
const PRODUCT = /^(?:node|next|nuxt|vue|react|three|d3|chart|express|nest|ember|angular|p5|pixi|pdf|alpine|solid|auth|discord)\.js$/i

/** A part that the reader is meant to fill in. */
export const BLANK =
  /<[^<>]*>|\$?\{+[^{},]*\}+|\[[^\]]*\]|\$\w+|%\w+%?|…|\.{3}|\bpath[/_]to(?![a-z])|(?<![A-Za-z])(?:N{2,}|X{2,}|[Xx]xx+|Y{4}[-MDHS_]*|v?[Xx][.-][XxYy](?:[.-][XxZz])?)(?![a-z])/g

/**
 * How sure it is that the text refers to a part of this project, whatever its sentence says.
 * `hard`: it has to exist to work, like a link or a script. `anchored`: it lies in a real folder, or is listed among real files.
 * `plausible`: it has the shape of a file or an identifier. `weak`: it could be anything, like `origin/main`.
 * `word`: it may not even be code, like TanStack or `automatic`.
 */
export type Confidence = 'hard' | 'anchored' | 'plausible' | 'weak' | 'word'

export function isWeak(confidence: Confidence): boolean {
  return confidence === 'weak' || confidence === 'word'
}

export interface Reference {
  /** Without `./`, a trailing slash, a line number or a symbol. */
  path: string
  /** `unknown` has neither a known extension nor a trailing slash, like `origin/main` and `src/core`. */
  shape: 'source' | 'document' | 'data' | 'folder' | 'unknown'
  /** Written from `/`, which may mean the project, the machine or a web site. */
  absolute: boolean
}

export function shapeOf(path: string): Reference['shape'] {
  if (path.endsWith('/')) return 'folder'
  const name = path.slice(path.lastIndexOf('/') + 1)
  const extension = /.\.(\w+)$/.exec(name)?.[1] ?? ''
  if (SOURCE_EXTENSIONS.has(extension)) return 'source'
  if (DOCUMENT_EXTENSIONS.has(extension)) return 'document'
  return DATA_EXTENSIONS.has(extension) || KNOWN_NAME.test(name) || DOT_FILE.test(name) ? 'data' : 'unknown'
}

export function toReference(path: string): Reference {
  return { path: path.replace(/^(?:\.?\/)+|\/+$/g, ''), shape: shapeOf(path), absolute: path.startsWith('/') }
}

/** Undefined for text that cannot be a path in a project, such as a URL, a flag, an identifier or a home folder. */
export function parseReference(text: string): Reference | undefined {
  if (text.length > MAX_LENGTH || !/[./\\]|file$|^[A-Z]+$/.test(text)) return undefined
  const path = withForwardSlashes(text)
    .replace(/(?<=\.\w+)(?:#.*|::.*|:[\w\-–,:.()]+)$/, '')
    .replace(/(?<=\/)\.{3}$/, '')
  if (
    !PATH_CHARACTERS.test(path.replaceAll(/<[\w -]+>|,(?=[^{]*\}) ?/g, '_')) ||
    /^[-$%<(]|\/\/|\w\(|^[^/]*\w@|^[^\p{L}\p{N}]*$/u.test(path)
  )
    return undefined
  if (HOST_NAME.test(path) || path.split('/').every(part => PRODUCT.test(part))) return undefined
  const reference = toReference(path)
  return path.includes('/') || reference.shape !== 'unknown' ? reference : undefined
}

/** A backslash is a Windows separator only in the path of a file, and not in an escape such as `\n` or a namespace such as `App\Tests\`. */
function withForwardSlashes(text: string): string {
  const path = text.replaceAll('\\', '/')
  return /^[\w.-]+(?:\\[\w-][\w.-]+)+$/.test(text) && shapeOf(path) !== 'unknown' ? path : text
}

export function hasBlank(text: string): boolean {
  return text.search(BLANK) >= 0
}
