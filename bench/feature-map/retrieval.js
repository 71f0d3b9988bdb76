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
    return [{ ...map, root }]
  })
}

/** Whether `text` holds the whole of the labelled section, and the bytes of the pages that it quotes. */
export function judge(root, [, path, heading], { text, pages = [] }) {
  const source = name => readFileSync(join(root, name), 'utf8')
  const page = parsePage(path, source(`docs/features/${path}`))
  const leaf = leavesOf(page).find(({ section, part }) => (part.start === section.start ? section : part).title === heading)
  const words = value => value.replaceAll(/[\s-]+/g, '')
  const wanted = leaf ? textOf(page, leaf.part) : sliceAtHeading(page.source, heading)
  return {
    right: words(text).includes(words(wanted)),
    replyBytes: Buffer.byteLength(text),
    pageBytes: Buffer.byteLength(pages.map(source).join('')),
  }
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
          name,
          text,
          score: terms.reduce((sum, term) => sum + Math.min(5, `${name} ${text}`.toLowerCase().split(term).length - 1), 0),
        })),
    )
  const best = sections
    .filter(section => section.score > 0)
    .sort((a, b) => b.score - a.score || a.text.length - b.text.length)
    .slice(0, 3)
  return { text: best.map(section => section.text).join(''), pages: [...new Set(best.map(section => section.name))] }
}
