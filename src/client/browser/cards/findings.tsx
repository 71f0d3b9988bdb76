/** The cards of tools that check files, and of those that write them. */
import type { FilesCard, FindingsCard } from '../../../core/display/cards.ts'
import type { ToolViewProps } from '../dsh.ts'
import { useText } from '../page.ts'
import type { Outcome } from '../parts.tsx'
import type { Text } from '../text/en.ts'
import { FileLink } from './file-link.tsx'

const SEVERITIES = ['error', 'warning', 'note'] as const

export function findingsOutcome({ findings, more = 0 }: FindingsCard, text: Text): Outcome {
  if (findings.length === 0) return { tone: 'hit', text: text.findings.clean }
  const counts = SEVERITIES.flatMap(severity => {
    const count = findings.filter(finding => finding.severity === severity).length
    return count > 0 ? [text.findings.counts[severity](count)] : []
  })
  const tone = findings.every(finding => finding.severity === 'note') ? 'hit' : 'attention'
  return { tone, text: text.andMore(counts.join(text.comma), more) }
}

export function FindingsBody({ card, view }: { card: FindingsCard; view: ToolViewProps }) {
  const text = useText()
  const { root, findings, more = 0 } = card
  return (
    <>
      <ul className="fk-list fk-scroll" tabIndex={0}>
        {[...new Set(findings.map(finding => finding.file))].map(file => (
          <li key={file}>
            <p className="fk-heading">
              <FileLink view={view} root={root} file={file} />
            </p>
            {findings
              .filter(finding => finding.file === file)
              .sort((a, b) => (a.line ?? 0) - (b.line ?? 0))
              .map(({ line, rule, severity, message }, index) => (
                <p key={index} className="fk-finding">
                  <span>
                    {line !== undefined && (
                      <FileLink view={view} root={root} file={file} line={line}>
                        {text.findings.line(line)}
                      </FileLink>
                    )}
                  </span>
                  <span className="fk-tag" data-state={severity}>
                    {text.findings.severities[severity]}
                  </span>
                  <span>
                    {message} {rule && <code>{rule}</code>}
                  </span>
                </p>
              ))}
          </li>
        ))}
      </ul>
      {more > 0 && <p className="fk-muted">{text.notListed(more)}</p>}
    </>
  )
}

export function filesOutcome({ files, written }: FilesCard, text: Text): Outcome {
  if (files.length === 0) return { tone: 'miss', text: text.files.nothing }
  return { tone: 'hit', text: written ? text.files.written(files.length) : text.files.planned(files.length) }
}

export function FilesBody({ card: { root, files, written }, view }: { card: FilesCard; view: ToolViewProps }) {
  return (
    <div className="fk-scroll">
      {files.map(file => (
        <p key={file}>{written ? <FileLink view={view} root={root} file={file} /> : file}</p>
      ))}
    </div>
  )
}
