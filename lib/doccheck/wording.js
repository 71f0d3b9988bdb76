// src/doccheck/wording.ts
function anyOf(...patterns) {
  return new RegExp(patterns.join("|"), "i");
}
var LIST = String.raw`(?:[\s,/、]|§|\b(?:or|and|nor)\b|或|和)*`;
function gap(maxWords, stops = "to|by|with|in|into|under|inside|edit|modify|touch|change") {
  return String.raw`[\s:,(]*(?:(?!(?:${stops})\b)[\w'-]+\s+){0,${maxWords}}(?:§${LIST})?$`;
}
var ABSENT = {
  note: "said to be absent",
  before: anyOf(
    String.raw`\b(?:no|without|instead of|rather than|formerly|previously|former|remov(?:ed|ing)|delet(?:ed|ing)|dropp(?:ed|ing)|retired|replac(?:e[sd]|ing)|avoid)\b${gap(2)}`,
    String.raw`\b(?:not(?: in| under| the| an?)?|never|old|legacy|was|used to \w+(?: in| at)?)\b${gap(0)}`,
    String.raw`\b(?:renamed|moved|migrated|ported|split|extracted) (?:\w+ )?(?:from|out of)\b${gap(2)}`,
    String.raw`(?:\bnot|n't|\bnever|\bno longer) (?:\w+ )?(?:(?:re)?creat|add|us|(?:re)?introduc|commit|put|writ|hav|keep|restor|plac|invent|assum|look)(?:e|ing)?\b${gap(5, "but")}`,
    `(?:没有|不存在|(?:不要|禁止|不得|勿)再?(?:创建|新建|添加|使用|提交)|已删除|已移除|不再|旧的?|原来?的|而不是|而非|无)[^，；§]{0,6}(?:§${LIST})?$`,
    "[❌✗🚫][^✅]*$"
  ),
  after: anyOf(
    String.raw`^${LIST}[^§;]{0,40}(?:\b(?:was|were|been|is|are|got) (?:\w+ )?(?:removed|deleted|renamed|moved|gone|retired|replaced|dropped|absent|merged|obsolete)|no longer|(?:not|n't) (?:\w+ )?(?:exist|present|there|available|defined))`,
    String.raw`^\W*(?:removed|deleted|obsolete|wrong|(?:will|would) (?:fail|error|not work)|does(?: not|n't) work)\b|^[\s#]*❌`,
    `^${LIST}[^§；]{0,12}(?:不存在|已(?:经|被)?(?:删除|移除|废弃|弃用|迁移|重命名|改名)|不再)`
  ),
  above: anyOf(
    String.raw`\b(?:removed|deleted|retired|obsolete|no longer|(?:not|n't|never) (?:create|commit|exist))\b|^\W*(?:wrong|bad|incorrect)\b`,
    "已删除|已移除|已废弃|❌"
  )
};
var PLANNED = {
  note: "said to be planned or optional",
  before: anyOf(
    String.raw`\b(?:(?:if|when|unless) (?:an?|there|present)|optional|optionally)\b${gap(2)}`,
    String.raw`\b(?:planned|future|todo|eventually|proposed|will (?:live|go|move|be (?:in|added|moved|placed)))\b`,
    "(?:计划|将来|未来|如果存在|若存在|如有|可选)[^，；]*$"
  ),
  after: anyOf(
    String.raw`\b(?:if|when|where|once) (?:\w+ ){0,2}(?:exists?|present|available|missing|absent|any)\b|^\W*(?:exists?|is (?:present|missing))\b`,
    String.raw`^[^§]{0,40}\b(?:planned|not yet|to be (?:created|added|written)|will be (?:created|added)|coming soon|todo|tbd)\b|\((?:optional|future)`,
    "^[^§]{0,20}(?:计划中|规划中|待(?:创建|添加|实现)|尚未|(?:如果?|若)(?:存在|有)|可选)"
  ),
  above: anyOf(
    String.raw`\b(?:planned|future|proposed|suggested|recommended|target) (?:\w+ )?(?:files|layout|structure|work)|\((?:planned|proposed|target)|^\W*(?:planned|roadmap)`,
    "规划|计划"
  )
};
var EXAMPLE = {
  note: "given as an example",
  before: anyOf(
    String.raw`(?:\be\.?g\b|\bfor (?:example|instance)\b|\bsuch as\b|\bexamples?:|\b(?:ex|ej|z\. ?B)[:.]|\bp[ao]r e[xj]emp|например)[^)]*$`,
    String.raw`\b(?:like|similar to|say|named|called)\b[\s:]*(?:\S+\s+)?(?:§${LIST})?$`,
    "(?:例如|比如|示例|如(?![果下何有需])|例[:：]|예[:)])[^）)]*$"
  ),
  above: anyOf(String.raw`^examples?(?: |$)|(?:^|\bfor |\ban )example\b|\be\.g\.?:?$`, "示例|例如")
};
var GENERATED = {
  note: "said to be generated, or made by the reader",
  isForPathsOnly: true,
  before: anyOf(
    String.raw`\b(?:creates?|creating|generates?|generated|produces?|emits?|writes?|outputs?|scaffolds?|add an?|a new|local)\b${gap(2)}`,
    String.raw`\b(?:written|saved?|saves|writes|outputs?|generated|created|emitted|cached|downloaded|logged|persisted|copy|copied|installed|built|compiled)\b[^;.]{0,30}\b(?:to|into|in|at|as|under)\b${gap(1)}`,
    "(?:创建|新建|生成|输出|写入|保存)[^，；]{0,6}$"
  ),
  after: anyOf(
    String.raw`^${LIST}[^§]{0,50}(?:\b(?:is|are|be) (?:\w+[ -])?(?:generated|created|written|produced)|\((?:auto-?)?generated|git-?ignore|not (?:committed|tracked|checked in)|untracked|at runtime)`,
    "^[^§]{0,12}(?:自动生成|运行时)"
  ),
  above: /\b(?:generated|scaffolded) projects?\b/i
};
var FOREIGN = {
  note: "said to be in another project",
  before: /\b(?:upstream|downstream|sibling|another|other|separate|external|user'?s'?|consumer|generated|scaffolded|target) (?:\S+ )?(?:repo|project|checkout)|§ (?:repo|clone|checkout)/i,
  after: /^[^§]{0,20}\b(?:in|of|from) (?:the |a |an )?(?!this|the |our|each|every)\S+ (?:repo|repository)\b(?! root)/i
};
var EXCUSES = [ABSENT, PLANNED, EXAMPLE, GENERATED, FOREIGN];
function excuse(verdict, { before, after, lead, heading }, subject) {
  if (verdict.status !== "missing" && verdict.status !== "warn") return verdict;
  const found = EXCUSES.filter((cue) => subject === "path" || !cue.isForPathsOnly).find(
    (cue) => cue.before.test(before) || cue.after?.test(after) || cue.above?.test(lead) === true || cue.above?.test(heading)
  );
  return found ? { status: "unverifiable", note: found.note } : verdict;
}
function speaksOfOtherNames({ before, after, lead, heading }) {
  return /\b(?:branch|method|endpoint|route|label|rule|import|image|topic|event|request|scope|prefix|namespace)(?:e?s)?\b|分支|接口|路由/i.test(
    `${heading} ${lead} ${before} ${after}`
  );
}
function showsOneOfMany({ before, after, lead }) {
  return /\b(?:specific|single|particular|individual|one)\b|单个|指定|特定/i.test(`${lead} ${before} ${after}`);
}
function speaksOfNaming({ before, lead, heading }) {
  return /\b(?:naming|suffix|prefix|(?:snake|kebab|camel|pascal)[-_ ]?case)|命名/i.test(`${heading} ${lead} ${before}`);
}
function speaksOfElsewhere({ nearby }) {
  return /(?:^|[\s`(])(?:~|\$\{?[A-Z_]+\}?|%[A-Z]+%)[/\\]|\brepo(?:sitory)?[\s*:]+`[\w-]+\/[\w.-]+`|`[\w.-]+\.(?:com|org|dev|io)`|github\.com\/[\w-]+\/[\w.-]+\/?[)\s]/.test(
    nearby
  );
}
function isIndefinite({ before }) {
  return /(?:\b(?:an?|any|each|every|own|their|your|its)\s+(?:[\w-]+\s+)?|一个|每个)\s*$/i.test(before);
}
function asksToRead({ before }) {
  return /\b(?:see|read|refer to|follow|consult|(?:described|documented|defined) in)\b|参见|详见|参考|阅读/i.test(before);
}
function namesFolder({ nearby }, folder) {
  const name = folder.slice(folder.lastIndexOf("/") + 1).toLowerCase();
  return name !== "" && nearby.toLowerCase().split(/[^\w.-]+|\.(?!\w)/).includes(name);
}
export {
  asksToRead,
  excuse,
  isIndefinite,
  namesFolder,
  showsOneOfMany,
  speaksOfElsewhere,
  speaksOfNaming,
  speaksOfOtherNames
};
