// Reading the tool's replies as a model would: the text, and the pixels of the canvases.
import { PNG } from 'pngjs'

export const TOOL = 'dsh-pf-stream'

/** The arguments on a reply's last line, if that is a `next:` step. */
export function nextOf(text) {
  const json = /\nnext: dsh-pf-stream (.*)$/.exec(text)?.[1]
  return json && JSON.parse(json)
}

/** Follows `next:` to the end, or for as long as `goOn(arguments)` holds. `call` gives `{ text }` and anything else. */
export async function walk(call, args, goOn = () => true) {
  const replies = [await call(TOOL, args)]
  for (let next; (next = nextOf(replies.at(-1).text)) && goOn(next);) replies.push(await call(TOOL, next))
  return replies
}

export function unitsOf(text) {
  const inForms = /#(\d+)\(([PF]), ([\d.]+)s, (?:ROI:(\[.*?\]), )?([\w-]+)\)/g
  const inCollages = /#(\d+)() ([\d.]+)s(?: (\[.*?\]))?/g
  const hints = text.split('\n').filter(line => /^\[(Packet|Ref:) #/.test(line))
  return hints
    .flatMap(hint => [...hint.matchAll(hint.includes('| Screen') ? inCollages : inForms)])
    .map(([, id, kind, seconds, roi, place]) => ({
      id: Number(id),
      kind,
      seconds: Number(seconds),
      roi: roi?.slice(1, -1).split(',').map(Number),
      place,
    }))
}

export function timesOf(text) {
  return unitsOf(text).map(unit => unit.seconds)
}

export function cutsOf(text) {
  return [...text.matchAll(/^Cuts: (.*)$/gm)].flatMap(([, list]) => list.split(', ').map(Number.parseFloat))
}

export function cellsOf(text) {
  return [...text.matchAll(/^\[Sheet #\d+ \| \d+x\d+ \| (.*)\]$/gm)].flatMap(([, list]) => list.split(' ').map(Number.parseFloat))
}

/** DeepSeek's billing, worked out from the PNG's header and not from what the product says. */
export function billed(png) {
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)]
  const scale = Math.max(1, 544 / Math.sqrt(width * height))
  return Math.ceil((height * scale) / 42) * (Math.ceil((width * scale) / 42) + 1) + 2
}

/** `at(x, y)` gives the red, green and blue of a pixel. */
export function pixelsOf(png) {
  const { width, height, data } = PNG.sync.read(png)
  const at = (x, y) => [...data.subarray((Math.round(y) * width + Math.round(x)) * 4).subarray(0, 3)]
  return { width, height, at }
}

/** The number of the frame of a `numbered` clip whose picture is centred at `x` and `y`. */
export function frameNumber({ at }, x, y) {
  const luma = offset => 16 + (at(x + offset, y)[1] * 219) / 255
  return Math.abs(Math.round((luma(-60) - 30) / 10) + 20 * Math.round((luma(60) - 30) / 20))
}
