const MAX_EXPANSIONS = 64
const MAX_WILDCARDS = 6

/** `a/{b,c}` as `a/b` and `a/c`. */
export function expandBraces(pattern: string): string[] {
  let patterns = [pattern]
  for (;;) {
    const expanded = patterns.flatMap(expandFirst)
    if (expanded.length === patterns.length || expanded.length > MAX_EXPANSIONS) return patterns
    patterns = expanded
  }
}

function expandFirst(pattern: string): string[] {
  const [, start, choices, end] = /^(.*?)\{([^{},]*,[^{}]*)\}(.*)$/.exec(pattern) ?? []
  return choices === undefined ? [pattern] : choices.split(',').map(choice => `${start}${choice.trim()}${end}`)
}

const WILDCARDS: Partial<Record<string, string>> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' }

/** Matches whole paths, or with `anywhere` their last segments. */
export function globToRegExp(glob: string, anywhere = false): RegExp {
  // Each wildcard multiplies the time that a failing match can take.
  if ((glob.match(/\*+/g)?.length ?? 0) > MAX_WILDCARDS) return /(?!)/
  const source = glob.replaceAll(/\*{3,}/g, '**').replaceAll(/\*\*\/?|\[!?(?:\w|0-9|a-z|A-Z|\.)+\]|[^\w/]/g, part => {
    if (part.length > 2 && part.startsWith('[')) return part.replace('[!', '[^')
    return WILDCARDS[part] ?? `\\${part}`
  })
  return new RegExp(`${anywhere ? '(?:^|/)' : '^'}${source}$`)
}
