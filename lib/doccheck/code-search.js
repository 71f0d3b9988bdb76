// src/doccheck/code-search.ts
import { runGit } from "../core/git.js";
import { unverifiable } from "./verdicts.js";
var MAX_FILES = 2e4;
var MAX_NEEDLES = 60;
var NOT_CODE = ["*.md", "*.mdx", "*.mdc", "*.rst", "*.adoc", "*.svg", "*.lock", "*-lock.*", "*.cursorrules", "*.bak*", "*node_modules/*"];
async function settleDoubts(project, findings) {
  const needles = [...new Set(findings.flatMap((finding) => finding.doubt?.needle ?? []))].slice(0, MAX_NEEDLES);
  const code = needles.length > 0 && project.files.length <= MAX_FILES ? await search(project, needles) : void 0;
  if (code === void 0) return [...findings];
  return findings.map((finding) => {
    const { doubt } = finding;
    if (!doubt || !needles.includes(doubt.needle)) return finding;
    if (!code.includes(doubt.needle)) return { ...finding, status: doubt.ifUnnamed };
    if (finding.status === "warn") return { ...finding, ...unverifiable("the code names it, so it may be made at run time") };
    return { ...finding, status: "warn", note: finding.note.replace("not found", "not found, though the code names it") };
  });
}
async function search({ root }, needles) {
  const pattern = needles.map((needle) => needle.replaceAll(/[$()*+.?[\]^{|}]/g, String.raw`\$&`)).join("|");
  const options = ["--no-index", "--exclude-standard", "--no-color", "-I", "-h", "-o", "-P"];
  const result = await runGit(
    ["grep", ...options, "-e", String.raw`(?<![\w-])(?:${pattern})(?![\w-])`, "--", ...NOT_CODE.map((glob) => `:!${glob}`)],
    { cwd: root }
  );
  return result?.exitCode === 0 || result?.exitCode === 1 ? result.output : void 0;
}
export {
  settleDoubts
};
