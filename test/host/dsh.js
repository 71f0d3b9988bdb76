// The pinned DSH as a command, and homes that have this bundle installed the way a user installs it.
import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, globSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { makeFolder } from './folders.js'

export const ROOT = resolve(import.meta.dirname, '..', '..')
export const DSH = join(import.meta.dirname, 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js')
const CACHE = join(ROOT, 'node_modules', '.cache', 'dsh-fieldkit')
const PERSONAL = /^(DSH_|DEEPSEEK_|TAVILY_|FIELDKIT_|HF_ENDPOINT$|NODE_TEST_CONTEXT$)/

const execute = promisify(execFile)

/** Nothing can listen on port 0, so a request there fails at once. */
const NOWHERE = 'http://127.0.0.1:0'

/** The caller's environment without its own DSH settings and keys. The plugin index and the model hub are out of reach unless `extra` says otherwise. */
export function hostEnvironment(home, extra = {}) {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !PERSONAL.test(name)))
  const offline = { FIELDKIT_CATALOG: `${NOWHERE}/index.json`, HF_ENDPOINT: NOWHERE }
  return { ...inherited, ...offline, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1', npm_config_prefer_offline: 'true', ...extra }
}

export function dsh(home, args, { env, cwd } = {}) {
  if (!existsSync(DSH)) throw new Error('The test host is not installed. Run the tests with `npm test`.')
  return execute(process.execPath, [DSH, ...args], { env: hostEnvironment(home, env), cwd })
}

/** The bundle as `npm pack` makes it. It is packed again only when a shipped file has changed. */
export async function packedBundle() {
  const { files, name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  const hash = createHash('sha256')
  for (const file of globSync(['package.json', ...files, ...files.map(entry => `${entry}/**`)], { cwd: ROOT }).sort()) {
    if (statSync(join(ROOT, file)).isFile()) hash.update(file).update(readFileSync(join(ROOT, file)))
  }
  const folder = await cached(hash.digest('hex').slice(0, 16), destination =>
    execute('npm', ['pack', '--pack-destination', destination], { cwd: ROOT, shell: process.platform === 'win32' }),
  )
  return join(folder, `${name}-${version}.tgz`)
}

/** A new `DSH_HOME` whose profile has the packed bundle: a copy of one that `dsh plugin add` made. */
export async function installedHome(profile = 'headless') {
  const tarball = await packedBundle()
  const template = await cached(join(tarball, '..', profile), home => dsh(home, ['plugin', '--profile', profile, 'add', tarball]))
  const home = makeFolder()
  cpSync(template, home, { recursive: true, verbatimSymlinks: true })
  return home
}

export async function dropOldBundles() {
  const current = await packedBundle()
  for (const entry of readdirSync(CACHE)) if (!current.startsWith(join(CACHE, entry))) rmSync(join(CACHE, entry), { recursive: true })
}

/** Test files run side by side, so a folder appears under its name only when it is complete. */
async function cached(name, fill) {
  const folder = resolve(CACHE, name)
  if (existsSync(folder)) return folder
  mkdirSync(CACHE, { recursive: true })
  const draft = mkdtempSync(join(CACHE, 'draft-'))
  try {
    await fill(draft)
    renameSync(draft, folder)
  } catch (error) {
    rmSync(draft, { recursive: true, force: true })
    if (!existsSync(folder)) throw error
  }
  return folder
}
