// src/doccheck/extract/names.ts
var MAX_LENGTH = 200;
var ENV = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
var PACKAGE = /^@[a-z\d][\w.-]*\/[\w.-]+$/;
var HYPHENATED = /^[a-z][a-z\d]*(?:-[a-z\d]+)+$/;
var EXPRESSION = /^(?:new |await |\$\{?|[@.#]|:{1,2})?([A-Za-z_]\w*(?:(?:\.|::|#|->)[A-Za-z_]\w*)*)(?:\}?$|(!?\()|<[A-Z]|\[| ?=|: | \/ )/;
var COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]/;
var NAMING_STYLE = /(?:snake|kebab|camel|pascal|upper|lower|title)[-_]?case|^(?:UPPER|SCREAMING)_SNAKE$/i;
var VERSION = /(?<![\w@/.-])((?:[A-Z][a-z]{1,20} )?(?:\.NET|@?[A-Za-z][\w./-]{0,40}))(?: version)?(?: is)?(?:[ :|]{1,4}(?:\((?=[v≥>]))?|@)(v|[≥^~]|>=)? ?(\d{1,3}(?:\.\d{1,4}){0,2})(?:\.x)?(\+| or (?:later|newer|higher|above))?(?![\w%–-]|\.\d)/g;
function isCompound(word) {
  return COMPOUND.test(word);
}
function parseName(text) {
  if (text.length > MAX_LENGTH || NAMING_STYLE.test(text)) return void 0;
  if (PACKAGE.test(text)) return { kind: "module", ref: text, evidence: "plausible" };
  if (HYPHENATED.test(text)) return { kind: "module", ref: text, evidence: "weak" };
  const [, ref, call] = EXPRESSION.exec(text) ?? [];
  if (ref === void 0 || ref.length < 4 || ref.endsWith("_") || /^[a-z]+$/.test(ref) && !call) return void 0;
  return { kind: ENV.test(ref) ? "env" : "symbol", ref, evidence: isCompound(ref) || text.endsWith("()") ? "plausible" : "weak" };
}
function namesInProse(text) {
  return [...text.matchAll(/(?<![\w./@$<{-])[A-Za-z]\w*(?:\.[A-Z]\w*)*(?![\w/*-]|\.\w)/g)].flatMap(({ 0: word, index }) => {
    const name = /_|\.|^[a-z]+[A-Z]|[a-z][A-Z][a-z]+[A-Z]/.test(word) ? parseName(word) : void 0;
    return name ? [{ ...name, evidence: name.kind === "env" ? name.evidence : "weak", index }] : [];
  });
}
function namesInSample(line) {
  const used = line.match(/(?<!(?:class|def|fn|func|function|interface|struct|type) )\b(?:[A-Z][a-z]\w*|[A-Za-z_]\w*(?=\())/g) ?? [];
  return used.filter(isCompound).map((ref) => ({ kind: "symbol", ref, evidence: "weak" }));
}
function variablesSetBy(line) {
  const assignments = /^\s*(?:\$ |export )?((?:\w+=\S*(?: +|$))+)/.exec(line)?.[1] ?? "";
  const names = assignments.split(" ").map((word) => word.replace(/=.*/, ""));
  return names.filter((name) => ENV.test(name)).map((ref) => ({ kind: "env", ref, evidence: "plausible" }));
}
function versionsIn(text) {
  return [...text.matchAll(VERSION)].map(([whole, subject = "", operator, number = "", orLater]) => ({
    subject,
    written: whole.slice(subject.length).replace(/^[ :(|]+/, " "),
    numbers: number.split(".").map(Number),
    isFloor: orLater !== void 0 || operator === "≥" || operator === ">="
  }));
}
export {
  isCompound,
  namesInProse,
  namesInSample,
  parseName,
  variablesSetBy,
  versionsIn
};
