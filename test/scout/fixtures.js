import { join } from 'node:path'
import { makeFolder } from '../host/index.js'

export function version(number = '1.0.0', extra = {}) {
  return { version: number, publishTimestamp: 1_700_000_000, source: { type: 'npm' }, ...extra }
}

export function entry(name, description, extra = {}) {
  return { name, description, versions: [version()], ...extra }
}

export function indexOf(plugins, extra = {}) {
  return JSON.stringify({ format: 1, title: 'Test index', plugins, ...extra })
}

export function indexFile(plugins) {
  return join(makeFolder({ 'index.json': indexOf(plugins) }), 'index.json')
}

export const CATALOG = [
  entry('dsh-murmur', {
    en: 'Speech-to-text in the composer with a local Whisper model.',
    zh: '用本地 Whisper 模型在输入框里做语音识别。',
  }),
  entry('dsh-gridwork', 'Read and write XLSX spreadsheets, with formulas.'),
  entry('dsh-fanyi', { en: 'dsh-fanyi', zh: '整篇文档翻译，支持术语表。' }),
  entry('dsh-helmsman', 'Inspect Kubernetes pods and deployments through kubectl.'),
  entry('dsh-strongbox', 'Keeps passwords in the system keychain.'),
  entry('dsh-chime', 'Plays a sound when a turn completes.'),
]

export function scoutConfig(config) {
  return { id: 'fieldkit-scout', config }
}

export function standIn(name) {
  return join(import.meta.dirname, 'stand-ins', `${name}.ts`)
}

/** The package names of a reply's candidates, in order. */
export function listed(text) {
  return [...text.matchAll(/^\d+\. .* — \w+ `(.+)`$/gm)].map(([, name]) => name)
}

/** The `next:` step that a reply gives for one package. */
export function stepFor(text, name) {
  const lines = text.split('\n')
  const start = lines.findIndex(line => line.endsWith(`\`${name}\``))
  if (start < 0) throw new Error(`${name} is not listed in:\n${text}`)
  const step = lines.slice(start).find(line => line.startsWith('   next: '))
  return step.replace('   next: ', '')
}
