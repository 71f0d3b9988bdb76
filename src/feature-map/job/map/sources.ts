/** Which of a project's files a feature map should account for, judged by their paths alone. */
import { words } from '../../../doccheck/index.ts'

const SOURCE_EXTENSIONS = words(`
  js jsx mjs cjs ts tsx mts cts vue svelte astro html css scss sass less erb haml hbs ejs twig jinja j2 tmpl templ razor cshtml xaml
  py pyx rb php pl pm lua r jl sh bash zsh fish ps1 vim el nix tf sql graphql proto prisma
  c h cc cpp cxx hpp hh cu m mm rs go zig nim d swift java kt scala groovy clj cljs cs fs vb dart ex exs erl hs ml elm sol gd f90 v sv vhd`)
const NOT_OURS_TO_MAP =
  /(?:^|\/)(?:\.[^/]+|node_modules|vendor|third[_-]?party|dist|generated|__generated__|testdata|_*fixtures_*|__snapshots__|__mocks__)\/|^(?:docs?|examples?|samples?)\//i
const GENERATED_NAME = /(?:\.min|\.pb|_pb2|[._]gen|\.generated|\.g)\.\w+$/
const TEST_FOLDER = /(?:^|\/)(?:tests?(?:[_-]\w+)?|\w+[_.-]tests?|__tests__|specs?|e2e)\//i
const TEST_NAME = /(?:^|\/)(?:test_[^/]*|tests?\.\w+|conftest\.py)$|(?:[._-](?:test|spec)|[a-z]Tests?)\.\w+$/

export function kindOf(file: string): 'source' | 'test' | undefined {
  const extension = file.slice(file.lastIndexOf('.') + 1).toLowerCase()
  if (!file.includes('.') || !SOURCE_EXTENSIONS.has(extension)) return undefined
  if (NOT_OURS_TO_MAP.test(file) || GENERATED_NAME.test(file)) return undefined
  return TEST_FOLDER.test(file) || TEST_NAME.test(file) ? 'test' : 'source'
}
