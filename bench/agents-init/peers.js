// The two other linters, installed on first use into the ignored cache.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../test/host/dsh.js'
import { timeProcess } from '../measure.js'

const CACHE = join(ROOT, 'node_modules', '.cache', 'peer-linters')
const env = { ...process.env, CI: '1', NO_UPDATE_NOTIFIER: '1', NO_COLOR: '1' }

const PEERS = [
  {
    name: 'ctxlint 0.14.1',
    spec: '@yawlabs/ctxlint@0.14.1',
    script: '@yawlabs/ctxlint/dist/index.js',
    args: () => ['--checks', 'paths,commands', '--format', 'json'],
    // It prints nothing when it fails, as on a dangling link.
    findings: (stdout, file) =>
      (JSON.parse(stdout || '{}').files?.find(entry => entry.path === file)?.issues ?? [])
        .filter(issue => issue.severity === 'error')
        .map(({ line, message }) => ({ line, ref: message })),
  },
  {
    name: 'claudelint 0.5.0',
    spec: 'claude-code-lint@0.5.0',
    script: 'claude-code-lint/bin/claudelint',
    args: file => ['validate-claude-md', '--path', file, '--no-collapse'],
    // Its rules on size and style are no claim that a reference is stale.
    findings: stdout =>
      [...stdout.matchAll(/^\s*(\d+)\s+(?:error|warning)\s+(.*?)\s+claude-md-(?:file-ref|npm-script|import)\S*$/gm)].map(
        ([, line, ref]) => ({ line: Number(line), ref }),
      ),
  },
]

/** Each as `{ name, run(root, file) }`, where `run` gives `{ ms, findings }`. */
export function installPeers() {
  const scriptOf = peer => join(CACHE, 'node_modules', peer.script)
  if (!PEERS.every(peer => existsSync(scriptOf(peer)))) {
    const args = ['install', '--silent', '--ignore-scripts', '--prefix', CACHE, ...PEERS.map(peer => peer.spec)]
    execFileSync('npm', args, { shell: process.platform === 'win32' })
  }
  return PEERS.map(peer => ({
    name: peer.name,
    run(root, file) {
      const { ms, stdout } = timeProcess(process.execPath, [scriptOf(peer), ...peer.args(file)], { cwd: root, env })
      return { ms, findings: peer.findings(stdout, file) }
    },
  }))
}
