/** Reads the prose round a mention for a reason why it need not exist. An excuse lowers `missing` to `warn`, and never hides a finding. */
import { basename } from 'node:path'
import { MASK, type Context } from './passages.ts'

/** How far a sentence is read on either side of a mention. */
const MAX_SENTENCE = 240
const MAX_NEARBY = 1000
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|ex))[.!?](?=\s|$)|[。！？]/i

/** The end of the text before a mention: at most two more words, then the other members of its list. */
const JUST_BEFORE = String.raw`[\s:,(]*(?:(?!(?:to|by|with|without|in|into|edit|modify)\b)[\w'-]+\s+){0,2}(?:§(?:[\s,/、§或和]|\b(?:or|and|nor)\b)*)?$`

const MADE_UP_NAMES = [
  '(?:^|[/_.: -])(?:foo|baz|xyz|my|your|some|example|specific|new[_-]feature)(?:$|[/_.:-])|(?:^|/)(?:[Mm]y|[Yy]our|Some|Foo|Example)[A-Z]|^my(?!py|sql)[a-z]+\\.',
  '(?:[_-]|tool|feature|component|module|test)(?:name|Name|NAME)(?:$|[/._]|Test)|^(?:test_)?(?:script|file|feature|module|provider)(?:$|[/.])',
]

const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'i')

export interface Excuse {
  note: string
  saysGone?: true
  /** The line was not meant to stay true. */
  isRecord?: true
  /** Tried on the sentence up to the mention, and on the rest of it. */
  before?: RegExp
  after?: RegExp
  /** Tried on the heading, and on the sentence or comment that introduces a list or block. */
  above?: RegExp
  /** Tried on the part of the mention that the project lacks. */
  name?: RegExp
}

/** In English and Chinese. That something is gone is also understood in German, Japanese, Korean, Russian and the Romance languages. */
const EXCUSES: Excuse[] = [
  {
    note: 'the text may record the past',
    isRecord: true,
    above: /^\P{L}*(?:recent (?:changes|updates)|(?:version|change) history|更新日志|变更记录)\P{L}*$/iu,
  },
  {
    note: 'the text may say that it is gone',
    saysGone: true,
    before: anyOf(
      String.raw`\b(?:no|instead of|rather than|former(?:ly)?|previously|remov(?:ed|ing)|delet(?:ed|ing)|dropped|replace[sd]|avoid|(?:renamed|moved) from)\b${JUST_BEFORE}`,
      String.raw`(?:\bnot|n't|\bnever) (?:create|add|use|commit|have)\b${JUST_BEFORE}|\b(?:not|never|old|legacy)\s+$`,
      '(?:没有|不存在|(?:不要|禁止|不得)再?(?:创建|新建|添加|使用|提交)|已删除|已移除|不再|旧的?|而不是|而非)[^，；§]{0,6}$|❌[^✅]*$',
    ),
    after: anyOf(
      String.raw`^[^;]{0,40}(?:\b(?:was|were|been|is|are) (?:\w+ )?(?:removed|deleted|renamed|moved|gone|replaced)|no longer|(?:not|n't) exist)`,
      String.raw`^\W*(?:removed|deleted)\b|^[^；]{0,12}(?:不存在|已(?:经|被)?(?:删除|移除|废弃|迁移|重命名))`,
      '^[^;§]{0,40}(?:entfernt|gelöscht|nicht mehr|(?:削除|廃止)(?:され[たま]|済|しま?し?た)|存在しない|삭제[되됐]|удал[её]н|supprimé|(?:eliminad|removid)[oa])',
    ),
    above: /\b(?:removed|deleted|obsolete|no longer)\b|^\W*(?:wrong|bad)\b|已删除|已移除|❌/i,
  },
  {
    note: 'the text may call it planned or optional',
    before: /\b(?:planned|eventually|optional(?:ly)?|will (?:live|go|be added))\b|计划|将来|如果存在|可选/i,
    after:
      /^[^§]{0,40}(?:\b(?:(?:if|when) (?:it |they )?(?:exists?|present)|planned|not yet|to be (?:created|added))\b|\(optional|计划中|待创建|尚未|[若果]存在)/i,
    above: /\b(?:planned|proposed|suggested|roadmap)\b|规划|计划/i,
  },
  {
    note: 'it may be only an example',
    before:
      /(?:\be\.g\b|\bfor (?:example|instance)\b|\bsuch as\b|\bexamples?:|例如|比如|示例)[^)）]*$|\b(?:like|similar to) (?:\S+ )?$|\b(?:single|specific) test/i,
    above: /\bexamples?\b|\bnaming\b|\b(?:specific|single) (?:test|file)|示例|例如|命名/i,
    name: new RegExp(MADE_UP_NAMES.join('|')),
  },
  {
    note: 'it may be something that gets created',
    before: anyOf(
      String.raw`\b(?:creates?|generates?|produces?|outputs?|add an?|a new)\b${JUST_BEFORE}|(?:创建|新建|生成|输出|写入|保存)[^，；]{0,6}$`,
      String.raw`\b(?:written|saved|writes (?:its|the)|outputs?|generated|created)\b[^;.]{0,30}\b(?:to|into|in|at|as)\s+$`,
    ),
    after:
      /^(?:[\s,§]|and\b)*[^§]{0,50}(?:\b(?:is|are|be) (?:\w+[ -])?(?:generated|created)|\((?:auto-?)?generated|git-?ignore|not committed|自动生成|を生成)/i,
    name: /(?:^|\/)(?:dist|build|target|out|coverage|vendor|tmp)(?:\/|$)|(?:^|\/)\.env$|\.local(?:\.\w+)?$/,
  },
  {
    note: 'the text may place it in another project',
    before: /\b(?:upstream|sibling|another|separate|external|user's|generated|target) (?:\S+ )?(?:repo|project)/i,
    after: /^[^§]{0,20}\b(?:in|of|from) (?:the )?(?!this|the |our)\S+ (?:repo|repository)\b(?! root)/i,
  },
]

export function findExcuse(context: Context, name: string): Excuse | undefined {
  const before = lastSentence(context.before)
  const [after = ''] = context.after.slice(0, MAX_SENTENCE).split(SENTENCE_END, 1)
  const above = [context.heading, context.lead].map(text => lastSentence(text.slice(-MAX_NEARBY).replaceAll(/`[^`]*`/g, MASK)))
  return EXCUSES.find(
    one => one.before?.test(before) || one.after?.test(after) || one.name?.test(name) || above.some(text => one.above?.test(text)),
  )
}

/** Empty after a full stop, since a finished sentence does not lead into what follows. */
function lastSentence(text: string): string {
  return text.slice(-MAX_SENTENCE).split(SENTENCE_END).at(-1) ?? ''
}

/** Whether the text near a mention names `folder`, by its last segment. */
export function namesFolder({ nearby }: Context, folder: string): boolean {
  const name = basename(folder).toLowerCase()
  const texts = nearby.map(text => text.slice(0, MAX_NEARBY).toLowerCase())
  return name !== '' && texts.some(text => text.includes(name) && text.split(/[^\w.-]+|\.(?!\w)/).includes(name))
}
