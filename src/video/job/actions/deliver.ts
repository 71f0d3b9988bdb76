/** Dividing units among canvases within a budget, and making those canvases. */
import { createLimiter } from '../../../core/limit.ts'
import { base64Length, costOf, exceeded, spend, type Budget, type Limit } from '../../shared/budget.ts'
import { fillsCollage, MAX_TILES, packCollage, type Tile } from '../../shared/collage.ts'
import { isStrip, layoutFor, nextGroup, SQUARE_TOKENS, type Kind, type Layout } from '../../shared/forms.ts'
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
  left: Budget
}

export interface Delivery {
  packets: PacketRecord[]
  pngs: Uint8Array[]
  units: number
  limit: Limit | undefined
}

export interface Waiting {
  kind: Kind
  cropped: boolean
  /** Set for a picture of a screen, which goes on a collage. */
  tile?: Tile | undefined
}

/** Unless `isLast`, a few units at the end are left to wait for others. `single` replaces the forms with one layout for each unit. */
export function planCanvases(waiting: readonly Waiting[], budget: Budget, isLast: boolean, single?: Layout): Plan {
  return extendPlan({ layouts: [], units: 0, limit: undefined, left: budget }, waiting, isLast, single)
}

/** Plans on from where `plan` ends. `waiting` begins with the units that it has placed. */
export function extendPlan(plan: Plan, waiting: readonly Waiting[], isLast: boolean, single?: Layout): Plan {
  const layouts = [...plan.layouts]
  let { units, left } = plan
  for (;;) {
    const rest = waiting.slice(units)
    const priceOf = ({ size, slots }: Layout) => {
      const cropped = rest.slice(0, slots.length).some(unit => unit.cropped)
      return costOf(imageTokens(size), slots.length, cropped)
    }
    let layout = single ? rest[0] && single : rest[0]?.tile ? nextCollage(rest, left, isLast, layouts.length === 0) : nextForm(rest, isLast)
    if (!layout) return { layouts, units, left, limit: exceeded(left, costOf(SQUARE_TOKENS, 1, false)) }
    // A budget too small for a strip still gets a square, or no call could ever move on.
    if (layouts.length === 0 && isStrip(layout.form) && exceeded(left, priceOf(layout)))
      layout = layoutFor(layout.slots.length === 5 ? 4 : 1, false)
    const limit = exceeded(left, priceOf(layout))
    if (limit) return { layouts, units, left, limit }
    layouts.push(layout)
    units += layout.slots.length
    left = spend(left, priceOf(layout))
  }
}

function nextForm(waiting: readonly Waiting[], isLast: boolean): Layout | undefined {
  const firstTile = waiting.slice(0, 5).findIndex(unit => unit.tile)
  const count = firstTile < 0 ? nextGroup(waiting, isLast) : nextGroup(waiting.slice(0, firstTile), true)
  return count > 0 ? layoutFor(count, waiting[count - 1]?.kind === 'F') : undefined
}

/** Only a call's first collage is made smaller to fit the budget. A later one waits for the next call, where it can be full. */
function nextCollage(waiting: readonly Waiting[], budget: Budget, isLast: boolean, isFirst: boolean): Layout | undefined {
  const end = waiting.findIndex(unit => !unit.tile)
  const tiles = waiting.slice(0, end < 0 ? undefined : end).flatMap(unit => unit.tile ?? [])
  if (!isLast && end < 0 && !fillsCollage(tiles)) return undefined
  const { textTokens } = costOf(0, MAX_TILES, true)
  const affordable = Math.min(budget.imageTokens, budget.tokens - budget.descriptorTokens - textTokens)
  return packCollage(tiles, isFirst ? affordable : Infinity, budget.edge)
}

export interface Renderer {
  /** Starts on canvases that are sure to be wanted, while the cores are still partly idle with decoding. */
  start(plan: Plan, units: readonly Unit[]): void
  /** Makes the planned canvases, as far as their bytes allow. Only those delivered use up ids. */
  deliver(plan: Plan, units: readonly Unit[]): Promise<Delivery>
}

/** Each plan given to one renderer must begin with the layouts of those before it. */
export function createRenderer(job: Job, deterministic: boolean): Renderer {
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
        : Promise.resolve({ record: recordOf(packet, styleOf(job)) })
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
