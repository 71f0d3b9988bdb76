/** The page supplies this module. Only what DSH 0.1 and 0.2 both have is declared; their icons, for one, have different names. */
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ButtonHTMLAttributes, ComponentType, ReactNode } from 'react'

  export const Button: ComponentType<{ variant?: 'primary' | 'ghost' | 'outline'; size?: 'sm' } & ButtonHTMLAttributes<HTMLButtonElement>>

  export const StateDot: ComponentType<{ state: 'done' | 'warning' | 'ongoing' | 'error' }>

  export const DisclosureRow: ComponentType<{
    icon: ReactNode
    title: string
    open: boolean
    expandable: boolean
    onToggle: () => void
    expandOnRowClick: boolean
    keepContentWhenOpen: boolean
    collapsedContent: ReactNode
    children: ReactNode
  }>

  /** DSH 0.1 reads `codeLabels`, and 0.2 `labels`. */
  export const MarkdownText: ComponentType<{
    text: string
    codeLabels: { copyLabel: string; copiedLabel: string }
    labels: { code: { copyLabel: string; copiedLabel: string }; footnotes: string }
  }>

  export function writeClipboard(text: string): Promise<boolean>
}

declare module '*.css' {
  const text: string
  // oxlint-disable-next-line import/no-default-export -- This is how esbuild's text loader exports a file.
  export default text
}
