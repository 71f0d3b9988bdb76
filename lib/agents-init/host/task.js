// src/agents-init/host/task.ts
import { findProjectRoot } from "../../core/files.js";
import { registerTools } from "../../core/host/tools.js";
import { formatCall, paginate } from "../../core/reply.js";
import { NOTES_FILE } from "../shared/instruction-files.js";
import { buildBriefing } from "./briefing.js";
import { mayWrite } from "./writable.js";
var MAX_REPLY_BYTES = 8e3;
var WRITABLE = "this project's own instruction files (such as AGENTS.md) and Markdown in agents-docs/";
async function createTask(cwd, config, runner) {
  const place = { cwd, root: await findProjectRoot(cwd) };
  const key = place.root;
  return {
    root: place.root,
    outputFolder: cwd,
    check: (signal) => runner.run("checkProject", place, { key, signal }),
    method: "methodology.md",
    briefing: () => buildBriefing(place, config),
    defaultRequest: "build or audit, as the method says.",
    mayWrite: (named, real) => mayWrite({ place, mayWriteNotes: config.allowMethodEdit }, named, real),
    writable: config.allowMethodEdit ? `${WRITABLE}, and ${NOTES_FILE}` : WRITABLE,
    listDocuments: () => runner.run("listInstructionFiles", place, { key }),
    registerTools: toolRegistrar(place, runner),
    review: (changed, signal) => runner.run("reviewChanges", { place, changed }, { key, signal })
  };
}
function toolRegistrar(place, runner) {
  return (childCtx, changes) => registerTools(childCtx, new URL("../tools", import.meta.url), {
    AGENTS_MD: {
      concurrent: true,
      async run(args, { signal }) {
        const { action, file = "AGENTS.md", offset = 0 } = args;
        const options = { key: place.root, signal };
        if (action === "facts") return runner.run("facts", { place, maxBytes: MAX_REPLY_BYTES }, options);
        const { path, lines, data, card } = await runner.run("inspectFile", { place, action, label: file }, options);
        const change = action === "check" ? (await changes.list()).find((one) => one.path === path) : void 0;
        const body = [...lines, ...change ? changes.showLostLines(change) : []].join("\n");
        const resume = (next) => formatCall("agents_md", { ...args, offset: next });
        const page = paginate(body, { maxBytes: MAX_REPLY_BYTES, offset, resume });
        return { ...data, ...action === "check" && { lost: change?.lost ?? [] }, ...page, ...card && { card } };
      }
    }
  });
}
export {
  createTask
};
