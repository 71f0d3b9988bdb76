import { nearestName } from '../../core/nearest.ts'
import { words } from '../reference.ts'
import { parseOptions } from '../shell.ts'
import type { Verdict } from '../types.ts'
import { unverifiable, worstOf } from '../verdicts.ts'
import { allManifests, definitionsOf, isPlaceholder, lookUp, notFound, ownManifests, readToml, tableAt, tasksIn } from './tasks.ts'
import type { Invocation, Outcome, TaskSystem } from './tasks.ts'

const BUILT_IN = words(`
  add b bench build c check clean clippy d doc fetch fix fmt generate-lockfile help info init install login metadata miri new package pkgid
  publish r remove run rustc rustdoc search t test tree uninstall update vendor version yank`)
const WELL_KNOWN = words(
  'audit binstall bloat deny expand flamegraph fuzz hack insta llvm-cov machete make nextest release shear sort tauri udeps watch',
)
const VALUED = words('-p --package --manifest-path --config -Z --color')
const CRATES = { manifests: ['Cargo.toml'] }

export const CARGO_ALIASES: TaskSystem = {
  noun: 'alias',
  manifests: ['.cargo/config.toml', '.cargo/config'],
  climbs: true,
  read: async (project, file) => ({ defined: definitionsOf(tableAt(await readToml(project, file), 'alias')) }),
}

export async function checkCargo(invocation: Invocation): Promise<Outcome> {
  const options = parseOptions(invocation.args, VALUED)
  const name = options.operands.find(word => !word.startsWith('+'))
  if (name === undefined) return {}
  // These take any package of the dependency graph.
  const crates = /^(?:update|tree|clean|pkgid|doc)$/.test(name) ? [] : options.values('-p', '--package')
  const isStandard = BUILT_IN.has(name) || WELL_KNOWN.has(name)
  const verdicts = [checkSubcommand(invocation, name), ...(isStandard ? crates : []).map(crate => checkCrate(invocation, crate))]
  return { verdict: worstOf(await Promise.all(verdicts)), passes: options.values('--manifest-path') }
}

/** Any name can be a program that the reader installed, so only one that looks like the project's own is missing. */
async function checkSubcommand(invocation: Invocation, name: string): Promise<Verdict> {
  if (BUILT_IN.has(name)) return { status: 'ok', note: 'built into cargo' }
  const verdict = await lookUp(invocation, CARGO_ALIASES, name)
  if (verdict.status !== 'missing') return verdict
  const lists = await Promise.all(ownManifests(invocation, CARGO_ALIASES).map(file => tasksIn(invocation.project, CARGO_ALIASES, file)))
  const isNearAlias =
    !WELL_KNOWN.has(name) &&
    nearestName(
      name,
      lists.flatMap(list => [...list.defined.keys()]),
    ) !== undefined
  return isNearAlias || name === 'xtask' ? verdict : unverifiable('no alias, but it may be an installed subcommand')
}

async function checkCrate({ project }: Invocation, crate: string): Promise<Verdict> {
  if (isPlaceholder(crate)) return unverifiable('a made-up name')
  const texts = await Promise.all(allManifests(project, CRATES).map(file => project.read(file)))
  const names = texts.flatMap(text => /^\[package\][^]*?^name\s*=\s*["'](.+?)["']/m.exec(text)?.[1] ?? [])
  const name = crate.replace(/@.*/, '')
  if (names.includes(name)) return { status: 'ok', note: 'a crate of this workspace' }
  const isDependency = (await project.read('Cargo.lock')).includes(`name = "${name}"`)
  return isDependency || names.length === 0 ? unverifiable('not a crate of this project') : notFound(`no crate "${name}"`, name, names)
}
