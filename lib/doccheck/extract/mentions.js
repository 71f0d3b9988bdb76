// src/doccheck/extract/mentions.ts
import { sliceLines } from "../../core/markdown.js";
import { namesInProse, namesInSample, parseName, variablesSetBy, versionsIn } from "./names.js";
import { MASK, maskedText, passagesOf, sentenceAfter, sentenceBefore } from "./passages.js";
import { parseReference, words } from "./reference.js";
import { logicalLines, MAX_COMMAND_LENGTH } from "./shell.js";
import { parseTrees } from "./tree.js";
var SHELL_LANGUAGES = words(`
  bash sh shell zsh fish console terminal shell-session shellsession powershell pwsh ps1 cmd bat none text txt plain plaintext tree env dotenv`);
var EXTERNAL = /^(?:[a-z][\w+.-]+:(?!\d)|\/\/|#|\?|$)/i;
var PROSE_WORD = /(?<![\w@/.:\\~$<>{}*-])@?[\w.][\w./*-]{0,200}[\w/*](?![\w/*-]{0,200}[@<{[$])/g;
var PROSE_COMMAND = /\b(?:npm|pnpm|yarn|bun) run [\w-]+(?::[\w-]+)*|(?<=\b(?:by|via|run|with|using) )(?:make|just) [a-z\d]+(?:[-_][a-z\d]+)+(?=[).,;]|$)/gi;
function extractMentions(document) {
  return [...passagesOf(document.tokens)].flatMap(
    (passage) => passage.token.type === "inline" ? fromInline(passage, document) : fromCodeBlock(passage)
  );
}
function fromInline(passage, document) {
  const { token, above, row, entries } = passage;
  let { line } = passage;
  const masked = maskedText(token);
  const spans = [];
  const mentions = [];
  let position = 0;
  let href;
  function locate(offset, length) {
    const after = sentenceAfter(masked, position + offset + length) || sentenceAfter(row.replace(MASK, ""), 0);
    return { line: line + 1, context: { before: sentenceBefore(masked, position + offset), after, ...above } };
  }
  for (const child of token.children ?? []) {
    const text = child.content.trim();
    if (child.type.endsWith("break")) line++;
    else if (child.type === "link_close") href = void 0;
    else if (child.type === "link_open" || child.type === "image") {
      const ref = String(child.attrGet("href") ?? child.attrGet("src") ?? "");
      if (child.type === "link_open") href = ref;
      if (!EXTERNAL.test(ref)) mentions.push([{ form: "link", ref, ...locate(0, 0) }]);
    } else if (href === void 0 && entries && position === 0 && isEntry(child, token)) {
      entries.push(text);
      mentions.push([{ form: "entry", ref: text, siblings: entries, ...locate(0, maskedText(child).length) }]);
    } else if (child.type === "code_inline" && !repeatsTarget(text, href)) mentions.push(fromSpan(text, spans, locate(0, 1)));
    else if (child.type === "text" && href === void 0) mentions.push(fromProse(child.content, locate));
    line += hiddenBreaks(child, line, document);
    position += maskedText(child).length;
  }
  return [...mentions.flat(), ...versionsOf(passage)];
}
function versionsOf({ token, line, above, nextCell }) {
  const lines = `${token.content} ${/^[\s*`^~v>=≥]*\d/.test(nextCell) ? nextCell : ""}`.replaceAll(/[*`]/g, "").split("\n");
  return lines.flatMap(
    (text, offset) => versionsIn(text.replaceAll(/\s/g, " ")).map((version) => ({
      form: "version",
      ...version,
      line: line + offset + 1,
      context: { before: "", after: "", ...above }
    }))
  );
}
function hiddenBreaks({ type, content }, line, document) {
  if (type === "html_inline") return content.split("\n").length - 1;
  if (type !== "code_inline" || !content.includes(" ")) return 0;
  const source = sliceLines(document, line, line + 1);
  return Number(source.length < MAX_COMMAND_LENGTH && !source.includes(content) && !source.includes(String.raw`\|`));
}
function repeatsTarget(label, href) {
  return href !== void 0 && (EXTERNAL.test(href) || href.includes(label.replace(/^[./@]+|[:#].*/g, "")));
}
function isEntry({ type, content }, line) {
  const shape = parseReference(content.trim())?.shape;
  if (shape === void 0 || isPackageName(content.trim())) return false;
  const isRunOn = line.content.startsWith(`${content.trim()}\``);
  return type === "code_inline" || type === "text" && shape !== "unknown" && !isRunOn && !/^@|^[A-Z].*\.js$/.test(content);
}
function fromSpan(text, siblings, place) {
  if (parseReference(text) && !isPackageName(text)) {
    siblings.push(text);
    return [{ form: "span", ref: text, siblings, ...place }];
  }
  const name = parseName(text);
  const mentions = (name ? [name] : namesInSample(text)).map((one) => ({ form: "name", ...one, ...place }));
  if (/\s/.test(text) && text.length <= MAX_COMMAND_LENGTH)
    mentions.push({ form: "script", rows: [{ ref: text.replace(/^\$ /, ""), ...place }] });
  return mentions;
}
function isPackageName(text) {
  return parseName(text)?.kind === "module" && parseReference(text)?.shape === "unknown";
}
function fromProse(text, locate) {
  const paths = [...text.matchAll(PROSE_WORD)].flatMap(({ 0: ref, index }) => {
    const isPointer = ref.startsWith("@");
    const shape = /[./]/.test(ref) ? parseReference(ref.replace(/^@/, ""))?.shape : void 0;
    if (shape === void 0 || !isPointer && (shape === "unknown" || !ref.includes("/"))) return [];
    return [{ form: isPointer ? "pointer" : "text", ref, ...locate(index, ref.length) }];
  });
  return [...paths, ...commandsAndNames(text, locate)];
}
function commandsAndNames(prose, locate) {
  const commands = [...prose.matchAll(PROSE_COMMAND)].map(({ 0: ref, index }) => ({ ref, ...locate(index, ref.length) }));
  return [
    ...commands.map((row) => ({ form: "script", rows: [row] })),
    ...namesInProse(prose).map(({ index, ...name }) => ({ form: "name", ...name, ...locate(index, name.ref.length) }))
  ];
}
function fromCodeBlock({ token, line: startLine, above }) {
  const language = /^[\w-]+/.exec(token.info.trim().toLowerCase())?.[0] ?? "none";
  if (language === "md" || language === "markdown") return [];
  const firstLine = startLine + (token.type === "fence" ? 2 : 1);
  const lines = token.content.split("\n").map((line) => line.length > MAX_COMMAND_LENGTH ? "" : line);
  const place = (offset, after = "", comment = "") => ({
    line: firstLine + offset,
    context: { ...above, before: "", after, lead: comment || above.lead, nearby: `${above.nearby} ${comment} ${after}` }
  });
  const isShell = SHELL_LANGUAGES.has(language);
  const trees = isShell || /^[ │]*├/m.test(token.content) ? parseTrees(lines) : [];
  if (trees.length > 0) {
    return trees.flatMap((rows2) => [
      { form: "tree", rows: rows2.map(({ offset, ref, remark }) => ({ ref, ...place(offset, remark) })) },
      ...rows2.flatMap(({ offset, remark }) => commandsAndNames(remark, () => place(offset)))
    ]);
  }
  const names = lines.flatMap((line, offset) => {
    const inLine = [...namesInSample(line.replace(/(?:^|\s)(?:#|\/\/).*/, "")), ...isShell ? variablesSetBy(line) : []];
    return inLine.map((name) => ({ form: "name", ...name, ...place(offset) }));
  });
  const rows = logicalLines(isShell ? lines : []).map(({ offset, text, comment, commentAbove }) => ({
    ref: text,
    ...place(offset, comment, commentAbove)
  }));
  return [{ form: "script", rows }, ...names];
}
export {
  extractMentions
};
