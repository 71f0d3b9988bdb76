import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { it } from 'node:test'
import { ROOT } from '../host/dsh.js'
import { makeFolder } from '../host/folders.js'

const lint = files => spawnSync(process.execPath, [join(ROOT, 'scripts/imports.js'), makeFolder(files)], { encoding: 'utf8' })

it('allows the layout that the rows have', () => {
  const { status, stderr } = lint({
    'cli.ts': "await import('./row/cli.ts')",
    'row/index.ts': "import { a } from './host/a.ts'",
    'row/host/a.ts': "import type { B } from '../job/b.ts'\nimport { c } from '../config.ts'\ntype Jobs = typeof import('../job/index.ts')",
    'row/job/b.ts': "import {\n  check,\n} from '../../doccheck/index.ts'\nimport { d } from '../shared/d.ts'",
  })
  assert.deepEqual([status, stderr], [0, ''])
})

for (const [file, line, expected] of [
  ['core/a.ts', "import type { A } from '../doccheck/index.ts'", /core imports nothing but core/],
  ['row/a.ts', "await import('../other/a.ts')", /import no row/],
  ['row/a.ts', "export { a } from '../doccheck/inner.ts'", /through its index/],
  ['row/host/a.ts', "import {\n  a,\n} from '../job/a.ts'", /only types from job/],
  ['row/job/a.ts', "import type { A } from '../host/a.ts'", /nothing from host/],
  ['row/job/x/a.ts', "import '../y/a.ts'", /each other: row\/job\/x\/a.ts -> row\/job\/y\/a.ts, row\/job\/y\/b.ts -> row\/job\/x\/b.ts/],
]) {
  it(`refuses ${JSON.stringify(line)} in ${file}`, () => {
    const { status, stderr } = lint({ [file]: line, 'row/job/y/b.ts': "import '../x/b.ts'" })
    assert.equal(status, 1)
    assert.match(stderr, expected)
  })
}
