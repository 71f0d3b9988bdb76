/** Which files a call to one of the host's file tools would write, and what they would then hold. */

/** A file's header in the `apply_patch` tool of DSH 0.2. */
const PATCH_HEADER = /^[ \t]*\*{3} (Add File|Update File|Delete File|Move to):(.+)$/

export interface Write {
  /** As the call gives it. */
  file: string
  /** The lines that a file holding `text` would have afterwards, in any order. */
  apply: (text: string) => string
}

export function writesOf(tool: string, input: unknown): Write[] {
  const args = (input ?? {}) as Record<string, unknown>
  const arg = (name: string) => (typeof args[name] === 'string' ? args[name] : '')
  if (tool === 'write') return [overwrite(arg('file_path'), arg('content'))]
  if (tool === 'edit') return [replace(arg('file_path'), arg('old_string'), arg('new_string'))]
  if (tool === 'apply_patch') return patchWrites(arg('input'))
  if (tool !== 'str_replace_editor' || args.command === 'view') return []
  if (args.command === 'str_replace') return [replace(arg('path'), arg('old_str'), arg('new_str'))]
  if (args.command === 'insert') return [{ file: arg('path'), apply: text => `${text}\n${arg('new_str')}` }]
  return [overwrite(arg('path'), arg('file_text'))]
}

function overwrite(file: string, content: string): Write {
  return { file, apply: () => content }
}

/** The host matches an edit whatever the file's line ends. */
function replace(file: string, old: string, replacement: string): Write {
  const withLf = (text: string) => text.replaceAll('\r\n', '\n')
  return { file, apply: text => (old === '' ? text : withLf(text).split(withLf(old)).join(replacement)) }
}

interface PatchSection {
  action: string
  file: string
  added: string[]
  removed: Set<string>
}

function patchWrites(patch: string): Write[] {
  const sections: PatchSection[] = []
  for (const line of patch.split(/\r?\n/)) {
    const [, action, file] = PATCH_HEADER.exec(line) ?? []
    if (action && file) sections.push({ action, file: file.trim(), added: [], removed: new Set() })
    else if (line.startsWith('+')) sections.at(-1)?.added.push(line.slice(1))
    else if (line.startsWith('-')) sections.at(-1)?.removed.add(line.slice(1).trim())
  }
  return sections.map(({ action, file, added, removed }, index) => {
    const staysInPlace = action === 'Update File' && sections[index + 1]?.action !== 'Move to'
    const keptOf = (text: string) => text.split('\n').filter(line => staysInPlace && !removed.has(line.trim()))
    return { file, apply: text => [...keptOf(text), ...added].join('\n') }
  })
}
