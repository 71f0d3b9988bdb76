import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { it } from 'node:test'
import { parseMarkdown } from '../../src/core/markdown.ts'
import { checkDocuments, openProject } from '../../src/doccheck/index.ts'
import { makeFolder, writeFiles } from '../host/folders.js'

/** Empty files, from a list of their paths. */
export function empty(paths) {
  return Object.fromEntries(
    paths
      .trim()
      .split(/\s+/)
      .map(path => [path, '']),
  )
}

/** Checks one document, and throws if it is refused. */
export async function checkText(project, text, { file = 'AGENTS.md', ...options } = {}) {
  const [{ mentions, refusal }] = (await checkDocuments(project, [{ file, document: parseMarkdown(text) }], options)).documents
  if (refusal) throw new Error(refusal)
  return mentions
}

/** Makes a project of `files`, and gives a function that checks a document against it. */
export function checkerFor(files) {
  const project = openProject(makeFolder(files))
  return async (markdown, options) => checkText(await project, markdown, options)
}

/** A repository with one commit for each set of changes. `null` deletes a file. */
export function repository(...commits) {
  const root = makeFolder()
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@localhost', '-c', 'commit.gpgSign=false']
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: root, encoding: 'utf8' }).trim()
  git('init', '-q')
  const ids = commits.map(changes => {
    for (const [file, text] of Object.entries(changes)) {
      if (text === null) rmSync(join(root, file), { recursive: true })
      else writeFiles(root, { [file]: text })
    }
    git('add', '-A')
    git('commit', '-qm', 'Change')
    return git('rev-parse', 'HEAD').slice(0, 8)
  })
  return { root, git, ids }
}

/** Checks a document as it is on disk. */
export async function checkFile(root, file = 'AGENTS.md') {
  const project = await openProject(root)
  return checkText(project, await project.read(file), { file })
}

export function missing(checked) {
  return checked.filter(mention => mention.status === 'missing').map(mention => mention.ref)
}

export function verdicts(checked) {
  return checked.map(({ status, ref }) => `${status} ${ref}`)
}

/**
 * One test for each `[markdown, statuses, note]`. `statuses` has the status of every mention in order, with `ok*3` for three alike,
 * and `note` matches the note of the first mention with the worst status.
 */
export function itJudges(check, cases) {
  for (const [markdown, statuses, note] of cases) {
    it(`${statuses || 'nothing'}: ${markdown.replaceAll('\n', '⏎')}`, async () => {
      const checked = await check(markdown)
      const expected = [...statuses.matchAll(/(\w+)(?:\*(\d+))?/g)].flatMap(([, status, times = 1]) => Array(Number(times)).fill(status))
      assert.deepEqual(
        checked.map(mention => mention.status),
        expected,
        JSON.stringify(checked),
      )
      const [worst] = ['missing', 'warn', 'unverifiable', 'ok'].flatMap(one => checked.filter(mention => mention.status === one))
      if (note) assert.match(worst.note, note)
    })
  }
}

export const fence = (text, language = '') => `\`\`\`${language}\n${text}\n\`\`\``
