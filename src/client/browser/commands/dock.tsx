import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { useEffect, useState } from 'react'
import type { CommandViewProps, DockProps } from '../dsh.ts'
import { Icon } from '../icons.tsx'
import { usePage, useText } from '../page.ts'
import { CommandCard, COMMANDS } from './command-card.tsx'

/** A new conversation shows no transcript until its first message, so a command's answer goes above the composer. */
export function CommandDock({ sessionId, session }: DockProps) {
  const ctx = usePage()
  const text = useText()
  const [latest, setLatest] = useState<CommandViewProps>()
  useEffect(() => {
    const stopListening = ctx.on('command/executed', (ranIn, name, outcome) => {
      if (COMMANDS.includes(name)) setLatest({ sessionId: ranIn, node: { name, outcome } })
    })
    return () => void stopListening()
  }, [ctx])
  if (!session.blank || latest?.sessionId !== sessionId) return null
  return (
    <section className="fk fk-dock" role="status">
      <CommandCard key={latest.node.outcome?.text} {...latest} />
      <Button size="sm" aria-label={text.close} onClick={() => setLatest(undefined)}>
        <Icon name="close" />
      </Button>
    </section>
  )
}
