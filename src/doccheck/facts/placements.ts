/** A line that gives a file and one of its symbols goes stale when the symbol leaves that file, even if callers or a build still hold it. */
import { found, type Lookup } from '../lookup.ts'
import { pause, type Holders, type Project } from '../project/project.ts'
import { createSearch, isCode } from '../project/search.ts'
import type { Finding } from './gather.ts'

/** A line that covers more describes an area, and does not say where a symbol is. */
const MAX_FILES_PER_LINE = 20

/** Makes a symbol `elsewhere` if none of its line's files holds it. Only history can then show that one of them did. */
export async function lookUpPlacements(now: Project, findings: readonly Finding[], holders: Holders | undefined): Promise<void> {
  for (const ofLine of Map.groupBy(findings, ({ claim, input }) => `${claim.line} ${input.file}`).values()) {
    const symbols = ofLine.filter(({ claim, facts }) => claim.kind === 'symbol' && facts.state === 'found' && facts.confidence !== 'word')
    const places = symbols.length > 0 ? ofLine.filter(({ lookup }) => lookup.paths?.length) : []
    const files = places.flatMap(({ lookup }) => lookup.paths ?? []).flatMap(path => now.filesIn(path).filter(isCode))
    // A symbol goes with its file, and a dead file is a finding of its own.
    if (files.length === 0 || files.length > MAX_FILES_PER_LINE || places.some(({ lookup }) => lookup.state === 'absent')) continue
    for (const finding of symbols) {
      await pause(now.signal)
      const name = finding.claim.terms?.at(-1)
      if (name === undefined || files.includes(holders?.get(name) ?? '')) continue
      const lookUp = (project: Project) => lookUpIn(project, files, name)
      const lookup = await lookUp(now)
      if (lookup.state === 'found') continue
      finding.claim = { ...finding.claim, terms: [name], lookUp }
      finding.lookup = lookup
      finding.facts.state = lookup.state
    }
  }
}

async function lookUpIn(project: Project, files: string[], name: string): Promise<Lookup> {
  const namesIn = createSearch([name])
  const texts = await Promise.all(files.map(file => project.read(file)))
  const holder = files.find((_, index) => namesIn(Buffer.from(texts[index] ?? '')).length > 0)
  const detail = `not in ${files.length === 1 ? files[0] : 'the files on this line'}`
  return holder === undefined ? { state: 'elsewhere', detail, paths: files } : found('', [holder])
}
