/** Small parts that cards, commands and settings share. */
import { Button, DisclosureRow, StateDot, writeClipboard } from '@deepseek-ai/dsh-client-ui-primitives'
import { useState, type ReactNode } from 'react'
import type { Note } from '../../core/display/notes.ts'
import { Icon, type IconName } from './icons.tsx'
import { useText } from './page.ts'

/** What a call came to. A `miss` found nothing, and `attention` found something wrong. */
export interface Outcome {
  tone: 'running' | 'hit' | 'miss' | 'attention' | 'failed' | 'stopped'
  text: string
}

const DOTS = { running: 'ongoing', attention: 'warning', failed: 'error', stopped: 'warning' } as const

interface FoldProps {
  icon: IconName
  title: string
  asked?: string | undefined
  outcome: Outcome
  startsOpen?: boolean
  /** Drawn at the end of the folded line. */
  trailing?: ReactNode
  children?: ReactNode
}

/** One line in the conversation, like the host's own, that opens to `children`. */
export function Fold({ icon, title, asked, outcome, startsOpen = false, trailing, children }: FoldProps) {
  const [isOpen, setOpen] = useState(startsOpen)
  const dot = outcome.tone === 'hit' || outcome.tone === 'miss' ? undefined : DOTS[outcome.tone]
  const summary = (
    <span className="fk-summary">
      {asked && <span className="fk-asked">{asked}</span>}
      {outcome.text && <span className="fk-outcome">{outcome.text}</span>}
      {trailing}
    </span>
  )
  return (
    <div className="fk fk-fold" data-tone={outcome.tone}>
      <DisclosureRow
        icon={dot ? <StateDot state={dot} /> : <Icon name={icon} />}
        title={title}
        open={isOpen && Boolean(children)}
        expandable={Boolean(children)}
        onToggle={() => setOpen(!isOpen)}
        expandOnRowClick
        keepContentWhenOpen
        collapsedContent={summary}
      >
        <div className="fk-panel">{children}</div>
      </DisclosureRow>
    </div>
  )
}

export function Notes({ notes }: { notes: readonly Note[] }) {
  const { language } = useText()
  return notes.map((note, index) => (
    <p key={index} className="fk-note" data-level={note.level}>
      {note[language]}
    </p>
  ))
}

export function Warnings({ warnings = [] }: { warnings: readonly string[] | undefined }) {
  return warnings.map((warning, index) => (
    <p key={index} className="fk-warning">
      {warning}
    </p>
  ))
}

export function Copyable({ code }: { code: string }) {
  const text = useText()
  const [isCopied, setCopied] = useState(false)
  return (
    <div className="fk-copyable">
      <pre>{code}</pre>
      <Button size="sm" onClick={() => void writeClipboard(code).then(setCopied)} onBlur={() => setCopied(false)}>
        {isCopied ? text.copied : text.copy}
      </Button>
    </div>
  )
}

export function ProgressBar({ done, total, label }: { done: number; total: number; label: string }) {
  return <progress className="fk-progress" value={done} max={total} aria-label={label} />
}
