// Error rates against the published transcripts, the same for us and for the peer. Case and punctuation do not count.
import { bestOverlap } from '../../src/video/shared/time.ts'

const DIGITS = '零一二三四五六七八九'
const PLACES = ['', '十', '百', '千']

/** The transcripts spell numbers out. Models write digits. */
function chineseNumber(digits, suffix) {
  const spelled = digits.split('').map(digit => DIGITS[digit])
  if (digits.length > PLACES.length || (suffix === '年' && digits.length === 4)) return spelled.join('')
  const placed = spelled.map((digit, index) => (digit === '零' ? digit : digit + PLACES[digits.length - 1 - index])).join('')
  return placed
    .replace(/零+/, '零')
    .replace(/(?<=.)零$/, '')
    .replace(/^一十/, '十')
}

function unitsOf(text, language) {
  const plain = text.normalize('NFKC').toLowerCase()
  if (language !== 'zh')
    return (
      plain
        .replaceAll(/['’]/g, '')
        .replaceAll(/\bmr\b/g, 'mister')
        .match(/[\p{L}\p{N}]+/gu) ?? []
    )
  const spelled = plain.replaceAll(/(\d+)%/g, '百分之$1').replaceAll(/(\d+)(?=(.?))/g, (_, digits, suffix) => chineseNumber(digits, suffix))
  return spelled.match(/[\p{L}\p{N}]/gu) ?? []
}

function editDistance(a, b) {
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index)
  for (const [row, unit] of a.entries()) {
    const current = [row + 1]
    for (const [column, other] of b.entries()) {
      current.push(Math.min(previous[column + 1] + 1, current[column] + 1, previous[column] + Number(unit !== other)))
    }
    previous = current
  }
  return previous[b.length]
}

/** Each cue counts towards the language of the clip that it overlaps most. Rates are in percent. */
export function score(cues, clips) {
  const clipOf = new Map(cues.map(cue => [cue, bestOverlap(clips, cue)]))
  const textOf = parts => parts.map(({ text }) => text).join(' ')
  const heard = language => unitsOf(textOf(cues.filter(cue => clipOf.get(cue).language === language)), language)
  const errorRate = language => {
    const said = unitsOf(textOf(clips.filter(clip => clip.language === language)), language)
    return (100 * editDistance(said, heard(language))) / said.length
  }
  const spoken = clips.filter(clip => clip.language !== 'none')
  const startsOnTime = clip => Math.abs(cues.find(cue => clipOf.get(cue) === clip)?.startMs - clip.startMs - clip.onsetMs) <= 500
  return {
    en: errorRate('en'),
    zh: errorRate('zh'),
    wordsInMusic: heard('none').length,
    onTime: spoken.filter(startsOnTime).length,
    clips: spoken.length,
  }
}
