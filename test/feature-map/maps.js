// Small maps for the tests, and the tools as plain functions over a folder.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as jobs from '../../src/feature-map/job/index.ts'
import { DEFAULT_LIMITS } from '../../src/feature-map/shared/limits.ts'
import { locate } from '../../src/feature-map/shared/locate.ts'
import { applyPlan } from '../../src/feature-map/shared/plan.ts'
import { makeFolder } from '../host/folders.js'

export const AUTH = `# Auth — signing in and staying in

Status: shipped (v1.2) · Read when: changing login, logout or cookies

## What it does

Lets a person sign in with a password.

## Map

- \`src/auth/session.ts\`: \`createSession\`, \`refreshToken\`
- \`src/auth/password.ts\`: hashing

## How & why

Two things are easy to get wrong.

### Token rotation

A refresh token is good for one use, so a replay revokes the whole family.

### Lockout

Five wrong guesses lock the account for a minute.

## Config keys / UI

\`auth.ttlMinutes\`, 30 by default.

## Tests that pin it

- \`test/auth.test.ts\`

## Related

- [Billing](billing.md)
`

export const BILLING = `# Billing — invoices and refunds

Status: shipped (v1.0) · Read when: charging a card

## What it does

Sends an invoice each month.

## Map

- \`src/billing/invoice.ts\`: \`buildInvoice\`

## How & why

Amounts are whole cents, because rounding a float once overcharged a customer.

## Config keys / UI

\`billing.currency\`

## Tests that pin it

- \`test/billing.test.ts\`

## Related

- [Auth](auth.md)
`

export const INDEX = `# Features

| Feature | Doc | Read when |
| --- | --- | --- |
| Auth | [auth.md](auth.md) | changing login |
| Billing | [billing.md](billing.md) | dunning emails |
`

const SOURCES = [
  'src/auth/session.ts',
  'src/auth/password.ts',
  'src/billing/invoice.ts',
  'src/other.ts',
  'test/auth.test.ts',
  'test/billing.test.ts',
]

const SYMBOLS = {
  'src/auth/session.ts': 'createSession refreshToken',
  'src/billing/invoice.ts': 'buildInvoice',
  'src/other.ts': 'ttlMinutes currency',
}

/** A project with the two pages above and their sources. `pages` adds to the map or replaces; `null` removes. */
export function project(pages = {}, files = {}, parent) {
  const map = Object.entries({ 'README.md': INDEX, 'auth.md': AUTH, 'billing.md': BILLING, ...pages }).filter(([, text]) => text !== null)
  const sources = SOURCES.map(name => [name, `export const marker = 1\nexport const about = "${name}: ${SYMBOLS[name] ?? ''}"\n`])
  return makeFolder(
    { '.git/keep': '', ...Object.fromEntries([...sources, ...map.map(([name, text]) => [`docs/features/${name}`, text])]), ...files },
    parent,
  )
}

/** A project whose map is `pages` alone. */
export function only(pages) {
  return project({ 'README.md': '# Features\n', 'auth.md': null, 'billing.md': null, ...pages })
}

export const pageText = (root, name) => readFileSync(join(root, 'docs/features', name), 'utf8')

export function git(cwd, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', '-c', 'gc.auto=0']
  return execFileSync('git', [...identity, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' })
}

export function commitAll(cwd) {
  git(cwd, 'init', '-q')
  git(cwd, 'add', '-A')
  git(cwd, 'commit', '-qm', 'Save')
  return git(cwd, 'rev-parse', 'HEAD').trim()
}

/** `project`, committed to a real repository. */
export function repository(pages, files) {
  const root = project(pages, files)
  rmSync(join(root, '.git'), { recursive: true })
  return { root, first: commitAll(root) }
}

const reader =
  job =>
  async (cwd, args = {}, limits = {}) =>
    job({ location: await locate(cwd), args, cwd, limits: { ...DEFAULT_LIMITS, ...limits } }, { signal: new AbortController().signal })

const writer = job => async (cwd, args, limits) => {
  const plan = await reader(job)(cwd, args, limits)
  return applyPlan(plan, limits?.maxBytes ?? DEFAULT_LIMITS.maxBytes, async ({ path, content }) => {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
  })
}

export const read = reader(jobs.read)
export const check = reader(jobs.check)
export const init = writer(jobs.init)
export const adopt = writer(jobs.adopt)
export const regen = writer(jobs.regen)

/** The arguments of the call on a reply's last line. */
export function nextArgs(text) {
  return JSON.parse(/^next: \w+ (\{.*?\})(?: |$)/.exec(text.split('\n').at(-1))[1])
}
