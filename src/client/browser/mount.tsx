import type { Context } from '@deepseek-ai/cordis'
import { Component, type ComponentType, type ReactNode } from 'react'
import { ToolCard } from './cards/tool-card.tsx'
import { TOOLS } from './cards/tools.ts'
import { COMMANDS, CommandCard } from './commands/command-card.tsx'
import { CommandDock } from './commands/dock.tsx'
import { SETTINGS_SLOTS, type SlotEntry } from './dsh.ts'
import { PageContext } from './page.ts'
import { SettingsPage } from './settings/settings-page.tsx'
import cardStyles from './cards/styles.css'
import settingsStyles from './settings/styles.css'
import commonStyles from './styles.css'

export function mount(ctx: Context): void {
  ctx.effect(() => {
    const style = document.createElement('style')
    style.textContent = commonStyles + cardStyles + settingsStyles
    document.head.append(style)
    return () => style.remove()
  })
  for (const key of Object.keys(TOOLS)) fill(ctx, { name: 'tool.call.toolview', key }, ToolCard)
  for (const key of COMMANDS) fill(ctx, { name: 'conversation.chat.commandview', key }, CommandCard)
  fill(ctx, { name: 'conversation.input.dock', id: 'fieldkit' }, CommandDock)
  for (const entry of SETTINGS_SLOTS) fill(ctx, entry, SettingsPage)
}

/** The host leaves a blank where an entry has thrown. One that withdraws instead gets the host's ordinary card back. */
function fill<Props extends object>(ctx: Context, entry: SlotEntry, View: ComponentType<Props>): void {
  function register(): () => void {
    const withdraw = ctx.slots.register(entry, (props: Props) => (
      <Boundary onError={() => withdraw()}>
        <PageContext.Provider value={ctx}>
          <View {...props} />
        </PageContext.Provider>
      </Boundary>
    ))
    return withdraw
  }

  ctx.slots.inject(entry.name, () => {
    try {
      return register()
    } catch (error) {
      // Such as a key that another plugin has taken. A throw here could reach the plugin that declares the slot.
      console.error(`dsh-fieldkit could not fill the slot ${entry.name}.`, error)
      return () => {}
    }
  })
}

class Boundary extends Component<{ onError: () => void; children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError() {
    return { hasFailed: true }
  }

  override componentDidCatch() {
    this.props.onError()
  }

  override render() {
    return this.state.hasFailed ? null : this.props.children
  }
}
