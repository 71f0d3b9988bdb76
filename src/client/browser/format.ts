/** As a player shows it: `1:05` or `1:02:03`. With `precise`, tenths of a second too, unless there are none. */
export function formatClock(ms: number, precise = false): string {
  const tenths = Math.round(Math.max(0, ms) / 100)
  const seconds = Math.floor(tenths / 10)
  const minutes = Math.floor(seconds / 60)
  const pad = (count: number) => String(count % 60).padStart(2, '0')
  const clock = minutes < 60 ? `${minutes}:${pad(seconds)}` : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`
  return precise && tenths % 10 !== 0 ? `${clock}.${tenths % 10}` : clock
}

export function formatRange(startMs: number, endMs: number, precise = false): string {
  const [start, end] = [formatClock(startMs, precise), formatClock(endMs, precise)]
  return start === end ? start : `${start}–${end}`
}

export function fileName(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? path
}

/** Nothing for any other scheme, which could run script or open a program. */
export function httpUrl(address: string | undefined): URL | undefined {
  const url = address !== undefined && URL.canParse(address) ? new URL(address) : undefined
  return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : undefined
}
