// A small project that gives each of the five rows something real to work on.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { makeFolder } from './folders.js'

/** @param {Record<string, string>} fields */
function page({ title, trigger, does, file, how }) {
  return `# ${title}

Status: shipped (v1.0) · Read when: ${trigger}

## What it does

${does}

## Map

- \`src/${file}.js\`

## How & why

${how}

## Config keys / UI

None.

## Tests that pin it

- \`test/${file}.test.js\`

## Related

None.
`
}

/**
 * @param {string} name
 * @param {string} en
 * @param {string} zh
 */
function plugin(name, en, zh) {
  return { name, description: { en, zh }, versions: [{ version: '1.0.0', publishTimestamp: 1_780_000_000, source: { type: 'npm' } }] }
}

const FILES = {
  '.git/HEAD': 'ref: refs/heads/main\n',
  'package.json': JSON.stringify({ name: 'teashop', scripts: { test: 'node --test', lint: 'oxlint' } }),
  'AGENTS.md': '# Teashop\n\n- Test with `npm test`, and lint with `npm run lnit`.\n- Prices are whole cents; see `src/checkout.js`.\n',
  'src/checkout.js': 'export const total = items => items.reduce((sum, item) => sum + item.cents, 0)\n',
  'src/login.js': 'export const SESSION_MINUTES = 30\n',
  'test/checkout.test.js': '',
  'test/login.test.js': '',
  'docs/features/README.md': `# Feature map

| Feature | Doc | Read when |
| --- | --- | --- |
| Checkout | [checkout.md](checkout.md) | changing prices, rounding or refunds |
| Login | [login.md](login.md) | changing sessions or passwords |
`,
  'docs/features/checkout.md': page({
    title: 'Checkout — from cart to payment',
    trigger: 'changing prices, rounding or refunds',
    does: 'Adds up the cart and takes payment.',
    file: 'checkout',
    how: 'Rounding happens once, on the total, because rounding each line loses cents on refunds.',
  }),
  'docs/features/login.md': page({
    title: 'Login — sessions and passwords',
    trigger: 'changing sessions or passwords',
    does: 'Signs a customer in.',
    file: 'login',
    how: 'A session ends after 30 idle minutes.',
  }),
  'plugins.json': JSON.stringify({
    format: 1,
    title: 'Sample index',
    plugins: [
      plugin('@example/dsh-transcribe', 'Speech to text for audio recordings, with speaker labels.', '把录音转写成文字，并区分说话人。'),
      plugin('@example/dsh-sheets', 'Read and write Excel spreadsheets and CSV files.', '读写 Excel 表格和 CSV 文件。'),
      plugin('@example/dsh-ding', 'Desktop notification when the agent finishes.', '代理完成后发送桌面通知。'),
      plugin('@example/dsh-dusk', 'A dark theme for the web interface.', '网页界面的深色主题。'),
    ],
  }),
}

/**
 * Returns the project's folder. It has a feature map, an `AGENTS.md` with one wrong command, and a plugin index.
 * @param {string} [parent]
 */
export function sampleProject(parent) {
  return makeFolder(FILES, parent)
}

/**
 * The profile patch that points the scout at the sample index and Tavily at a loopback server.
 * @param {string} project
 * @param {{ url: string }} tavily
 */
export function samplePatch(project, tavily) {
  return [
    { id: 'fieldkit-scout', config: { indexes: [join(project, 'plugins.json')] } },
    { id: 'fieldkit-tavily', config: { baseURL: tavily.url } },
  ]
}

/**
 * Writes three shots of two seconds each, from ffmpeg's own generators, and returns the file.
 * @param {string} folder
 */
export function sampleVideo(folder) {
  const file = join(folder, 'sample.mp4')
  const shots = ['testsrc2=s=640x360:r=24', 'mandelbrot=s=640x360:r=24:end_pts=60:maxiter=200', 'smptehdbars=s=640x360:r=24']
  const inputs = shots.flatMap(shot => ['-f', 'lavfi', '-t', '2', '-i', shot])
  execFileSync('ffmpeg', ['-v', 'error', ...inputs, '-filter_complex', 'concat=n=3,format=yuv420p', '-c:v', 'mpeg4', '-q:v', '3', file])
  return file
}

/**
 * Makes `cwd` a real repository with one commit.
 * @param {string} cwd
 */
export function commitAll(cwd) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false']
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Start']]) execFileSync('git', args, { cwd, stdio: 'pipe' })
}
