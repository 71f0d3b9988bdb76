import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { parseInput } from '../../src/core/child/input.ts'
import { linesNotIn } from '../../src/core/child/lines.ts'
import { writesOf } from '../../src/core/child/writes.ts'
import { fuzz } from '../host/fuzz.js'

describe("a child command's input", () => {
  const INPUTS = {
    help: ['--help', ' -h ', 'HELP', '?', '-?', '—help', '--help me', '帮助'],
    check: ['--check', 'check', 'Check', '-check', '–check', '－－check', '检查'],
    'unknown-option': ['--chek', 'chekc', 'hlep', '--dry-run', '-v', '--check now', 'check web/AGENTS.md', 'check --verbose', '--'],
    run: [
      '',
      'audit',
      'check the commands and fix them',
      'help newcomers with the tests',
      '- trim it\n- keep the rules',
      'update',
      'clean',
    ],
  }
  for (const [kind, inputs] of Object.entries(INPUTS)) {
    it(`is read as ${kind}`, () => {
      for (const input of inputs) assert.equal(parseInput(input).kind, kind, input)
    })
  }
})

describe('linesNotIn', () => {
  it('counts each repeat, and ignores order, indentation and line ends', () => {
    assert.deepEqual(linesNotIn('a\r\n\r\nb\r\na\r\nc\r\n', '  c\na\nnew\nb'), [{ line: 4, text: 'a' }])
  })
})

describe('writesOf', () => {
  const TEXT = 'one\r\ntwo\r\nthree\r\n'
  const patch = (...lines) => ({ input: ['*** Begin Patch', ...lines, '*** End Patch'].join('\r\n') })
  const lossesOf = (tool, args) =>
    writesOf(tool, args).map(({ file, apply }) => [file, ...linesNotIn(TEXT, apply(TEXT)).map(({ text }) => text)])

  it('names every file of a patch, whatever its lines say, with the lines that each would lose', () => {
    const input = patch('*** Update File: a', '-two', '+*** Delete File: x', '*** Add File: b', '+one', '*** Delete File: c')
    assert.deepEqual(lossesOf('apply_patch', input), [
      ['a', 'two'],
      ['b', 'two', 'three'],
      ['c', 'one', 'two', 'three'],
    ])
  })

  it('counts a move as replacing both files', () => {
    const everything = ['one', 'two', 'three']
    assert.deepEqual(lossesOf('apply_patch', patch('*** Update File: a', '*** Move to: b')), [
      ['a', ...everything],
      ['b', ...everything],
    ])
  })

  it("follows the editor's commands", () => {
    const editor = args => lossesOf('str_replace_editor', { path: 'a', ...args })
    assert.deepEqual(editor({ command: 'view' }), [])
    assert.deepEqual(editor({ command: 'insert', new_str: 'x' }), [['a']])
    assert.deepEqual(editor({ command: 'str_replace', old_str: 'one\ntw', new_str: 'one\n' }), [['a', 'two']])
  })

  it('foresees every line that an edit loses', async () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '$&'), maxLength: 12 })
    const property = fc.property(text, text, text, text, (head, old, tail, replacement) => {
      const before = `${head}<${old}>${tail}`
      const [{ apply }] = writesOf('edit', { file_path: 'a', old_string: `<${old}>`, new_string: replacement })
      assert.equal(apply(before), head + replacement + tail)
    })
    await fc.assert(property, { seed: 7 })
  })

  it('stays linear on any patch', () =>
    fuzz(
      new URL('../../src/core/child/writes.ts', import.meta.url),
      (module, input) => module.writesOf('apply_patch', { input }).map(write => write.apply('one\ntwo')),
      { samples: [patch('*** Update File: a', '-two', '+2').input], tokens: ['*** Add File: a\n', '+', ' ', '*'] },
    ))
})
