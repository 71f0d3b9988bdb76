// The pinned DSH as a command, and homes that have this bundle installed the way a user installs it.
import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, globSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { copyTree, makeFolder } from './folders.js'

export const ROOT = resolve(import.meta.dirname, '..', '..')
export const DSH = join(import.meta.dirname, 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js')
const CACHE = join(ROOT, 'node_modules', '.cache', 'dsh-fieldkit')
const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
const SHIPPED = ['package.json', ...MANIFEST.files].filter(entry => existsSync(join(ROOT, entry)))
const TARBALL = `${MANIFEST.name}-${MANIFEST.version}.tgz`
const PERSONAL = /^(DSH_|DEEPSEEK_|TAVILY_|FIELDKIT_|HF_ENDPOINT$|NODE_TEST_CONTEXT$)/

const execute = promisify(execFile)

/** Nothing can listen on port 0, so a request there fails at once. */
const NOWHERE = 'http://127.0.0.1:0'

/** The `env` for a host that uses real weights: the caller's model hub, and a folder that outlives the run. Only for test/models and benchmarks. */
export const REAL_MODELS = {
  // Named, so that a model which the hub refuses is not then asked of a mirror.
  HF_ENDPOINT: process.env.HF_ENDPOINT ?? 'https://huggingface.co',
  FIELDKIT_MODELS: process.env.FIELDKIT_MODELS ?? join(ROOT, '.tools', 'models'),
}

/**
 * The caller's environment without its own DSH settings and keys. The plugin index and the model hub are out of reach unless `extra` says otherwise.
 * @param {string} home
 * @param {NodeJS.ProcessEnv} extra
 */
export function hostEnvironment(home, extra = {}) {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !PERSONAL.test(name)))
  const offline = { FIELDKIT_CATALOG: `${NOWHERE}/index.json`, HF_ENDPOINT: NOWHERE }
  return { ...inherited, ...offline, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1', npm_config_prefer_offline: 'true', ...extra }
}

/**
 * @param {string} home
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, cwd?: string }} options
 */
export function dsh(home, args, { env, cwd } = {}) {
  if (!existsSync(DSH)) throw new Error('The test host is not installed. Run the tests with `npm test`.')
  return execute(process.execPath, [DSH, ...args], { env: hostEnvironment(home, env), cwd })
}

/** The bundle as `npm pack` makes it. It is packed again only when a shipped file has changed. */
export async function packedBundle() {
  return join(await cached(bundleKey(), pack), TARBALL)
}

/** A new `DSH_HOME` whose profile has the packed bundle: a copy of one that `dsh plugin add` made. For a test that runs `dsh plugin`. */
export async function installedHome(profile = 'headless') {
  return copyHome(await installBeside(await packedBundle(), profile))
}

/**
 * The same files as `installedHome` gives, without seconds of packing and installing after each edit: the shipped files are laid over
 * an install that is repeated only when the dependencies change. pnpm would put the older bundle back, so do not run `dsh plugin` there.
 */
export async function overlaidHome(profile = 'headless') {
  const tarball = join(await cached(dependenciesKey(), pack), TARBALL)
  const home = copyHome(await installBeside(tarball, profile))
  const installed = join(home, 'profiles', profile, 'node_modules', MANIFEST.name)
  for (const entry of SHIPPED) {
    rmSync(join(installed, entry), { recursive: true, force: true })
    cpSync(join(ROOT, entry), join(installed, entry), { recursive: true })
  }
  return home
}

export function dropOldBundles() {
  const current = [bundleKey(), dependenciesKey()]
  for (const entry of existsSync(CACHE) ? readdirSync(CACHE) : []) {
    if (!current.includes(entry)) rmSync(join(CACHE, entry), { recursive: true })
  }
}

function bundleKey() {
  const entries = globSync([...SHIPPED, ...SHIPPED.map(entry => `${entry}/**`)], { cwd: ROOT }).sort()
  const files = entries.filter(file => statSync(join(ROOT, file)).isFile())
  return `bundle-${hashOf(files.flatMap(file => [file, readFileSync(join(ROOT, file))]))}`
}

function dependenciesKey() {
  const { dependencies, optionalDependencies, peerDependencies, bin } = MANIFEST
  return `dependencies-${hashOf([JSON.stringify([dependencies, optionalDependencies, peerDependencies, bin])])}`
}

/** @param {(string | Buffer)[]} parts */
function hashOf(parts) {
  const hash = createHash('sha256')
  for (const part of parts) hash.update(part)
  return hash.digest('hex').slice(0, 16)
}

/** @param {string} destination */
function pack(destination) {
  return execute('npm', ['pack', '--pack-destination', destination], { cwd: ROOT, shell: process.platform === 'win32' })
}

/**
 * @param {string} tarball
 * @param {string} profile
 */
function installBeside(tarball, profile) {
  return cached(join(tarball, '..', profile), home => dsh(home, ['plugin', '--profile', profile, 'add', tarball]))
}

/** @param {string} template */
function copyHome(template) {
  const home = makeFolder()
  copyTree(template, home)
  return home
}

/**
 * Test files run side by side, so a folder appears under its name only when it is complete.
 * @param {string} name
 * @param {(folder: string) => Promise<unknown>} fill
 */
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
