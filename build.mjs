// Compiles src/ to lib/, which holds only our code: no package is inlined. With --check it only reports what differs.
import { globSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { toParameters } from './src/core/tool.ts'
import { compileLexicon } from './src/scout/job/lexicon/compile.ts'

const root = import.meta.dirname
const BROWSER = 'src/client/browser'

const TOOL_MODULES = globSync(['src/*/tools.ts', 'src/*/host/*/tools.ts'], { cwd: root })
const HOST_ENTRIES = [...globSync('src/*/index.ts', { cwd: root, exclude: ['src/doccheck/**'] }), ...TOOL_MODULES]
/** What starts in a process or thread of its own. */
const PROGRAMS = globSync(['src/cli.ts', 'src/core/jobs/{main,watchdog}.ts', 'src/*/job/index.ts', 'src/video/job/speech/index.ts'], {
  cwd: root,
})

const FOR_NODE = {
  absWorkingDir: root,
  outbase: 'src',
  outdir: 'lib',
  bundle: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
  target: 'node22.19',
  charset: 'utf8',
  write: false,
}

// A first call waits for its program to start, and Node spends about a millisecond on each file that it imports.
const programs = await build({ ...FOR_NODE, entryPoints: PROGRAMS, splitting: true, chunkNames: 'chunks/[name]-[hash]' })

const keepImports = {
  name: 'keep-imports',
  setup(plugin) {
    plugin.onResolve({ filter: /^\./ }, ({ kind, path }) =>
      kind === 'entry-point' ? undefined : { path: path.replace(/\.ts$/, '.js'), external: true },
    )
  },
}

// The host's half goes file for file, since it finds its programs and schemas by relative paths.
const { metafile } = await build({ ...FOR_NODE, entryPoints: HOST_ENTRIES, metafile: true })
const host = await build({ ...FOR_NODE, entryPoints: Object.keys(metafile.inputs), plugins: [keepImports] })

// The page's module loader takes a CommonJS factory, and supplies React and the host's own components.
const browser = await build({
  absWorkingDir: root,
  entryPoints: [`${BROWSER}/index.ts`],
  outfile: 'lib/browser/client.js',
  bundle: true,
  packages: 'external',
  format: 'cjs',
  target: 'es2023',
  charset: 'utf8',
  loader: { '.css': 'text' },
  banner: { js: "window.__ModuleLoader__.load({ id: 'dsh-fieldkit', factory(require) {\nconst module = {};" },
  footer: { js: 'return module.exports;\n} });' },
  write: false,
})

/** What the model sees of a row's tools, so that the host can boot without loading zod. */
async function advertisedTools(source) {
  const specs = Object.entries(await import(pathToFileURL(join(root, source)).href)).filter(([, spec]) => spec.args)
  const schemas = specs.map(([exported, { name, description, args }]) => [exported, { name, description, parameters: toParameters(args) }])
  return [
    join(root, 'lib', relative('src', dirname(source)), 'tools.json'),
    `${JSON.stringify(Object.fromEntries(schemas), undefined, 2)}\n`,
  ]
}

const wanted = new Map([
  ...[programs, host, browser].flatMap(built => built.outputFiles).map(file => [file.path, file.text]),
  // The browser half is a plain script, and must not be taken for a module as the rest of this package is.
  [join(root, 'lib', 'browser', 'package.json'), '{ "type": "commonjs" }\n'],
  [join(root, 'lib', 'scout', 'job', 'lexicon.json'), `${JSON.stringify(await compileLexicon())}\n`],
  ...(await Promise.all(TOOL_MODULES.map(advertisedTools))),
])
const present = new Map(
  globSync('lib/**', { cwd: root })
    .map(path => join(root, path))
    .filter(path => statSync(path).isFile())
    .map(path => [path, readFileSync(path, 'utf8')]),
)
const stale = [...new Set([...wanted.keys(), ...present.keys()])].filter(path => wanted.get(path) !== present.get(path))

if (!process.argv.includes('--check')) stale.forEach(refresh)
else if (stale.length > 0) {
  console.error(`lib/ is stale; run \`npm run build\`:\n${stale.map(path => `  ${relative(root, path)}`).join('\n')}`)
  process.exitCode = 1
}

function refresh(path) {
  const text = wanted.get(path)
  if (text === undefined) return rmSync(path)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 })
}
