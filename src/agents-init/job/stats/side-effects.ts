/** What running a documented command would change, judged by its words and by those of the tasks and scripts that it runs. */
import { logicalLines, nameOf, parseShell, words, type CheckedMention, type Project } from '../../../doccheck/index.ts'

const VERBS = {
  installs: words('install uninstall upgrade bootstrap'),
  'changes data': words('migrate makemigrations migration seed reset flush drop loaddata'),
  publishes: words('publish deploy release push upload'),
  generates: words('generate gen codegen regenerate collectstatic sync'),
  deletes: words('rm rimraf clean prune destroy delete purge'),
  'rewrites files': words('format fmt fix black isort rustfmt autopep8'),
}
type Effect = keyof typeof VERBS | 'changes git'

/** Words that are verbs only after their own program. */
const SUBCOMMANDS: [programs: ReadonlySet<string>, verbs: ReadonlySet<string>, Effect][] = [
  [words('npm pnpm yarn bun uv poetry pdm pipenv cargo bundle composer'), words('ci i add remove update sync lock require'), 'installs'],
  [words('go'), words('get mod'), 'installs'],
  [words('git'), words('add commit tag checkout switch merge rebase pull stash reset restore'), 'changes git'],
  [words('alembic'), words('upgrade downgrade revision'), 'changes data'],
  [words('terraform tofu kubectl helm pulumi'), words('apply up install upgrade'), 'publishes'],
]
const REWRITING_OPTIONS = words('--write --fix --reformat --in-place --update-snapshots')
const IN_PLACE_OPTION = new Map(Object.entries({ gofmt: '-w', goimports: '-w', prettier: '-w', sed: '-i', cog: '-r' }))
const DRY_RUN_OPTIONS = words('--check --check-only --dry-run --diff --list --help')
const VALUED_OPTIONS = words('-c -k -t -p --profile --config --configuration --target --mode --env --filter --group --extra')
/** What follows one of these is its subject, not something that is done: `npm run test:install`, `pytest migrate`. */
const READ_ONLY = words('test tests pytest jest vitest check lint verify vet mypy status list show echo printf cat grep ls cd which')
const INTERPRETERS = words('sh bash zsh node tsx python python3 ruby')
const MAX_LEADING_WORDS = 5

export interface SideEffects {
  line: number
  ref: string
  /** Each kind of effect, with the first command that has it. */
  effects: { effect: Effect; command: string }[]
}

export async function findSideEffects(project: Project, mentions: readonly CheckedMention[]): Promise<SideEffects[]> {
  const found: SideEffects[] = []
  for (const { kind, line, ref, runs } of mentions) {
    if (kind !== 'command') continue
    const recipe = runs.flatMap(commandsOf)
    // A task called `format` may only check, and its recipe knows better than its name.
    const direct = recipe.some(isDryRun) ? recipe : [...recipe, ...commandsOf(ref)]
    const inScripts = await Promise.all(direct.map(command => scriptCommands(project, command)))
    const effects = new Map<Effect, string>()
    for (const command of [...direct, ...inScripts.flat()]) {
      const effect = effectOf(command)
      if (effect !== undefined && !effects.has(effect)) effects.set(effect, command.join(' '))
    }
    if (effects.size > 0) found.push({ line, ref, effects: [...effects].map(([effect, command]) => ({ effect, command })) })
  }
  return found
}

function commandsOf(line: string): string[][] {
  // A recipe's line may open with marks that silence it or ignore its failure.
  return parseShell(line.replace(/^[\s@+-]+/, '')).filter(step => Array.isArray(step))
}

/** The commands of the project's shell script that `command` runs, if it runs one. */
async function scriptCommands(project: Project, [program = '', argument = '']: string[]): Promise<string[][]> {
  const script = (INTERPRETERS.has(program) ? argument : program).replace(/^\.\//, '')
  if (!script.endsWith('.sh') || !project.has(script)) return []
  const text = await project.read(script)
  return logicalLines(text.split('\n')).flatMap(line => commandsOf(line.text))
}

function isDryRun(command: string[]): boolean {
  return command.some(word => DRY_RUN_OPTIONS.has(word))
}

function effectOf(command: string[]): Effect | undefined {
  if (isDryRun(command)) return undefined
  const leading = leadingWords(command)
  const [program = '', subcommand = ''] = leading
  const inPlaceOptions = leading.flatMap(word => IN_PLACE_OPTION.get(word) ?? [])
  if (command.some(word => REWRITING_OPTIONS.has(word) || inPlaceOptions.includes(word))) return 'rewrites files'
  if (program === 'yarn' && command.length === 1) return 'installs'
  const [, , effect] = SUBCOMMANDS.find(([programs, verbs]) => programs.has(program) && verbs.has(subcommand)) ?? []
  return effect ?? effectOfVerbs(leading)
}

/** The program, its subcommands and a script's name. Options and other paths only resemble verbs: `cargo build --profile release`. */
function leadingWords(command: string[]): string[] {
  const leading = command.filter((word, index) => {
    const previous = command[index - 1]
    if (previous === undefined) return true
    if (word.startsWith('-') || VALUED_OPTIONS.has(previous)) return false
    return INTERPRETERS.has(previous) || !/[/=]|\.\w+$/.test(word)
  })
  return leading.slice(0, MAX_LEADING_WORDS).map(nameOf)
}

function effectOfVerbs(leading: string[]): Effect | undefined {
  for (const word of leading) {
    const parts = word.toLowerCase().split(/[:_.-]/)
    const isReadOnly = parts.some(part => READ_ONLY.has(part))
    if (isReadOnly && parts.at(-1) !== 'fix') return undefined
    for (const [effect, verbs] of Object.entries(VERBS)) if (parts.some(part => verbs.has(part))) return effect as Effect
  }
  return undefined
}
