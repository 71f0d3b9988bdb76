// Breaks valid references at random. They are found here by plain matching, so that the checker has no say in what it is tested on.
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const NEW_WORDS = ['ledger', 'harbor', 'quota', 'beacon', 'mosaic', 'tundra']
const SHARE = 0.2

/** Each as `{ index, name, kind }`, where `name` is the word at `index` that makes the reference valid. */
export function findValidReferences(root, text) {
  const files = execFileSync('git', ['ls-files', '-z'], { cwd: root, encoding: 'utf8', maxBuffer: 2 ** 28 }).split('\0')
  const tails = new Set(
    files.flatMap(file =>
      file.split('/').flatMap((_, start, parts) => parts.slice(start).map((_, count) => parts.slice(start, start + count + 1).join('/'))),
    ),
  )
  const read = file => (existsSync(join(root, file)) ? readFileSync(join(root, file), 'utf8') : '')
  const isDefined = {
    make: name => read('Makefile').includes(`\n${name}:`),
    just: name => new RegExp(`^${name}[ :]`, 'm').test(read('justfile')),
    script: name => Object.hasOwn(JSON.parse(read('package.json') || '{}').scripts ?? {}, name),
  }
  const paths = [...text.matchAll(/(?<=`|\]\(|── )(?:\.\/)?((?:[\w.-]+\/)*)([\w-]+)(\.[\w.]+|\/|)(?=[`)]| {2}|$)/gm)]
    .filter(([, folder, stem, ending]) => (folder || ending) && tails.has((folder + stem + ending).replace(/\/$/, '')))
    .map(({ 0: whole, 1: folder, 2: name, 3: ending, index }) => ({
      index: index + whole.length - ending.length - name.length,
      name,
      kind: folder ? 'paths' : 'bare names',
    }))
  const commands = [...text.matchAll(/(?<=`|^ *|&& )(make|just|npm run|(?:pnpm|yarn|bun)(?: run)?) ([\w:-]+)/gm)]
    .filter(([, program, name]) => (isDefined[program] ?? isDefined.script)(name))
    .map(({ 1: program, 2: name, index }) => ({ index: index + program.length + 1, name, kind: 'commands' }))
  return [...paths, ...commands].sort((a, b) => a.index - b.index)
}

/** Renames about a fifth of `references`, half by a suffix and half outright. */
export function breakSome(text, references, random) {
  const broken = []
  let result = text
  for (const { index, name, kind } of references.filter(() => random() < SHARE).reverse()) {
    const word = NEW_WORDS[Math.floor(random() * NEW_WORDS.length)]
    const ref = random() < 0.5 ? word : `${name}${name.includes('_') ? '_' : '-'}${word}`
    result = result.slice(0, index) + ref + result.slice(index + name.length)
    broken.push({ line: text.slice(0, index).split('\n').length, ref, kind })
  }
  return { text: result, broken }
}
