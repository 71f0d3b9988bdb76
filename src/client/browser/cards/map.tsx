import { MarkdownText } from '@deepseek-ai/dsh-client-ui-primitives'
import { useLayoutEffect, useRef } from 'react'
import type { MapCard, MapSection } from '../../../core/display/cards.ts'
import type { ToolViewProps } from '../dsh.ts'
import { fileName, httpUrl } from '../format.ts'
import { useText } from '../page.ts'
import type { Outcome } from '../parts.tsx'
import type { Text } from '../text/en.ts'
import { FileLink } from './file-link.tsx'

const WORD_JOINER = '\u2060'

export function mapOutcome({ sections }: MapCard, text: Text): Outcome {
  const [first, ...others] = new Set(sections.map(section => fileName(section.file)))
  if (first === undefined) return { tone: 'miss', text: text.map.nothing }
  const found = text.andMore(first, others.length)
  const stale = sections.filter(section => section.stale?.length).length
  return stale > 0 ? { tone: 'attention', text: found + text.comma + text.map.staleCount(stale) } : { tone: 'hit', text: found }
}

export function MapBody({ card: { root, sections }, view }: { card: MapCard; view: ToolViewProps }) {
  return (
    <ul className="fk-list fk-scroll" tabIndex={0}>
      {[...new Set(sections.map(section => section.file))].map(file => (
        <li key={file}>
          <p className="fk-heading">
            <FileLink view={view} root={root} file={file} />
          </p>
          {sections
            .filter(section => section.file === file)
            .map((section, index) => (
              <Section key={index} {...section} />
            ))}
        </li>
      ))}
    </ul>
  )
}

function Section({ heading, markdown, stale = [] }: MapSection) {
  const text = useText()
  const lacksHeading = heading !== undefined && !markdown.startsWith('#')
  return (
    <div className={stale.length > 0 ? 'fk-stale' : undefined}>
      {stale.length > 0 && <p className="fk-warning">{[text.map.stale, ...stale].join('\n')}</p>}
      {lacksHeading && <strong>{heading}</strong>}
      <Markdown source={markdown} />
    </div>
  )
}

/** The host's renderer shows HTML as text, but would fetch a page's remote images and link to mail programs. */
function Markdown({ source }: { source: string }) {
  const { markdownLabels } = useText()
  const container = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    for (const link of container.current?.querySelectorAll('a') ?? []) if (!httpUrl(link.href)) link.removeAttribute('href')
  })
  // An image needs a target, inline or in a definition. The invisible joiner leaves it a mere link.
  const withoutImages = /\][(:]/.test(source) ? source.replaceAll('![', `!${WORD_JOINER}[`) : source
  return (
    <div ref={container} className="fk-markdown">
      <MarkdownText text={withoutImages} codeLabels={markdownLabels.code} labels={markdownLabels} />
    </div>
  )
}
