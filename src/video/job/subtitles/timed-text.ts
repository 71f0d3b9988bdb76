/** SRT, WebVTT and SBV, in which a line of times is followed by lines of text. */
import { decodeHTML, DecodingMode } from 'entities/decode'
import { CLOCK, spanOf, type Caption } from './caption.ts'

/** Shifting a file to an earlier time leaves negative clocks. They give no groups, and so count as zero. */
const SIGNED_CLOCK = String.raw`(?:${CLOCK}|-\d[\d:.,]{3,20})`
const ARROW_TIMING = new RegExp(String.raw`^\s*${SIGNED_CLOCK}\s*[-–—]{1,3} ?>\s*${SIGNED_CLOCK}`)
const SBV_TIMING = new RegExp(String.raw`^\s*(?=\d+:\d+:\d+\.)${CLOCK},${CLOCK}\s*$`)
const VTT_BLOCK = /^(NOTE|STYLE|REGION)(\s|$)/
const TAG = /<(\/?)([a-z][\w:-]{0,30}|\d[\d:.]{4,20})((?:[.\s/][^<>]{0,500})?)>/gi
const KNOWN_TAG = /^([biuscvp]|font|span|lang|ruby|rb|em|strong|\d.*)$/
/** A reading is shown above its base text, and would break up the word in one line. */
const RUBY_READING = /<(rt|rp)\b[^<>]{0,200}>[^<]*(?:<\/\1>)?/gi
/** ASS overrides such as `{\an8}`, and the brace forms `{b}` and `{y:i}`. */
const SRT_BRACES = /\{(?:\\[^{}]*|\/?[bius]|[ycfsp]:[^{}]*)\}/gi
/** ASS's line break and hard space, which converters leave in. `C:\home` has neither. */
const SRT_ESCAPE = /\\[Nh](?![a-z])/g
const WORD_TIME = /<\d[\d:.]{4,20}>/

export function readTimedText(lines: readonly string[]): Caption[] {
  const isVtt =
    lines
      .find(line => line.trim() !== '')
      ?.trimStart()
      .startsWith('WEBVTT') ?? false
  const timings = lines.map(line => ARROW_TIMING.exec(line) ?? SBV_TIMING.exec(line))
  const captions: Caption[] = []
  let open: Caption | undefined
  for (const [index, line] of lines.entries()) {
    const timing = timings[index]
    const followsBlank = lines[index - 1]?.trim() === ''
    const isIdentifier = timings[index + 1] && (followsBlank || /^\d+$/.test(line.trim()))
    if (timing) {
      open = { ...spanOf(timing.slice(1, 5), timing.slice(5, 9)), lines: [] }
      captions.push(open)
    } else if (isVtt && followsBlank && VTT_BLOCK.test(line)) open = undefined
    else if (!isIdentifier && line !== '') open?.lines.push(line)
  }
  return captions.map(caption => {
    const markup = caption.lines.join('\n')
    return { ...caption, lines: visibleLines(markup, isVtt), hasWordTimes: WORD_TIME.test(markup) }
  })
}

function visibleLines(markup: string, isVtt: boolean): string[] {
  const unbraced = isVtt
    ? markup.replaceAll(/\{\\an?\d+\}/g, '')
    : markup.replaceAll(SRT_BRACES, '').replaceAll(SRT_ESCAPE, escape => (escape === '\\N' ? '\n' : ' '))
  const text = withoutTags(unbraced.replaceAll(RUBY_READING, ''), isVtt)
  return text.split('\n').map(line => decodeHTML(line, DecodingMode.Strict))
}

/** WebVTT escapes a literal `<`. SRT cannot, so there `List<String>` is text: a tag is known, closed, or has attributes. */
function withoutTags(markup: string, isVtt: boolean): string {
  const closed = new Set([...markup.matchAll(TAG)].filter(([, slash]) => slash).map(([, , name = '']) => name.toLowerCase()))
  return markup.replaceAll(TAG, (tag, slash: string, written: string, rest: string) => {
    const name = written.toLowerCase()
    const speaker = name === 'v' && !slash ? /\s(.+)/.exec(rest)?.[1] : undefined
    if (speaker) return ` ${speaker}: `
    if (name === 'br') return '\n'
    return isVtt || KNOWN_TAG.test(name) || closed.has(name) || /=|\/$/.test(rest) ? '' : tag
  })
}
