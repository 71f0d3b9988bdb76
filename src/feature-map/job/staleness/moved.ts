/** Finds symbols that have left the file which their line names. The checker passes them, since other files still hold the name. */
import { listSome } from '../../../core/reply.ts'
import { upFrom, type CheckedMention } from '../../../doccheck/index.ts'
import { isPath } from '../map/paths.ts'
import { gitOutput, type Repository } from './repository.ts'
import { filesIn, type Snapshot } from './snapshot.ts'

/** A line that names more describes an area, and does not say where a symbol is. */
const MAX_FILES_PER_LINE = 20
const MAX_NAMED_FILES = 3

interface Placement {
  mention: CheckedMention
  /** The last identifier of the mention. */
  symbol: string
  /** The files and folders that its line names. */
  paths: string[]
}

/** `changed` are the page's paths that changed after `commit`. */
export async function findMovedSymbols(
  snapshot: Snapshot,
  mentions: CheckedMention[],
  { changed, commit }: { changed: string[]; commit: string | undefined },
): Promise<CheckedMention[]> {
  const { repository } = snapshot
  if (!repository || changed.length === 0) return []
  const absent = await findAbsent(snapshot, mentions, new Set(filesIn(snapshot, changed)))
  if (absent.length === 0) return []

  const symbols = absent.map(({ symbol }) => symbol)
  const holdersNow = await grep(repository, symbols, ['--untracked'])
  const paths = new Set([...absent.flatMap(placement => placement.paths), ...[...holdersNow.values()].flat()])
  const holdersThen = await grep(repository, symbols, [commit ?? repository.head, '--', ...[...paths].map(path => `:(literal)${path}`)])
  return absent.flatMap(({ mention, symbol, paths }) => {
    const [before = [], now = []] = [holdersThen.get(symbol), holdersNow.get(symbol)]
    const left = before.find(file => !now.includes(file) && upFrom(file).some(path => paths.includes(path)))
    if (left === undefined) return []
    const holders = now.filter(file => snapshot.code.sources.has(file))
    const gained = holders.filter(file => !before.includes(file))
    const where = gained.length > 0 ? gained : holders
    const note = `no longer in ${left}${where.length > 0 ? `; now in ${listSome(where, MAX_NAMED_FILES)}` : ''}`
    return [{ ...mention, status: 'missing', rule: 'moved', note }]
  })
}

/** The symbols on lines that name a changed file, and that none of their line's files holds. */
async function findAbsent(snapshot: Snapshot, mentions: CheckedMention[], changed: Set<string>): Promise<Placement[]> {
  const absent: Placement[] = []
  for (const ofLine of Map.groupBy(mentions, ({ line }) => line).values()) {
    const symbols = ofLine.filter(({ kind, status }) => kind === 'symbol' && status === 'ok')
    const pathMentions = ofLine.filter(isPath)
    // A symbol goes with its file, and a dead file has its own mark.
    if (symbols.length === 0 || pathMentions.some(({ status }) => status === 'missing')) continue
    const paths = pathMentions.flatMap(mention => mention.paths)
    const files = filesIn(snapshot, paths)
    if (files.length > MAX_FILES_PER_LINE || !files.some(file => changed.has(file))) continue
    const texts = await Promise.all(files.map(file => snapshot.project.read(file)))
    const words = new Set(texts.join('\n').match(/\w+/g))
    const placements = symbols.map(mention => ({ mention, paths, symbol: mention.ref.match(/\w+/g)?.at(-1) ?? '' }))
    absent.push(...placements.filter(({ symbol }) => !words.has(symbol)))
  }
  return absent
}

/** The files that hold each symbol. `where` selects the working tree or a commit. */
async function grep({ options }: Repository, symbols: string[], where: string[]): Promise<Map<string, string[]>> {
  const flags = ['-zowFIH', '--no-line-number', '--no-column', '--no-full-name']
  const output = await gitOutput(['grep', ...flags, ...symbols.flatMap(symbol => ['-e', symbol]), ...where], options)
  const holders = new Map(symbols.map(symbol => [symbol, new Set<string>()]))
  // Each match is `[COMMIT:]FILE`, a NUL and the symbol.
  for (const [, file = '', symbol = ''] of output?.matchAll(/^(?:[\da-f]{40,}:)?(.*)\0(\w+)$/gm) ?? []) holders.get(symbol)?.add(file)
  return new Map(Array.from(holders, ([symbol, files]) => [symbol, [...files]]))
}
