import type { ScoutCandidate, ScoutCard } from '../../../core/display/cards.ts'
import { httpUrl } from '../format.ts'
import { useText } from '../page.ts'
import { Copyable, Warnings, type Outcome } from '../parts.tsx'
import type { Text } from '../text/en.ts'

export function scoutOutcome({ candidates, more, warnings }: ScoutCard, text: Text): Outcome {
  const [best] = candidates
  if (best) return { tone: 'hit', text: text.andMore(best.name, candidates.length - 1 + more) }
  return warnings?.length ? { tone: 'attention', text: text.scout.incomplete } : { tone: 'miss', text: text.scout.nothing }
}

export function ScoutBody({ card }: { card: ScoutCard }) {
  const text = useText()
  return (
    <>
      <Warnings warnings={card.warnings} />
      <ul className="fk-list">
        {card.candidates.map((candidate, index) => (
          <Candidate key={index} {...candidate} />
        ))}
      </ul>
      {card.candidates.length === 0 && <p>{text.scout.nothingExplained}</p>}
      {card.more > 0 && <p className="fk-muted">{text.notListed(card.more)}</p>}
    </>
  )
}

function Candidate({ name, title, description, state, trust, warning, link, step }: ScoutCandidate) {
  const text = useText()
  const url = httpUrl(link)
  return (
    <li>
      <p className="fk-heading">
        <strong>{title || name}</strong>
        {title && title !== name && <code>{name}</code>}
        <span className="fk-tag" data-state={state}>
          {text.scout.states[state]}
        </span>
      </p>
      {description && <p>{description}</p>}
      {(trust || url) && (
        <p className="fk-facts">
          {trust && <span>{trust}</span>}
          {url && (
            <a href={url.href} target="_blank" rel="noopener noreferrer">
              {url.host + url.pathname.replace(/\/$/, '')}
            </a>
          )}
        </p>
      )}
      {warning && <p className="fk-warning">{warning}</p>}
      {step && 'file' in step && <p className="fk-muted">{text.addTo(step.file)}</p>}
      {step && <Copyable code={'file' in step ? step.lines : step.command} />}
    </li>
  )
}
