import type { MarkdownDocument } from '../../../core/markdown.ts'
import { asName, oneLine } from '../../../core/reply.ts'
import type { CheckedMention, Project } from '../../../doccheck/index.ts'
import { outlineOf, renderEntry, type OutlineEntry } from '../sections.ts'
import { renderSize, sizeOf, type Size } from '../size.ts'
import { findSideEffects, type SideEffects } from './side-effects.ts'
import { findSmells, type Smell } from './smells.ts'

const LARGEST_SHOWN = 5

export interface Stats extends Size {
  /** Largest first. */
  sections: OutlineEntry[]
  smells: Smell[]
  sideEffects: SideEffects[]
}

export async function statsOf(project: Project, document: MarkdownDocument, mentions: readonly CheckedMention[]): Promise<Stats> {
  return {
    ...sizeOf(document),
    sections: outlineOf(document).sort((a, b) => b.tokens - a.tokens),
    smells: findSmells(document, mentions),
    sideEffects: await findSideEffects(project, mentions),
  }
}

export function renderStats(file: string, stats: Stats): string[] {
  const smells = stats.smells.map(({ line, kind, note }) => `  line ${line} ${kind}: ${note}`)
  return [
    `${asName(file)}: ${renderSize(stats)}`,
    ...list('Largest sections', stats.sections.slice(0, LARGEST_SHOWN).map(renderEntry)),
    ...list('Smells', smells),
    ...list('Commands with side effects', stats.sideEffects.map(renderSideEffects)),
  ]
}

function list(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${title}:`, ...lines] : [`${title}: none found`]
}

function renderSideEffects({ line, ref, effects }: SideEffects): string {
  const described = effects.map(({ effect, command }) => (command === ref ? effect : `${effect}: ${oneLine(command, 80)}`))
  return `  line ${line}: ${oneLine(ref, 160)} (${described.join('; ')})`
}
