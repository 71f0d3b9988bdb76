// src/core/child/changes.ts
import { exists, readText, relativePath } from "../files.js";
import { asName, oneLine, plural } from "../reply.js";
import { freeBackupPath, writeBackup } from "./backup.js";
import { linesNotIn } from "./lines.js";
var MAX_FILE_BYTES = 2e6;
var MAX_WATCHED_FILES = 200;
var Changes = class {
  /** Settles once the documents have been read as the run found them. Never rejects. */
  ready;
  #ctx;
  #task;
  /** By real path. */
  #documents = /* @__PURE__ */ new Map();
  #backupPaths = /* @__PURE__ */ new Set();
  constructor(ctx, task) {
    this.#ctx = ctx;
    this.#task = task;
    this.ready = this.#readOriginals().catch(() => {
    });
  }
  /** Whether `file` is a backup that this run is making. */
  isBackup(file) {
    return this.#backupPaths.has(file);
  }
  /** Throws if the write would lose text of which no backup can be made. */
  async beforeWrite(exec, file, apply) {
    const before = await this.#read(file);
    const after = apply(before);
    const { expendable } = await this.#protect(exec, file, before, after);
    for (const { text } of linesNotIn(after, before)) expendable.add(text);
  }
  /** Backs up text that a call removed without `beforeWrite` seeing it: a shell command, or a patch that matched loosely. */
  async afterCall(exec, scope) {
    for (const [file, { original, isChanged }] of this.#documents) {
      if (scope === "written" && !isChanged) continue;
      const current = await this.#read(file).catch(() => "");
      if (current !== original) await this.#protect(exec, file, original, current);
    }
  }
  /** Every document that differs from its original. */
  async list() {
    const changes = [];
    for (const [path, { original, backups, isChanged }] of this.#documents) {
      const current = isChanged ? await this.#read(path).catch(() => "") : original;
      if (current === original) continue;
      const [lost, added] = [linesNotIn(original, current), linesNotIn(current, original)];
      changes.push({ path, file: this.#label(path), lost, added, backups: backups.map((backup) => this.#label(backup)) });
    }
    return changes;
  }
  /** The lines that a change removed or altered, for the child to restore or report. */
  showLostLines({ path, file, lost, backups }) {
    if (lost.length === 0) return [];
    for (const { line } of lost) this.#documents.get(path)?.shown.add(line);
    return [
      `Gone or changed in ${asName(file)} since this run began: ${plural(lost.length, "line")}. Restore each, or account for it in the report.`,
      ...backups.map((backup) => `  backup, to be named in the report: ${asName(backup)}`),
      ...lost.map(({ line, text }) => `  was line ${line}: ${oneLine(text, 2e3)}`)
    ];
  }
  hasUnshownLoss({ path, lost }) {
    return lost.some(({ line }) => !this.#documents.get(path)?.shown.has(line));
  }
  async #readOriginals() {
    const files = await this.#task.listDocuments();
    for (const file of files.slice(0, MAX_WATCHED_FILES)) {
      const text = await this.#read(file).catch(() => void 0);
      if (text !== void 0) this.#track(file, text);
    }
  }
  #track(file, original) {
    const document = this.#documents.get(file) ?? { original, expendable: /* @__PURE__ */ new Set(), backups: [], isChanged: false, shown: /* @__PURE__ */ new Set() };
    this.#documents.set(file, document);
    return document;
  }
  async #protect(exec, file, before, after) {
    const document = this.#track(file, before);
    const { expendable, backups } = document;
    const atRisk = linesNotIn(before, after).filter(({ text }) => !expendable.has(text));
    if (atRisk.length > 0 && await this.#isSavedElsewhere(file, atRisk)) {
      for (const { text } of atRisk) expendable.add(text);
    } else if (atRisk.length > 0) {
      const backup = await freeBackupPath(file);
      this.#backupPaths.add(backup);
      await writeBackup(this.#ctx, exec, backup, before).finally(() => this.#backupPaths.delete(backup));
      backups.push(backup);
      for (const { text } of linesNotIn(before, "")) expendable.add(text);
    }
    document.isChanged = true;
    return document;
  }
  async #isSavedElsewhere(file, lines) {
    const saved = await this.#task.savedText?.(file) ?? "";
    return linesNotIn(lines.map(({ text }) => text).join("\n"), saved).length === 0;
  }
  async #read(file) {
    if (!await exists(file)) return "";
    return readText(file, { maxBytes: MAX_FILE_BYTES, label: this.#label(file), keepBom: true });
  }
  #label(file) {
    return relativePath(this.#task.root, file);
  }
};
export {
  Changes
};
