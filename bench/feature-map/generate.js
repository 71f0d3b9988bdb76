// Seeded maps of any size, in the standard shape, with the source files that they name.
import { commitAll } from '../../test/feature-map/maps.js'
import { makeFolder } from '../../test/host/folders.js'
import { seededRandom } from '../../test/host/random.js'

const SYLLABLES = 'ba con de fi gra hol in jo ker lum mo nex or pra qui ros sta tor ul ven wes zan'.split(' ')
const VOCABULARY_SIZE = 8000

/** Pages of about 5 KB, whose words follow Zipf's law as prose does. */
export function generateMap(pageCount, seed = 1) {
  const random = seededRandom(seed)
  const pick = list => list[Math.floor(random() * list.length)]
  const vocabulary = Array.from({ length: VOCABULARY_SIZE }, (_, rank) =>
    Array.from({ length: rank < 100 ? 1 + (rank % 2) : 3 }, () => pick(SYLLABLES)).join(''),
  )
  const word = () => vocabulary[Math.floor(VOCABULARY_SIZE ** random()) - 1]
  const words = length => Array.from({ length }, word).join(' ')
  const prose = sentences => Array.from({ length: sentences }, () => `${words(6)} \`${word()}\` ${words(6)}.`).join('\n')

  const files = {}
  const rows = []
  for (let number = 0; number < pageCount; number++) {
    const [name, trigger] = [`${pick(vocabulary)}-${number}`, words(7)]
    const path = `area-${number % 20}/${name}.md`
    const sources = [`src/area-${number % 20}/${name}.ts`, `test/${name}.test.ts`]
    for (const source of sources) files[source] = ''
    files[`docs/features/${path}`] = [
      `# ${name} — ${words(4)}`,
      `Status: shipped (v1.0) · Read when: ${trigger}`,
      `## What it does\n\n${prose(5)}`,
      `## Map\n\n| File | Job |\n| --- | --- |\n| \`${sources[0]}\` | ${words(12)} |`,
      `## How & why\n\n${Array.from({ length: 3 }, () => `### ${words(2)}\n\n${prose(6)}\n\n${prose(6)}`).join('\n\n')}`,
      `## Config keys / UI\n\n${Array.from({ length: 4 }, () => `- \`${word()}\`: ${words(9)}`).join('\n')}`,
      `## Tests that pin it\n\n- \`${sources[1]}\`: ${words(10)}`,
      '## Related\n\n- [Index](../README.md)\n',
    ].join('\n\n')
    rows.push({ name, path, trigger, source: sources[0] })
  }
  const table = rows.map(({ name, path, trigger }) => `| ${name} | [${path}](${path}) | ${trigger} |\n`).join('')
  files['docs/features/README.md'] = `# Features\n\n| Feature | Doc | Read when |\n| --- | --- | --- |\n${table}`
  const root = makeFolder(files)
  commitAll(root)
  return { root, rows, topic: () => words(3) }
}
