// Finds or installs what the tests, the tour and the benchmarks need. Plain JavaScript, since it starts on Node 20.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'

export const ROOT = dirname(import.meta.dirname)
const TOOLS = join(ROOT, '.tools')
const WINDOWS = process.platform === 'win32'
const PNPM_VERSION = '10.34.11'

const PROGRAMS = {
  node: {
    label: 'Node 22.19 or later',
    conda: 'nodejs=24',
    works: () => isAtLeast(versionOf('node', '--version'), [22, 19]),
    darwin: 'brew install node',
    win32: 'winget install OpenJS.NodeJS.LTS',
    linux: 'nvm install 24',
  },
  ffmpeg: {
    label: 'ffmpeg 5.1 or later, with ffprobe,',
    conda: 'ffmpeg',
    debian: 'ffmpeg',
    works: () => ['ffmpeg', 'ffprobe'].every(program => isAtLeast(versionOf(program, '-version'), [5, 1])),
    darwin: 'brew install ffmpeg',
    win32: 'winget install Gyan.FFmpeg',
    linux: 'sudo apt-get install ffmpeg',
  },
  'espeak-ng': {
    label: 'espeak-ng',
    debian: 'espeak-ng',
    works: () => spawnSync('espeak-ng', ['--version']).status === 0,
    darwin: 'brew install espeak-ng',
    win32: 'winget install eSpeak-NG.eSpeak-NG',
    linux: 'sudo apt-get install espeak-ng',
  },
  'whisper-server': {
    label: "whisper.cpp's whisper-server",
    conda: 'whisper.cpp',
    works: () => spawnSync('whisper-server', ['--help']).error === undefined,
    darwin: 'brew install whisper-cpp',
    linux: 'micromamba install -c conda-forge whisper.cpp',
  },
  tesseract: {
    label: 'tesseract',
    conda: 'tesseract',
    debian: 'tesseract-ocr',
    works: () => versionOf('tesseract', '--version') !== undefined,
    darwin: 'brew install tesseract',
    win32: 'winget install UB-Mannheim.TesseractOCR',
    linux: 'sudo apt-get install tesseract-ocr',
  },
  browser: {
    label: 'Chromium, Chrome or Edge',
    debian: 'chromium',
    works: () => findBrowser() !== undefined,
    darwin: 'brew install --cask google-chrome',
    win32: 'winget install Google.Chrome',
    linux: 'sudo apt-get install chromium',
  },
}

/** Runs a program to its end, and exits with it if it fails. */
export function run(command, args, cwd = ROOT) {
  // On Windows, npm and what it installs are batch files, which only a shell can start.
  const shell = WINDOWS && command !== 'node'
  const { status, error } = spawnSync(command, shell ? args.map(arg => `"${arg}"`) : args, { cwd, stdio: 'inherit', shell })
  if (error) console.error(`Could not run ${command}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/** Puts a working `name` on PATH: the one already there, our own copy, or a new one from conda-forge or Debian. */
export function needProgram(name) {
  const program = PROGRAMS[name]
  if (program.works()) return
  const prefix = join(TOOLS, name)
  addToPath(...(WINDOWS ? [prefix, join(prefix, 'Library', 'bin')] : [join(prefix, 'bin')]))
  if (program.works()) return
  if (program.conda && versionOf('micromamba', '--version')) {
    console.error(`Installing ${program.conda} from conda-forge into .tools/${name}`)
    spawnSync('micromamba', ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', program.conda], {
      stdio: 'inherit',
    })
    if (program.works()) return
  }
  if (program.debian && process.getuid?.() === 0 && versionOf('apt-get', '--version')) {
    console.error(`Installing Debian's ${program.debian}`)
    process.env.DEBIAN_FRONTEND = 'noninteractive'
    run('apt-get', ['update', '-qq'])
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', program.debian])
    if (program.works()) return
  }
  console.error(`${program.label} was not found. Install it, then run this again:\n\n  ${program[process.platform] ?? program.linux}\n`)
  process.exit(1)
}

export function needPackages() {
  addToPath(join(ROOT, 'node_modules', '.bin'))
  installOnce(ROOT, 'package-lock.json', () => run('npm', ['ci', '--no-audit', '--no-fund']))
}

/** The pinned DSH of test/host, and the pnpm that it installs plugins with. */
export function needHost() {
  const hasPnpm = () => isAtLeast(versionOf('pnpm', '--version'), [10, 16])
  const prefix = join(TOOLS, 'pnpm')
  if (!hasPnpm()) addToPath(join(prefix, 'node_modules', '.bin'))
  if (!hasPnpm()) run('npm', ['install', '--no-audit', '--no-fund', '--prefix', prefix, `pnpm@${PNPM_VERSION}`])
  const host = join(ROOT, 'test', 'host')
  installOnce(host, 'pnpm-lock.yaml', () => run('pnpm', ['install', '--frozen-lockfile', '--ignore-scripts'], host))
}

/** Chromium, Chrome or Edge. `CHROME_PATH` names one that is installed somewhere unusual. */
export function findBrowser() {
  const { CHROME_PATH, PATH = '', ProgramFiles = '', 'ProgramFiles(x86)': programFiles86 = '' } = process.env
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge']
  return [
    CHROME_PATH,
    ...PATH.split(delimiter).flatMap(folder => names.map(name => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    join(ProgramFiles, 'Google', 'Chrome', 'Application', 'chrome.exe'),
    join(programFiles86, 'Microsoft', 'Edge', 'Application', 'msedge.exe'),
  ].find(file => file && existsSync(file))
}

function installOnce(folder, lockfile, install) {
  const stamp = join(folder, 'node_modules', '.installed-lockfile')
  const hash = createHash('sha256')
    .update(readFileSync(join(folder, lockfile)))
    .digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return
  install()
  writeFileSync(stamp, hash)
}

function addToPath(...folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter)
}

/** Major and minor; none for a program that does not run. A build from git prints no version and counts as new. */
function versionOf(command, flag) {
  const { status, stdout } = spawnSync(command, [flag], { encoding: 'utf8', shell: WINDOWS })
  if (status !== 0) return undefined
  const match = /^(?:\w+ )?(?:version )?[nv]?(\d+)\.(\d+)/.exec(stdout)
  return match ? [Number(match[1]), Number(match[2])] : [Infinity, 0]
}

function isAtLeast(version, [major, minor]) {
  return version !== undefined && (version[0] > major || (version[0] === major && version[1] >= minor))
}
