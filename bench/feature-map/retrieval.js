// How well topic replies answer questions about real maps, and at what size.
import { cpSync, existsSync, globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { leavesOf, parsePage, textOf } from '../../src/feature-map/job/map/page.ts'
import { makeFolder, writeFiles } from '../../test/host/folders.js'

const { maps } = JSON.parse(readFileSync(join(import.meta.dirname, 'questions.json'), 'utf8'))

/** A project for each map that `checkouts` holds. A map with no index of its own gets an empty one. */
export function realMaps(checkouts) {
  return maps.flatMap(map => {
    const source = join(checkouts, map.repository.replace('/', '+'), map.folder)
    if (!existsSync(source)) return []
    const root = makeFolder({ '.git/keep': '' })
    cpSync(source, join(root, 'docs/features'), { recursive: true })
    if (!existsSync(join(source, 'README.md'))) writeFiles(root, { 'docs/features/README.md': '# Features\n' })
    const ofSections = (map.sections ?? []).map(([topic, page, heading]) => [topic, sectionText(root, page, heading)])
    return [{ root, set: map.set, answered: map.answered ?? ofSections, translated: map.translated ?? [], absent: map.absent ?? [] }]
  })
}

function sectionText(root, path, heading) {
  const page = parsePage(path, readFileSync(join(root, 'docs/features', path), 'utf8'))
  const leaf = leavesOf(page).find(({ section, part }) => (part.start === section.start ? section : part).title === heading)
  return leaf ? textOf(page, leaf.part) : sliceAtHeading(page.source, heading)
}

/** Whether a reply holds the answer, and its size. The maps are copied without their code, so their stale marks are left out. */
export function judge(answer, reply) {
  const text = reply.replaceAll(/ \[(?:STALE|DOUBTFUL) .*\]$/gm, '')
  const letters = value => value.replaceAll(/[\s-]+/g, '')
  return { right: letters(text).includes(letters(answer)), bytes: Buffer.byteLength(text) }
}

/** A label may name a heading below `###`. */
function sliceAtHeading(source, heading) {
  const start = source.indexOf(`# ${heading}\n`)
  if (start < 0) throw new Error(`No heading "${heading}".`)
  return source.slice(start).split(/\n#{2,} /)[0]
}

/** The baseline: the three `##` sections that hold a topic's words most often, as a search with grep would find them. */
export function countWords(root, topic) {
  const terms = topic.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? []
  const sections = globSync('docs/features/**/*.md', { cwd: root })
    .filter(name => !name.endsWith('README.md'))
    .flatMap(name =>
      readFileSync(join(root, name), 'utf8')
        .split(/^(?=## )/m)
        .map(text => ({
          text,
          score: terms.reduce((sum, term) => sum + Math.min(5, `${name} ${text}`.toLowerCase().split(term).length - 1), 0),
        })),
    )
  const best = sections
    .filter(section => section.score > 0)
    .sort((a, b) => b.score - a.score || a.text.length - b.text.length)
    .slice(0, 3)
  return best.map(section => section.text).join('')
}
