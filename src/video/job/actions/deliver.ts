/** Dividing units among canvases within a budget, and making those canvases. */
import { createLimiter } from '../../../core/limit.ts'
import { base64Length, costOf, exceeded, spend, type Budget, type Limit } from '../../shared/budget.ts'
import { layoutFor, nextGroup, SQUARE_TOKENS, type Kind, type Layout } from '../../shared/forms.ts'
import { imageTokens } from '../../shared/grid.ts'
import { createPacket, recordOf, renderPacket, type PacketRecord, type Unit } from '../canvas/packet.ts'
import { styleOf, type Job } from './job.ts'

/** Deflate runs on other threads, so a few canvases at once keep the cores busy without holding many in memory. */
const RENDERED_AT_ONCE = 3

export interface Plan {
  /** Each takes as many units as it has slots, in order. */
  layouts: Layout[]
  units: number
  /** The limit that keeps out any further canvas. */
  limit: Limit | undefined
}

export interface Delivery {
  packets: PacketRecord[]
  pngs: Uint8Array[]
  units: number
  limit: Limit | undefined
}

interface Waiting {
  kind: Kind
  cropped: boolean
}

/** Unless `isLast`, a few P units at the end are left to wait for others. `single` replaces the forms with one layout for each unit. */
export function planCanvases(waiting: readonly Waiting[], budget: Budget, isLast: boolean, single?: Layout): Plan {
  const layouts: Layout[] = []
  let units = 0
  for (let left = budget; ;) {
    const rest = waiting.slice(units, units + 5)
    const count = single ? Math.min(1, rest.length) : nextGroup(rest, isLast)
    if (count === 0) return { layouts, units, limit: exceeded(left, costOf(SQUARE_TOKENS, 1, false)) }
    const cropped = rest.slice(0, count).some(unit => unit.cropped)
    const priceOf = (layout: Layout) => costOf(imageTokens(layout.size), layout.slots.length, cropped)
    let layout = single ?? layoutFor(count, rest[count - 1]?.kind === 'F')
    // A budget too small for a strip still gets a square, or no call could ever move on.
    if (layouts.length === 0 && !single && exceeded(left, priceOf(layout))) layout = layoutFor(count === 5 ? 4 : 1, false)
    const limit = exceeded(left, priceOf(layout))
    if (limit) return { layouts, units, limit }
    layouts.push(layout)
    units += layout.slots.length
    left = spend(left, priceOf(layout))
  }
}

export interface Press {
  /** Starts on canvases that are sure to be wanted, while the cores are still partly idle with decoding. */
  start(plan: Plan, units: readonly Unit[]): void
  /** Makes the planned canvases, as far as their bytes allow. Only those delivered use up ids. */
  deliver(plan: Plan, units: readonly Unit[]): Promise<Delivery>
}

/** Each plan given to one press must begin with the layouts of those before it. */
export function createPress(job: Job, deterministic: boolean): Press {
  const ids = { ...job.ids }
  const limit = createLimiter(RENDERED_AT_ONCE)
  const rendering: Promise<{ record: PacketRecord; png?: Uint8Array }>[] = []

  function start(plan: Plan, units: readonly Unit[]): void {
    for (const layout of plan.layouts.slice(rendering.length)) {
      const first = ids.unit - job.ids.unit
      if (first + layout.slots.length > units.length) return
      const packet = createPacket(units.slice(first), layout, ids, deterministic)
      const made = job.withImages
        ? limit(() => renderPacket(packet, styleOf(job)), job.signal)
        : Promise.resolve({ record: recordOf(packet, job.video) })
      // A failure is reported by `deliver`, if the call gets that far.
      made.catch(() => {})
      rendering.push(made)
    }
  }

  async function deliver(plan: Plan, units: readonly Unit[]): Promise<Delivery> {
    start(plan, units)
    const delivery: Delivery = { packets: [], pngs: [], units: 0, limit: plan.limit }
    let bytes = 0
    for (const { record, png } of await Promise.all(rendering)) {
      bytes += base64Length(png?.length ?? 0)
      if (bytes > job.budget.bytes) return { ...delivery, limit: 'bytes' }
      delivery.packets.push(record)
      if (png) delivery.pngs.push(png)
      delivery.units += record.units.length
      job.ids.packet++
      job.ids.unit += record.units.length
    }
    return delivery
  }

  return { start, deliver }
}

export function describeLimit(limit: Limit): string {
  return `this call's limit on ${limit}`
}
