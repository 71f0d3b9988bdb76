// Subtitle files with one cue a second.
const clock = ms => new Date(ms).toISOString().slice(11, 23)

export function srt(texts, shownMs = 800) {
  const timing = ms => `${clock(ms)} --> ${clock(ms + shownMs)}`.replaceAll('.', ',')
  return texts.map((text, index) => `${index + 1}\n${timing(index * 1000)}\n${text}\n`).join('\n')
}

export function ass(texts) {
  const time = ms => clock(ms).slice(1, -1)
  const events = texts.map((text, index) => `Dialogue: 0,${time(index * 1000)},${time(index * 1000 + 800)},Default,,0,0,0,,${text}\n`)
  return `[Script Info]\nScriptType: v4.00+\n\n[Events]\nFormat: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n${events.join('')}`
}

/** CEA-608 byte pairs that show `text` at once: load it off screen in the bottom row, then swap the screens. */
export function captionPairs(text) {
  const withParity = byte => (byte.toString(2).replaceAll('0', '').length % 2 === 0 ? byte | 0x80 : byte)
  const letters = Buffer.from(text.length % 2 === 0 ? text : `${text} `).map(withParity)
  return ['9420', '94ae', '9470', ...letters.toString('hex').match(/.{4}/g), '942f']
}

/** An H.264 stream with access unit delimiters, with `pairs[n]` in the caption data of frame `n`. */
export function withClosedCaptions(h264, pairs) {
  const [, ...frames] = h264.toString('latin1').split('\0\0\0\x01\x09')
  const sei = pair => Buffer.from(`0000000106040eb500314741393403c1fffc${pair}ff80`, 'hex').toString('latin1')
  return Buffer.from(frames.map((frame, n) => `\0\0\0\x01\x09${frame[0]}${sei(pairs[n] ?? '8080')}${frame.slice(1)}`).join(''), 'latin1')
}
