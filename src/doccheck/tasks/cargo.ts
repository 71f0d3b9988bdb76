import { words } from '../extract/reference.ts'
import { parseOptions } from '../extract/shell.ts'
import { found, worstOf } from '../lookups.ts'
import { parentOf, resolveFrom, stemOf } from '../project/paths.ts'
import type { Lookup } from '../types.ts'
import { lookUp, lookUpIn, namesOnly, orInstalled, readManifest, stringsOf, tableAt, tableSystem } from './tasks.ts'
import type { Invocation, Outcome, TaskSystem } from './tasks.ts'

const BUILT_IN = words(`
  add b bench build c check clean clippy d doc fetch fix fmt generate-lockfile help info init install login metadata miri new package pkgid
  publish r remove run rustc rustdoc search t test tree uninstall update vendor version yank`)
/** Subcommands whose options name parts of this workspace. The others take any package, or have options of their own. */
const BUILDS = words('b bench build c check clippy nextest r run t test')
const VALUED = words('-p --package --manifest-path --config -Z --color --bin --example --test --bench --features -F')

export const CARGO_ALIASES = tableSystem('alias', ['.cargo/config.toml', '.cargo/config'], 'alias')

/** Names of one sort: those that `Cargo.toml` declares, and the files in the `folder` where Cargo finds more by itself. */
function crateSystem(noun: string, declared: (manifest: Record<string, unknown>) => string[], folder?: string): TaskSystem {
  const read: TaskSystem['read'] = async (project, file) => {
    const discovered = folder === undefined ? [] : project.children(resolveFrom(parentOf(file), folder)).map(stemOf)
    return namesOnly([...declared(await readManifest(project, file)), ...discovered])
  }
  return { noun, manifests: ['Cargo.toml'], climbs: true, read }
}

const namesIn = (...tables: unknown[]) => tables.flat().flatMap(table => stringsOf(tableAt(table).name))
const CRATES = crateSystem('crate', manifest => namesIn(manifest.package))
const FEATURES = crateSystem('feature', manifest => Object.keys({ ...tableAt(manifest, 'features'), ...tableAt(manifest, 'dependencies') }))
const TARGETS = Object.entries({
  '--bin': crateSystem('binary', manifest => namesIn(manifest.bin, manifest.package), 'src/bin'),
  '--example': crateSystem('example', manifest => namesIn(manifest.example), 'examples'),
  '--test': crateSystem('test target', manifest => namesIn(manifest.test), 'tests'),
  '--bench': crateSystem('benchmark', manifest => namesIn(manifest.bench), 'benches'),
})

export async function checkCargo(invocation: Invocation): Promise<Outcome> {
  const { project } = invocation
  const options = parseOptions(invocation.args, VALUED)
  const name = options.operands.find(word => !word.startsWith('+'))
  if (name === undefined) return {}
  const lookups = [checkSubcommand(invocation, name)]
  if (BUILDS.has(name)) {
    const lockfile = await project.read('Cargo.lock')
    for (const crate of options.values('-p', '--package').map(spec => spec.replace(/@.*/, ''))) {
      lookups.push(lookUpIn(project, CRATES, crate).then(lookup => (lockfile.includes(`name = "${crate}"`) ? orInstalled(lookup) : lookup)))
    }
    const features = options.values('--features', '-F').flatMap(list => list.split(/[, ]/))
    for (const feature of features.filter(one => /^[^/]+$/.test(one))) lookups.push(lookUpIn(project, FEATURES, feature))
    for (const [option, system] of TARGETS) for (const target of options.values(option)) lookups.push(lookUpIn(project, system, target))
  }
  return { lookup: worstOf(await Promise.all(lookups)), requires: options.values('--manifest-path') }
}

/** Any name can be a program that the reader installed, so only one that looks like the project's own is surely wrong. */
async function checkSubcommand(invocation: Invocation, name: string): Promise<Lookup> {
  if (BUILT_IN.has(name)) return found('built into cargo')
  const lookup = await lookUp(invocation, CARGO_ALIASES, name)
  return name === 'xtask' || (!BUILDS.has(name) && name.length > 5 && lookup.suggest?.() !== undefined) ? lookup : orInstalled(lookup)
}
