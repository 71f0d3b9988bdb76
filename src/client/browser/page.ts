/** What components get from the page around them: its services, its language, and our row in the host. */
import type { Context } from '@deepseek-ai/cordis'
import { createContext, useCallback, useContext, useEffect, useState, useSyncExternalStore, type DependencyList } from 'react'
import {
  CONVERSATION_CHANNEL,
  SETTINGS_CHANNEL,
  type Answer,
  type ConversationApi,
  type InputOf,
  type OutputOf,
  type SettingsApi,
} from '../shared/protocol.ts'
import type {} from './dsh.ts'
import { en, type Text } from './text/en.ts'
import { zh } from './text/zh.ts'

export const PageContext = createContext<Context | undefined>(undefined)

export function usePage(): Context {
  const ctx = useContext(PageContext)
  if (!ctx) throw new Error('This component must be registered by mount().')
  return ctx
}

export function useText(): Text {
  const { locale } = usePage()
  const subscribe = useCallback((listener: () => void) => locale.subscribe(listener), [locale])
  return useSyncExternalStore(subscribe, () => locale.getSnapshot().active).startsWith('zh') ? zh : en
}

function caller<Api>(channel: string) {
  return async <Name extends keyof Api & string>(ctx: Context, endpoint: Name, input: InputOf<Api[Name]>) => {
    const result = await ctx.connection.rpc.call(channel, endpoint, input)
    if (!result.ok) throw new Error(result.error.message)
    const answer = result.value as Answer<OutputOf<Api[Name]>>
    if ('refusal' in answer) throw new Error(answer.refusal)
    return answer.output
  }
}

export const callConversation = caller<ConversationApi>(CONVERSATION_CHANNEL)
export const callSettings = caller<SettingsApi>(SETTINGS_CHANNEL)

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error))

interface Loaded<Value> {
  value?: Value | undefined
  error?: string
  reload: () => void
}

/** Loads again when `inputs` change, and after `repeatMs(value)` if that gives a time. The last value stays meanwhile. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: DependencyList,
  repeatMs?: (value: Value) => number | undefined,
): Loaded<Value> {
  const [state, setState] = useState<{ value?: Value | undefined; error?: string }>({})
  const [round, setRound] = useState(0)
  const reload = useCallback(() => setRound(previous => previous + 1), [])
  useEffect(() => {
    let isCurrent = true
    let timer: number | undefined
    async function run() {
      try {
        const value = await load()
        if (!isCurrent) return
        setState({ value })
        const delay = repeatMs?.(value)
        if (delay !== undefined) timer = setTimeout(reload, delay)
      } catch (error) {
        if (isCurrent) setState(({ value }) => ({ value, error: messageOf(error) }))
      }
    }
    void run()
    return () => {
      isCurrent = false
      clearTimeout(timer)
    }
  }, [round, ...inputs])
  return { ...state, reload }
}

export interface Action {
  state: 'idle' | 'busy' | 'done'
  error?: string
  run: (work: () => Promise<unknown>) => void
}

/** The state of something that a button starts. */
export function useAction(): Action {
  const [status, setStatus] = useState<Omit<Action, 'run'>>({ state: 'idle' })
  function run(work: () => Promise<unknown>) {
    setStatus({ state: 'busy' })
    work().then(
      () => setStatus({ state: 'done' }),
      (error: unknown) => setStatus({ state: 'idle', error: messageOf(error) }),
    )
  }
  return { ...status, run }
}
