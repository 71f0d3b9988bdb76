/** Which of a project's files a feature map should account for. */
import { nameOf, words, type Project } from '../../../doccheck/index.ts'
import { gitOutput } from './repository.ts'

const SOURCE_EXTENSIONS = words(`
  js jsx mjs cjs ts tsx mts cts vue svelte astro html css scss sass less erb haml hbs ejs twig jinja j2 tmpl templ razor cshtml xaml
  py pyx rb php pl pm lua r jl sh bash zsh fish ps1 vim el nix tf sql graphql proto prisma
  c h cc cpp cxx hpp hh cu m mm rs go zig nim d swift java kt scala groovy clj cljs cs fs vb dart ex exs erl hs ml elm sol gd f90 v sv vhd`)
const EXCLUDED_PATH =
  /(?:^|\/)(?:\.[^/]+|node_modules|vendor|third[_-]?party|dist|generated|__generated__|testdata|_*fixtures_*|__snapshots__|__mocks__)\/|^(?:docs?|examples?|samples?)\//i
const GENERATED_NAME = /(?:\.min|\.pb|_pb2|[._]gen|\.generated|\.g)\.\w+$/
const TEST_FOLDER = /(?:^|\/)(?:tests?(?:[_-]\w+)?|\w+[_.-]tests?|__tests__|specs?|e2e)\//i
const TEST_NAME = /(?:^|\/)(?:test_[^/]*|tests?\.\w+|conftest\.py)$|(?:[._-](?:test|spec)|[a-z]Tests?)\.\w+$/
/** A script in a folder that builds usually go to: the package's folder, the build's, and the rest of the path without extensions. */
const MAYBE_BUILT = /^((?:.+?\/)??)(lib|build|out|es|esm|cjs)\/(.+?)\.(?:[cm]?js|d\.[cm]?ts)$/
const EXCLUDED_ATTRIBUTES = ['linguist-generated', 'linguist-vendored'].flatMap(name => [`:(attr:${name})`, `:(attr:${name}=true)`])

export interface Code {
  sources: ReadonlySet<string>
  tests: readonly string[]
}

/** What people wrote for this project: not its build, nor what is generated or vendored. */
export async function listCode(project: Project): Promise<Code> {
  const excluded = new Set([...(await listDeclared(project)), ...listBuilt(project.files)])
  const byKind = Map.groupBy(project.files, file => (excluded.has(file) ? undefined : kindOf(file)))
  return { sources: new Set(byKind.get('source')), tests: byKind.get('test') ?? [] }
}

/** The files that `.gitattributes` declares generated or vendored. */
async function listDeclared({ files, root, signal }: Project): Promise<string[]> {
  if (!files.some(file => nameOf(file) === '.gitattributes')) return []
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...EXCLUDED_ATTRIBUTES]
  return (await gitOutput(args, { cwd: root, signal }))?.split('\0') ?? []
}

/** `lib/` is one project's source and another's build. It is a build if most of its scripts have a file of the same name in the `src/` beside it. */
function listBuilt(files: readonly string[]): string[] {
  const scripts = files.flatMap(file => {
    const [, parent, folder, rest] = MAYBE_BUILT.exec(file) ?? []
    return rest === undefined ? [] : [{ file, folder: `${parent}${folder}`, origin: `${parent}src/${rest}` }]
  })
  if (scripts.length === 0) return []
  const stems = new Set(files.map(file => file.replace(/\.\w+$/, '')))
  const folders = [...Map.groupBy(scripts, ({ folder }) => folder).values()]
  const builds = folders.filter(inFolder => inFolder.filter(({ origin }) => stems.has(origin)).length * 2 > inFolder.length)
  return builds.flat().map(({ file }) => file)
}

function kindOf(file: string): 'source' | 'test' | undefined {
  const extension = file.slice(file.lastIndexOf('.') + 1).toLowerCase()
  if (!file.includes('.') || !SOURCE_EXTENSIONS.has(extension)) return undefined
  if (EXCLUDED_PATH.test(file) || GENERATED_NAME.test(file)) return undefined
  return TEST_FOLDER.test(file) || TEST_NAME.test(file) ? 'test' : 'source'
}
