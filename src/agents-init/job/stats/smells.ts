/** Text that costs every request and rarely earns it. These are hints for a reader, never grounds for deleting a line. */
import { plainText, type MarkdownDocument } from '../../../core/markdown.ts'
import type { CheckedMention } from '../../../doccheck/index.ts'

const ADVICE = {
  'repo-overview': 'an overview or stack list repeats what the README and manifests say',
  'directory-tree': 'a tree goes stale, and listing the folder gives the same',
  'lint-leakage': 'a formatter or linter can enforce this; name its command instead',
  'generic-advice': 'true of every project',
  'at-import': 'DSH does not expand @path; say when to read the file',
  'blind-pointer': 'does not say when to read its target',
}

const OVERVIEW =
  /^\W*(?:(?:project|repo(?:sitory)?|codebase) )?(?:overview|introduction|summary|about)$|\b(?:tech(?:nology)? stack|(?:project|repo(?:sitory)?|directory|folder) (?:structure|layout|map))\b|^(?:项目)?(?:概述|概览|简介|介绍)$|技术栈|(?:目录|项目)结构/i
const LINT_RULE =
  /\b(?:[24]|two|four)[- ]spaces?\b|\b(?:single|double)[- ]quotes\b|\bsemicolons\b|\btrailing (?:commas?|whitespace)\b|\bline (?:length|width)\b|\b(?:sort|order)(?:ed)? imports\b|\bimport order|\btabs for indent|空格缩进|[单双]引号|分号|行宽/i
const GENERIC =
  /\b(?:follow (?:\w+ ){0,2}best practices|write (?:clean|readable|maintainable|good)\b|(?:meaningful|descriptive) (?:\w+ )?names|keep (?:it|code|functions) (?:simple|small|clean)|handle errors (?:gracefully|properly|appropriately)|solid principles|don't repeat yourself)|最佳实践|代码(?:整洁|简洁)|有意义的(?:变量)?命?名/i
const LONE_DOCUMENT = /^(?:see:? )?(?:\[[^\]]*\]\([^:)]+\.md\)|`[^` ]+\.md`)\.?$/i

export interface Smell {
  line: number
  kind: keyof typeof ADVICE
  note: string
}

export function findSmells(document: MarkdownDocument, checked: readonly CheckedMention[]): Smell[] {
  const smells: Smell[] = []
  const add = (line: number, kind: Smell['kind']) => smells.push({ line, kind, note: ADVICE[kind] })
  for (const { title, startLine } of document.sections) if (OVERVIEW.test(title)) add(startLine + 1, 'repo-overview')
  for (const { line, kind } of checked) if (kind === 'pointer') add(line, 'at-import')

  const treeLines = new Set(checked.flatMap(mention => (mention.kind === 'tree' ? [mention.line] : [])))
  for (const token of document.tokens) {
    const [start, end] = token.map ?? []
    if (start === undefined || end === undefined) continue
    if (token.type === 'fence' && Array.from({ length: end - start }).some((_, offset) => treeLines.has(start + offset + 1))) {
      add(start + 1, 'directory-tree')
    }
    if (token.type !== 'inline') continue
    if (LINT_RULE.test(plainText(token))) add(start + 1, 'lint-leakage')
    if (GENERIC.test(plainText(token))) add(start + 1, 'generic-advice')
    if (LONE_DOCUMENT.test(token.content)) add(start + 1, 'blind-pointer')
  }
  return smells.sort((a, b) => a.line - b.line)
}
