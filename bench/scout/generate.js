import { readConcepts } from '../../src/scout/job/lexicon/compile.ts'
import { seededRandom } from '../../test/host/random.js'
import { entry, indexOf, version } from '../../test/scout/fixtures.js'

/** A bilingual index whose entries are as long as real ones. Their text is real clauses recombined, or else phrases of the lexicon. */
export async function generateIndex(size, realPlugins) {
  const random = seededRandom(1)
  const pick = items => items[Math.floor(random() * items.length)]
  const { en, zh } = realPlugins ? realClauses(realPlugins) : await madeUpClauses(pick)
  const sentence = (clauses, comma, length) => {
    let text = pick(clauses)
    while (text.length < length) text += comma + pick(clauses)
    return text
  }
  const plugins = Array.from({ length: size }, (_, number) => {
    const name = `dsh-${/[a-z]{4,}/.exec(pick(en))?.[0] ?? 'kit'}-${number.toString(36)}`
    const url = `https://git.example/owner${number}/${name}`
    const source = { type: 'git', url, commit: number.toString(16).padStart(40, '0') }
    const description = { en: sentence(en, ', ', 170), zh: sentence(zh, '，', 95) }
    return entry(name, description, {
      title: `owner${number}/${name}`,
      homepage: url,
      repository: { url },
      versions: [version('1.0.0', { source })],
    })
  })
  return indexOf(plugins)
}

function realClauses(plugins) {
  const clauses = language => plugins.flatMap(({ description }) => description[language]?.split(/[,，;；]\s*/) ?? [])
  return { en: clauses('en'), zh: clauses('zh') }
}

async function madeUpClauses(pick) {
  const names = (await readConcepts()).flatMap(concept => concept.names)
  const { true: zh, false: en } = Object.groupBy(names, name => /\p{sc=Han}/u.test(name))
  return { en: en.map(name => `${name} with ${pick(en)}`), zh: zh.map(name => `${name}与${pick(zh)}`) }
}
