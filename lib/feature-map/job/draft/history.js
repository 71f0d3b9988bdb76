// src/feature-map/job/draft/history.ts
import { runGit } from "../../../core/git.js";
var MAX_COMMITS = 1e3;
var MAX_FILES_PER_COMMIT = 30;
var SUBJECT_MARK = "";
async function readHistory(project, signal) {
  const options = { cwd: project.root, signal };
  const format = ["--name-status", "--find-renames", "--relative", "-z", "--format=%x01%s"];
  const [log, state] = await Promise.all([
    runGit(["log", `--max-count=${MAX_COMMITS}`, "--no-merges", ...format, "--", "."], options),
    runGit(["rev-parse", "--is-shallow-repository", "--short", "HEAD"], options)
  ]);
  if (log?.exitCode !== 0) return { commits: [], gap: log?.problem ?? "There is no git history to read." };
  const [isShallow, head = ""] = state?.output.split("\n") ?? [];
  const commits = parseLog(log.output).filter(({ files }) => files.length <= MAX_FILES_PER_COMMIT).map(({ subject, files }) => ({ subject, files: files.filter((file) => project.has(file)) }));
  return { commits, head, ...isShallow === "true" && { gap: "This is a shallow clone, so only part of the history is known." } };
}
function parseLog(output) {
  const commits = [];
  const presentNames = /* @__PURE__ */ new Map();
  const fields = output.split("\0").values();
  for (const field of fields) {
    const status = field.trimStart();
    if (status.startsWith(SUBJECT_MARK)) commits.push({ subject: status.slice(1), files: [] });
    if (!/^[A-Z]/.test(status)) continue;
    const oldPath = /^[RC]/.test(status) ? fields.next().value : void 0;
    const path = fields.next().value ?? "";
    const present = presentNames.get(path) ?? path;
    if (oldPath !== void 0) presentNames.set(oldPath, present);
    commits.at(-1)?.files.push(present);
  }
  return commits;
}
function commitsByFile(commits) {
  const changes = commits.flatMap((commit) => commit.files.map((file) => ({ file, commit })));
  const byFile = Map.groupBy(changes, ({ file }) => file);
  return new Map([...byFile].map(([file, ofFile]) => [file, ofFile.map(({ commit }) => commit)]));
}
export {
  commitsByFile,
  parseLog,
  readHistory
};
