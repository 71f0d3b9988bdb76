/** Reads the prose round a mention, in English and Chinese, for a reason why its target need not exist. */
import type { Setting, Verdict } from './types.ts'

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join('|'), 'i')
}

/** The words between a cue and its object: a few at most, and any other members of the same list. */
const gap = (count: number) => String.raw`[\s:,(]*(?:[\w'-]+\s+){0,${count}}(?:§[\s,/、]*(?:(?:or|and|nor|或|和)\s*)?)*$`
/** Lets a cue that follows a list apply to each member. */
const REST_OF_LIST = String.raw`^(?:[\s,/、]*(?:(?:or|and|或|和)\s*)?§)*`

interface Excuse {
  note: string
  before: RegExp
  after?: RegExp
  /** Tested against the sentence that introduces the list or block, and against the heading. */
  above?: RegExp
}

const EXCUSES: Excuse[] = [
  {
    note: 'said to be absent',
    before: anyOf(
      String.raw`\b(?:no|not|without|instead of|rather than|formerly|previously|former|old|legacy|removed|deleted|dropped|retired|replace[sd]|was|avoid)\b${gap(2)}`,
      String.raw`\b(?:renamed|moved|migrated|ported|split|extracted) (?:\w+ )?(?:from|out of)\b${gap(2)}`,
      String.raw`(?:\bnot|n't|\bnever|\bno longer) (?:\w+ )?(?:creat|add|us|introduc|reintroduc|recreat|commit|put|writ|hav|keep|restor|plac|includ|invent|assum|look)\w*\b[^;:—]*$`,
      '(?:没有|不存在|不要(?:创建|新建|添加|使用|提交)|禁止(?:创建|新建|使用|提交)|已删除|已移除|不再|旧的?|而不是|而非|无)[^，；]{0,12}$',
      '[❌✗🚫][^✅]*$',
    ),
    after: anyOf(
      String.raw`${REST_OF_LIST}[^§;]{0,40}(?:\b(?:was|were|been|is|are|got)\s+(?:\w+\s+)?(?:removed|deleted|renamed|moved|gone|retired|replaced|dropped|absent|merged|obsolete|deprecated)|no longer|(?:not|n't) (?:\w+ )?exist|(?:not|n't) (?:present|there|available|defined))`,
      String.raw`^\W*(?:removed|deleted|deprecated|obsolete)\b`,
      `${REST_OF_LIST}[^§；]{0,12}(?:不存在|已(?:经|被)?(?:删除|移除|废弃|弃用|迁移|重命名|改名)|不再)`,
    ),
    above: anyOf(
      String.raw`\b(?:removed|deleted|retired|obsolete|no longer|(?:not|n't|never) (?:create|commit|exist))\b`,
      '已删除|已移除|已废弃',
    ),
  },
  {
    note: 'said to be planned or optional',
    before: anyOf(
      String.raw`\b(?:if|when|unless|optional|optionally|any)\b${gap(2)}`,
      String.raw`\b(?:planned|future|will|todo|eventually|proposed)\b`,
      '计划|将来|未来|如果|若|可选',
    ),
    after: anyOf(
      String.raw`\b(?:if|when|where|once) (?:\w+ ){0,2}(?:exists?|present|available|missing|absent|needed|any)\b`,
      String.raw`^[^§]{0,40}\b(?:planned|not yet|to be (?:created|added|written)|will be|coming soon|todo|tbd)\b|\((?:optional|future)`,
      '计划|待(?:创建|添加|实现)|尚未|(?:如果?|若)(?:存在|有)|可选',
    ),
    above: anyOf(
      String.raw`\b(?:planned|future|roadmap|proposed|suggested|recommended|target) (?:\w+ )?(?:files|layout|structure|work)|^planned|^roadmap`,
      '规划|计划',
    ),
  },
  {
    note: 'given as an example',
    before: anyOf(
      String.raw`(?:\be\.?g\b|\bfor (?:example|instance)\b|\bsuch as\b|\bexamples?:|\bex[:.])[^)]*$`,
      String.raw`\b(?:like|say|named|called)\b${gap(1)}`,
      '(?:例如|比如|示例|如)[^）]*$',
    ),
    above: anyOf(String.raw`(?:^|\bfor |\ban )example\b|\be\.g\.?:?$`, '示例|例如'),
  },
  {
    note: 'said to be generated, or made by the reader',
    before: anyOf(
      String.raw`\b(?:creates?|creating|generates?|generated|produces?|emits?|writes?|outputs?|scaffolds?|add an?|new|local)\b${gap(2).replace(String.raw`[\w'-]+`, String.raw`(?!in |under |to |inside )[\w'-]+`)}`,
      String.raw`\b(?:written|saved?|saves|writes|outputs?|generated|created|emitted|cached|downloaded|logged|persisted|copy|copied|installed|built|compiled)\b[^;.]{0,30}\b(?:to|into|in|at|as|under)\b${gap(1)}`,
      '(?:创建|新建|生成|输出|写入|保存)[^，；]{0,6}$',
    ),
    after: anyOf(
      String.raw`^[^§]{0,50}(?:\b(?:is|are|be) (?:\w+[ -])?(?:generated|created|written|produced)|\((?:auto-?)?generated|git-?ignored|not (?:committed|tracked|checked in)|untracked|at runtime)`,
      '^[^§]{0,12}(?:自动生成|运行时)',
    ),
    above: anyOf(String.raw`\b(?:generated|scaffolded) projects?\b`),
  },
  {
    note: 'said to be in another project',
    before: anyOf(
      String.raw`\b(?:upstream|downstream|sibling|another|other|separate|external|user'?s'?|consumer|generated|scaffolded|target) (?:\w+ )?(?:repo|repositor|project|checkout)`,
    ),
    after: anyOf(String.raw`^[^§]{0,20}\b(?:in|of|from) (?:the |a |an )?(?!this|the |our|each|every)\S+ (?:repo|repository)\b(?! root)`),
  },
]

/** Turns a failed look-up into `unverifiable` where the text itself explains it. */
export function excuse(verdict: Verdict, { before, after, lead, heading }: Setting): Verdict {
  if (verdict.status !== 'missing' && verdict.status !== 'warn') return verdict
  const found = EXCUSES.find(
    cue => cue.before.test(before) || cue.after?.test(after) || cue.above?.test(lead) === true || cue.above?.test(heading),
  )
  return found ? { status: 'unverifiable', note: found.note } : verdict
}

/** Whether the sentence is about names that have slashes without being paths. */
export function speaksOfOtherNames({ before, after, lead }: Setting): boolean {
  return /\b(?:branch|method|endpoint|route|label|rule|import|image|topic|event|request|scope|prefix|namespace)(?:e?s)?\b|分支|接口|路由/i.test(
    `${lead} ${before} ${after}`,
  )
}

/** Whether the text near a mention names `folder`, by its last segment. */
export function namesFolder({ nearby }: Setting, folder: string): boolean {
  const name = folder.slice(folder.lastIndexOf('/') + 1).toLowerCase()
  return (
    name !== '' &&
    nearby
      .toLowerCase()
      .split(/[^\w.-]+|\.(?!\w)/)
      .includes(name)
  )
}
