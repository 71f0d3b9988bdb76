import { MarkdownText } from '@deepseek-ai/dsh-client-ui-primitives'
import { useLayoutEffect, useRef } from 'react'
import type { MapCard } from '../../../core/display/cards.ts'
import type { ToolViewProps } from '../dsh.ts'
import { fileName, httpUrl } from '../format.ts'
import { useText } from '../page.ts'
import { Warnings, type Outcome } from '../parts.tsx'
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

export function MapBody({ card, view }: { card: MapCard; view: ToolViewProps }) {
  const text = useText()
  return (
    <ul className="fk-list fk-scroll" tabIndex={0}>
      {card.sections.map(({ file, heading, markdown, stale }, index) => (
        <li key={index}>
          <p className="fk-heading">
            {heading && <strong>{heading}</strong>}
            <FileLink view={view} root={card.root} file={file} />
            {stale?.length ? (
              <span className="fk-tag" data-state="stale">
                {text.map.stale}
              </span>
            ) : null}
          </p>
          <Warnings warnings={stale} />
          <Markdown source={markdown} />
        </li>
      ))}
    </ul>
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
