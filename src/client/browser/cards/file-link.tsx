import type { ReactNode } from 'react'
import type { ToolViewProps } from '../dsh.ts'

interface FileLinkProps {
  view: ToolViewProps
  root: string
  file: string
  line?: number | undefined
  children?: ReactNode
}

/** Opens a project's file as the host's own cards do. */
export function FileLink({ view, root, file, line, children = file }: FileLinkProps) {
  return (
    <button type="button" className="fk-link" onClick={() => view.openFile(`${root}/${file}`, line === undefined ? undefined : { line })}>
      {children}
    </button>
  )
}
