/** `history: "attach"`: sending stored canvases again, for a model whose host has dropped them from its context. */
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { plural } from '../../core/reply.ts'
import { costOf, exceeded, spend, type Budget } from '../shared/budget.ts'
import { isStrip } from '../shared/forms.ts'
import { imageTokens } from '../shared/grid.ts'
import { formatSpan } from '../shared/time.ts'
import { omit, WHOLE_PACKETS, type History, type Sent } from './history.ts'

export interface Resent {
  lines: string[]
  images: ImageAttachmentRef[]
  /** What is left for new pictures. */
  budget: Budget
}

/** If the budget is short, the oldest are left out. The reply names all that it does not send. */
export async function resend(
  { kept, dropped }: History,
  budget: Budget,
  anchorOf: (strip: Sent) => Promise<ImageAttachmentRef>,
): Promise<Resent> {
  const resent: Resent = { lines: [], images: [], budget }
  for (const [age, sent] of kept.toReversed().entries()) {
    const isCut = age >= WHOLE_PACKETS && isStrip(sent.record.form)
    const image = isCut ? await anchorOf(sent) : sent.image
    const cost = costOf(imageTokens(image), sent.record.units.length, true)
    const left = spend(resent.budget, cost, image.bytes)
    if (exceeded(resent.budget, cost) || left.bytes < 0) break
    resent.budget = left
    resent.images.unshift(image)
    resent.lines.unshift(hintAgain(sent, isCut))
  }
  const omitted = omit(dropped, kept.slice(0, kept.length - resent.images.length))
  if (omitted.count > 0) {
    resent.lines.push(
      `Not sent again: ${plural(omitted.count, 'older packet')}, of ${formatSpan(omitted)}. Give that window to see it anew.`,
    )
  }
  if (kept.length === 0) resent.lines.push('No earlier canvases of this video are stored.')
  return resent
}

function hintAgain({ record: { hint, packetId, anchorId } }: Sent, isCut: boolean): string {
  if (!isCut) return hint.replace(/^\[Packet /, '[Ref: ')
  return `[Ref: #${packetId} | Anchor: #${anchorId} | ${hint.slice(hint.lastIndexOf(`#${anchorId}(`)).replace('Right-Half', 'Full-Canvas')}`
}
