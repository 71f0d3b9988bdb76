// Checks that the imports of src/ go one way. Run it on another folder with `node scripts/imports.js FOLDER`.
import { globSync, readFileSync } from 'node:fs'
import { join, posix, sep } from 'node:path'

const source = process.argv[2] ?? join(import.meta.dirname, '..', 'src')
const COMMENT_LINE = /^ *(?:\/\/|\/?\*).*/gm
const IMPORT = /^(?:import|export)( type)?\s(?:[^'=;]*?\sfrom\s)?'(\.[^']*)'|(typeof )?\bimport\('(\.[^']*)'\)/gm

/** Each takes an import as `{ from, to, isType }`, with paths as lists of parts, and returns true if it is forbidden. */
const RULES = {
  'core imports nothing but core': ({ from, to }) => from[0] === 'core' && to[0] !== 'core',
  'a row, the checker and the browser half import no row': ({ from, to }) =>
    from.length > 1 && to[0] !== from[0] && to[0] !== 'core' && to[0] !== 'doccheck',
  'the checker is imported through its index.ts': ({ from, to }) => to[0] === 'doccheck' && from[0] !== 'doccheck' && to[1] !== 'index.ts',
  'host/ takes only types from job/, whose code runs in another process': ({ from, to, isType }) =>
    from[1] === 'host' && to[1] === 'job' && !isType,
  'job/ and shared/ import nothing from host/': ({ from, to }) =>
    isOneOf(from[1], 'job', 'shared') && to[0] === from[0] && to[1] === 'host',
  'shared/ imports nothing from job/': ({ from, to }) => from[1] === 'shared' && to[1] === 'job',
  "job/ and the checker take only types from the host's adapter": ({ from, to, isType }) =>
    (from[1] === 'job' || from[0] === 'doccheck') && to[0] === 'core' && to[1] === 'host' && !isType,
}

function isOneOf(value, ...choices) {
  return choices.includes(value)
}

function importsOf(file) {
  const code = readFileSync(join(source, file), 'utf8').replaceAll(COMMENT_LINE, '')
  return [...code.matchAll(IMPORT)].map(([, staticType, staticPath, dynamicType, dynamicPath]) => ({
    from: file.split('/'),
    to: posix.join(posix.dirname(file), staticPath ?? dynamicPath).split('/'),
    isType: Boolean(staticType ?? dynamicType),
  }))
}

/** An import counts as an edge between the two folders, or files, at which its paths part. Returns the cycles that pass through a folder. */
function findCycles(imports) {
  const edges = new Map()
  for (const { from, to } of imports) {
    const depth = from.findIndex((part, index) => part !== to[index]) + 1
    const [tail, head] = [from, to].map(parts => parts.slice(0, depth).join('/') + (depth < parts.length ? '/' : ''))
    if (!edges.has(tail)) edges.set(tail, new Map())
    edges.get(tail).set(head, `${from.join('/')} -> ${to.join('/')}`)
  }
  const cycles = []
  const visited = new Set()
  function visit(node, trail) {
    if (trail.includes(node)) {
      const loop = trail.slice(trail.indexOf(node))
      if (loop.some(name => name.endsWith('/'))) cycles.push(loop.map((tail, index) => edges.get(tail).get(loop[index + 1] ?? node)))
    } else if (!visited.has(node)) {
      visited.add(node)
      for (const next of edges.get(node)?.keys() ?? []) visit(next, [...trail, node])
    }
  }
  for (const node of edges.keys()) visit(node, [])
  return cycles
}

const files = globSync('**/*.{ts,tsx}', { cwd: source }).map(file => file.replaceAll(sep, '/'))
const imports = files.sort().flatMap(importsOf)
const breaches = Object.entries(RULES).flatMap(([rule, forbids]) =>
  imports.filter(forbids).map(({ from, to }) => `${from.join('/')} imports ${to.join('/')}, but ${rule}.`),
)
const cycles = findCycles(imports).map(steps => `Folders import each other: ${steps.join(', ')}`)
for (const problem of [...breaches, ...cycles]) console.error(problem)
if (breaches.length + cycles.length > 0) process.exitCode = 1
