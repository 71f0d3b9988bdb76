// src/doccheck/extract/shell.ts
var TOKEN = /\s+|#.*|&&|\|\||\d?>&[\d-]|[\d&]>>?|[;|&()]|(?:<[\w][\w .:/|-]*>|"(?:\\.|[^"\\])*"|'[^']*'|\$\([^)]*\)|`[^`]*`|\\.|[^\s;|&()<>])+|[<>]+/g;
var SEPARATOR = /^(?:&&|\|\||[;|&])$/;
var MAX_COMMAND_LENGTH = 2e3;
var PROMPT = /^\s*(?:[$❯%]|PS[^>]*>) /;
var REMARK = /\s(?:#|\/\/|[—–→←]|-+> |- [A-Za-z]|\s[A-Z\p{Script=Han}])/u;
var ASSIGNMENT = /^[A-Za-z_]\w*=/;
var PREFIXES = /* @__PURE__ */ new Set(["sudo", "env", "time", "exec", "command", "nohup", "cross-env", "xvfb-run", "then", "do", "if", "!"]);
function parseShell(line) {
  const steps = [];
  let command = [];
  let isRedirected = false;
  const finish = () => {
    const start = command.findIndex((word) => !ASSIGNMENT.test(word) && !PREFIXES.has(word));
    if (start >= 0) steps.push(command.slice(start));
    command = [];
  };
  for (const [token] of line.matchAll(TOKEN)) {
    if (/^(?:\s|#|\d?>&)/.test(token)) continue;
    if (SEPARATOR.test(token)) finish();
    else if (token === "(" && command.length > 0) break;
    else if (token === "(" || token === ")") {
      finish();
      steps.push(token);
    } else if (/^[\d&]?[<>]+$/.test(token)) isRedirected = true;
    else if (isRedirected) isRedirected = false;
    else command.push(token.replaceAll(/"([^"]*)"|'([^']*)'/g, "$1$2"));
  }
  finish();
  return steps;
}
function logicalLines(lines) {
  const hasPrompts = lines.some((line) => PROMPT.test(line));
  const result = [];
  let commentAbove = "";
  for (let index = 0; index < lines.length; index++) {
    const offset = index;
    let text = lines[index] ?? "";
    while (text.endsWith("\\") && index + 1 < lines.length && text.length < MAX_COMMAND_LENGTH)
      text = `${text.slice(0, -1).trimEnd()} ${lines[++index]?.trimStart()}`;
    const terminator = /<<-?\s*['"]?(\w+)/.exec(text)?.[1];
    if (terminator) while (index + 1 < lines.length && lines[index]?.trim() !== terminator) index++;
    if (/^\s*(?:#|$)/.test(text)) commentAbove = text.replace(/^[\s#]+/, "");
    else if (!hasPrompts || PROMPT.test(text)) {
      const command = text.replace(PROMPT, "").trim();
      const end = command.replaceAll(/"[^"]*"|'[^']*'/g, (quoted) => "_".repeat(quoted.length)).search(REMARK);
      const [code, comment] = end < 0 ? [command, ""] : [command.slice(0, end), command.slice(end)];
      result.push({ offset, text: code, comment, commentAbove });
    }
  }
  return result;
}
function parseOptions(words, valued, maxOperands = Infinity) {
  const operands = [];
  const options = [];
  const rest = [...words];
  while (operands.length < maxOperands) {
    const word = rest.shift();
    if (word === void 0 || word === "--") break;
    if (word.startsWith("-")) {
      const [name = "", ...value] = word.split("=");
      options.push({ name, value: value.length === 0 && valued.has(name) ? rest.shift() ?? "" : value.join("=") });
    } else operands.push(word);
  }
  const given = (names) => options.filter((option) => names.includes(option.name)).map((option) => option.value);
  return { operands, rest, values: (...names) => given(names).filter(Boolean), has: (...names) => given(names).length > 0 };
}
export {
  MAX_COMMAND_LENGTH,
  logicalLines,
  parseOptions,
  parseShell
};
