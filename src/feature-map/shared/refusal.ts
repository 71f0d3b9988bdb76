/** The guard's one message. */
import { relativePath } from '../../core/files.ts'
import { formatCall } from '../../core/reply.ts'
import type { Lookup } from './lookup.ts'
import { READ_TOOL } from './names.ts'
import { lines, cleanName } from './replies.ts'

/** What to read instead. */
export interface Suggestion {
  /** Names sections or pages. */
  sentence?: string
  /** The arguments of the read. */
  args: { file?: string; topic?: string }
}

export function targetName({ location, path }: Lookup): string {
  return relativePath(location.root, path) || '.'
}

export function describeRefusal(lookup: Lookup, { sentence, args }: Suggestion): string {
  return lines(
    `${lookup.tool} of "${cleanName(targetName(lookup))}" was not run: read this project's feature map before its source.`,
    sentence,
    'This happens only once: if you repeat the call, it will run.',
    `next: ${formatCall(READ_TOOL, args)}${(args.file ?? args.topic) ? '' : ' for the index'}`,
  )
}

/** The words that a search looks for. The file types in a glob, and the escapes in a regular expression, are no topic. */
export function searchWords({ pattern = '' }: Lookup): string {
  return cleanName(pattern.replaceAll(/\\\w|\*\.\S*|[^\p{L}\p{N}_]/gu, ' '))
}

/** The best read that the lookup alone suggests, for when the map is too slow to consult. */
export function guessSuggestion(lookup: Lookup): Suggestion {
  const [topic, file] = [searchWords(lookup), targetName(lookup)]
  if (topic !== '') return { args: { topic } }
  return { args: file === '.' ? {} : { file } }
}
