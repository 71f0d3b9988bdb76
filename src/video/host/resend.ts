/** `history: "attach"`: sending stored canvases again, for a model whose host has dropped them from its context. */
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import { costOf, exceeded, spend, type Budget } from '../shared/budget.ts'
import { isStrip } from '../shared/forms.ts'
import { imageTokens } from '../shared/grid.ts'
import type { History, Sent } from './history.ts'

export interface Resent {
  lines: string[]
  images: ImageAttachmentRef[]
  /** What is left for new pictures. */
  budget: Budget
}

/** The cold tier, then the hot. If the budget is short, the oldest are left out. */
export async function resend(
  { hot, cold }: History,
  budget: Budget,
  anchorOf: (strip: Sent) => Promise<ImageAttachmentRef>,
): Promise<Resent> {
  const resent: Resent = { lines: [], images: [], budget }
  for (const sent of [...cold, ...hot].reverse()) {
    const isCut = cold.includes(sent) && isStrip(sent.record.form)
    const image = isCut ? await anchorOf(sent) : sent.image
    const cost = costOf(imageTokens(image), sent.record.units.length, true)
    const left = spend(resent.budget, cost, image.bytes)
    if (exceeded(resent.budget, cost) || left.bytes < 0) break
    resent.budget = left
    resent.images.unshift(image)
    resent.lines.unshift(hintAgain(sent, isCut))
  }
  const leftOut = hot.length + cold.length - resent.images.length
  if (leftOut > 0) resent.lines.push(`${leftOut} older canvases did not fit this call.`)
  if (hot.length === 0) resent.lines.push('No earlier canvases of this video are stored.')
  return resent
}

function hintAgain({ record: { hint, packetId, anchorId } }: Sent, isCut: boolean): string {
  if (!isCut) return hint.replace(/^\[Packet /, '[Ref: ')
  const anchor = hint.slice(hint.lastIndexOf(' → ') + 3).replace('Right-Half', 'Full-Canvas')
  return `[Ref: #${packetId} | Anchor: #${anchorId} | ${anchor}`
}
