import { stringsOf, tableAt } from '../../core/json.ts'
import { words } from '../extract/reference.ts'
import { found } from '../lookup.ts'
import { parentOf, resolveFrom, stemOf } from '../project/paths.ts'
import { lookUp, orInstalledUnlessMisspelt, type Runner } from './invocation.ts'
import { namesOnly, readManifest, tableSystem, type TaskSystem } from './manifests.ts'

const BUILT_IN = words(`
  add b bench build c check clean clippy d doc fetch fix fmt generate-lockfile help info init install login metadata miri new package pkgid
  publish r remove run rustc rustdoc search t test tree uninstall update vendor version yank`)

export const CARGO_ALIASES = tableSystem('alias', ['.cargo/config.toml', '.cargo/config'], 'alias')

/** The names that some tables of `Cargo.toml` declare, and those of the files in the `folder` where Cargo finds more by itself. */
function targetSystem(noun: string, tables: string[], folder?: string): TaskSystem {
  const read: TaskSystem['read'] = async (project, file) => {
    const manifest = await readManifest(project, file)
    const declared = tables.flatMap(table => manifest[table]).flatMap(entry => stringsOf(tableAt(entry).name))
    const discovered = folder === undefined ? [] : project.children(resolveFrom(parentOf(file), folder)).map(stemOf)
    // `-p` also takes a dependency, and a version after the name.
    const lockfile = folder === undefined ? await project.read('Cargo.lock') : ''
    return { ...namesOnly([...declared, ...discovered]), computes: name => name.includes('@') || lockfile.includes(`name = "${name}"`) }
  }
  return { noun, manifests: ['Cargo.toml'], read }
}

const FEATURES: TaskSystem = {
  noun: 'feature',
  manifests: ['Cargo.toml'],
  async read(project, file) {
    const { features, dependencies } = await readManifest(project, file)
    return { ...namesOnly(Object.keys({ ...tableAt(features), ...tableAt(dependencies) })), computes: name => name.includes('/') }
  },
}

export const CARGO: Runner = {
  valued: '--config -Z --color',
  file: '--manifest-path',
  selects: {
    '-p --package': targetSystem('crate', ['package']),
    '--bin': targetSystem('binary', ['bin', 'package'], 'src/bin'),
    '--example': targetSystem('example', ['example'], 'examples'),
    '--test': targetSystem('test target', ['test'], 'tests'),
    '--bench': targetSystem('benchmark', ['bench'], 'benches'),
    '-F --features': FEATURES,
  },
  selectsWith: /^(?:[bcrt]|bench|build|check|clippy|nextest|run|test)$/,
  async check(invocation) {
    const name = invocation.operands.find(word => !word.startsWith('+'))
    if (name === undefined || BUILT_IN.has(name)) return { lookups: [found('built into cargo')] }
    const lookup = await lookUp({ ...invocation, manifest: undefined }, CARGO_ALIASES, name)
    return { lookups: [name === 'xtask' ? lookup : orInstalledUnlessMisspelt(lookup, name)] }
  },
}
