/** Reads the prose round a mention, in English and Chinese. A cue can lower `missing` to `warn`, and never hides a finding. */
import type { Cue } from '../types.ts'
import type { Context } from './passages.ts'

/** The end of the text before a mention: at most two more words, then the other members of its list. */
const JUST_BEFORE = String.raw`[\s:,(]*(?:(?!(?:to|by|with|without|in|into|edit|modify)\b)[\w'-]+\s+){0,2}(?:§(?:[\s,/、§或和]|\b(?:or|and|nor)\b)*)?$`

const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'i')

/** `above` is tried on the heading, and on the sentence or comment that introduces a list or block. */
const CUES: { cue: Cue; before: RegExp; after?: RegExp; above?: RegExp }[] = [
  {
    cue: 'absent',
    before: anyOf(
      String.raw`\b(?:no|instead of|rather than|former(?:ly)?|previously|remov(?:ed|ing)|delet(?:ed|ing)|dropped|replace[sd]|avoid|(?:renamed|moved) from)\b${JUST_BEFORE}`,
      String.raw`(?:\bnot|n't|\bnever) (?:create|add|use|commit|have)\b${JUST_BEFORE}|\b(?:not|never|old|legacy)\s+$`,
      '(?:没有|不存在|(?:不要|禁止|不得)再?(?:创建|新建|添加|使用|提交)|已删除|已移除|不再|旧的?|而不是|而非)[^，；§]{0,6}$|❌[^✅]*$',
    ),
    after: anyOf(
      String.raw`^[^;]{0,40}(?:\b(?:was|were|been|is|are) (?:\w+ )?(?:removed|deleted|renamed|moved|gone|replaced)|no longer|(?:not|n't) exist)`,
      String.raw`^\W*(?:removed|deleted)\b|^[^；]{0,12}(?:不存在|已(?:经|被)?(?:删除|移除|废弃|迁移|重命名))`,
    ),
    above: /\b(?:removed|deleted|obsolete|no longer)\b|^\W*(?:wrong|bad)\b|已删除|已移除|❌/i,
  },
  {
    cue: 'planned',
    before: /\b(?:planned|eventually|optional(?:ly)?|will (?:live|go|be added))\b|计划|将来|如果存在|可选/i,
    after:
      /^[^§]{0,40}(?:\b(?:(?:if|when) (?:it |they )?(?:exists?|present)|planned|not yet|to be (?:created|added))\b|\(optional|计划中|待创建|尚未|[若果]存在)/i,
    above: /\b(?:planned|proposed|suggested|roadmap)\b|规划|计划/i,
  },
  {
    cue: 'example',
    before:
      /(?:\be\.g\b|\bfor (?:example|instance)\b|\bsuch as\b|\bexamples?:|例如|比如|示例)[^)）]*$|\b(?:like|similar to) (?:\S+ )?$|\b(?:single|specific) test/i,
    above: /\bexamples?\b|\bnaming\b|\b(?:specific|single) (?:test|file)|示例|例如|命名/i,
  },
  {
    cue: 'generated',
    before: anyOf(
      String.raw`\b(?:creates?|generates?|produces?|outputs?|add an?|a new)\b${JUST_BEFORE}|(?:创建|新建|生成|输出|写入|保存)[^，；]{0,6}$`,
      String.raw`\b(?:written|saved|writes (?:its|the)|outputs?|generated|created)\b[^;.]{0,30}\b(?:to|into|in|at|as)\s+$`,
    ),
    after:
      /^(?:[\s,§]|and\b)*[^§]{0,50}(?:\b(?:is|are|be) (?:\w+[ -])?(?:generated|created)|\((?:auto-?)?generated|git-?ignore|not committed|自动生成)/i,
  },
  {
    cue: 'foreign',
    before: /\b(?:upstream|sibling|another|separate|external|user's|generated|target) (?:\S+ )?(?:repo|project)/i,
    after: /^[^§]{0,20}\b(?:in|of|from) (?:the )?(?!this|the |our)\S+ (?:repo|repository)\b(?! root)/i,
  },
]

const MADE_UP_NAME = new RegExp(
  [
    '(?:^|[/_.: -])(?:foo|baz|xyz|my|your|some|example|specific|new[_-]feature)(?:$|[/_.:-])|(?:^|/)(?:[Mm]y|[Yy]our|Some|Foo|Example)[A-Z]',
    String.raw`(?:[_-]|tool|feature|component|module|test)(?:name|Name|NAME)(?:$|[/._]|Test)|^(?:test_)?(?:script|file|feature|module|provider)(?:$|[/.])`,
  ].join('|'),
)
/** Build output and personal settings, which people often ignore in their own git configuration. */
const UNTRACKED_NAME = /(?:^|\/)(?:dist|build|target|out|coverage|vendor|tmp)(?:\/|$)|(?:^|\/)\.env$|\.local(?:\.\w+)?$/
/** A place outside the project, from which a path may start. */
const OTHER_PLACE = /(?:^|[\s`(])(?:~|\$\{?[A-Z_]+\}?|%[A-Z]+%)[/\\]|github\.com\/[\w-]+\/[\w.-]+\/?[)\s]/

/** Things whose names have slashes without being paths. */
const OTHER_NAMES = /\b(?:branch(?:es)?|methods?|endpoints?|labels?)\b|分支|接口/i

/** `name` is the part of the mention that the project lacks. */
export function findCue({ before, after, lead, heading, nearby }: Context, name: string, isPath: boolean): Cue | undefined {
  const found = CUES.find(one => one.before.test(before) || one.after?.test(after) || [lead, heading].some(text => one.above?.test(text)))
  if (found || MADE_UP_NAME.test(name)) return found?.cue ?? 'example'
  if (!isPath) return undefined
  if (UNTRACKED_NAME.test(name)) return 'generated'
  // With its first folder absent too, a path may well start elsewhere.
  if (name.includes('/') && OTHER_PLACE.test(nearby)) return 'foreign'
  return !name.includes('.') && OTHER_NAMES.test(`${lead} ${before} ${after}`) ? 'not-a-path' : undefined
}

/** Whether the text near a mention names `folder`, by its last segment. */
export function namesFolder({ nearby }: Context, folder: string): boolean {
  const name = folder.slice(folder.lastIndexOf('/') + 1).toLowerCase()
  const text = nearby.toLowerCase()
  return name !== '' && text.includes(name) && text.split(/[^\w.-]+|\.(?!\w)/).includes(name)
}
