import assert from 'node:assert/strict'
import { it } from 'node:test'
import { parseMarkdown } from '../../src/core/markdown.ts'
import { checkMentions, openProject } from '../../src/doccheck/index.ts'
import { makeFolder } from '../host/folders.js'

/** Empty files, from a list of their paths. */
export function empty(paths) {
  return Object.fromEntries(
    paths
      .trim()
      .split(/\s+/)
      .map(path => [path, '']),
  )
}

/** Makes a project of `files`, and gives a function that checks a document against it. */
export function checkerFor(files) {
  const project = openProject(makeFolder(files))
  return async (markdown, options) => checkMentions(await project, parseMarkdown(markdown), { file: 'AGENTS.md', ...options })
}

export function missing(checked) {
  return checked.filter(mention => mention.status === 'missing').map(mention => mention.ref)
}

/** One test for each `[markdown, status, note]`, where `status` is the worst that the text gets, or `nothing` if it names nothing. */
export function itJudges(check, cases) {
  for (const [markdown, status, note] of cases) {
    it(`${status}: ${markdown.replaceAll('\n', '⏎')}`, async () => {
      const checked = await check(markdown)
      const [worst] = ['missing', 'warn', 'unverifiable', 'ok'].flatMap(one => checked.filter(mention => mention.status === one))
      assert.equal(worst?.status ?? 'nothing', status, JSON.stringify(checked))
      if (note) assert.match(worst.note, note)
    })
  }
}

export const fence = (text, language = '') => `\`\`\`${language}\n${text}\n\`\`\``
