// src/feature-map/host/draft/task.ts
import { basename, dirname, join } from "node:path";
import { followLinks, isInside, staysInside } from "../../../core/files.js";
import { runGit } from "../../../core/git.js";
import { registerTools } from "../../../core/host/tools.js";
import { formatCall, paginate } from "../../../core/reply.js";
import { locate, MAP_FOLDER } from "../../shared/locate.js";
var MAX_SURVEY_BYTES = 24e3;
async function createTask(cwd, { maxSectionBytes }, runner) {
  const { root, boundary } = await locate(cwd);
  if (!await staysInside(boundary, join(root, MAP_FOLDER))) {
    throw new Error(`${MAP_FOLDER} is a link that leaves the project, so it is neither read nor written.`);
  }
  const mapFolder = await followLinks(join(root, MAP_FOLDER));
  const input = async () => ({ location: await locate(root), maxSectionBytes });
  const isPage = (file) => file.endsWith(".md") && isInside(mapFolder, file);
  return {
    root,
    outputFolder: mapFolder,
    check: async (signal) => runner.run("describeMap", await input(), { key: root, signal }),
    method: "feature-map/method.md",
    briefing: async () => [`One read of a section is ${maxSectionBytes} bytes.`],
    defaultRequest: "draft the map, or bring it up to date, as the method says.",
    mayWrite: (named, real) => isPage(named) && isPage(real),
    writable: `Markdown files in ${MAP_FOLDER}/`,
    listDocuments: async () => runner.run("listPages", await locate(root), { key: root }),
    savedText: committedText,
    review: async (changed, signal) => runner.run("reviewDraft", { ...await input(), changed }, { key: root, signal }),
    registerTools: (childCtx, changes) => registerTools(childCtx, new URL("./tools", import.meta.url), {
      SURVEY: {
        concurrent: true,
        async run(args, { signal }) {
          const survey = await runner.run("survey", { ...await input(), folder: args.folder }, { key: root, signal });
          const lostLines = (await changes.list()).flatMap((change) => changes.showLostLines(change));
          const body = [lostLines.join("\n"), survey].filter(Boolean).join("\n\n");
          const resume = (offset) => formatCall("feature_map_survey", { ...args, offset });
          return paginate(body, { maxBytes: MAX_SURVEY_BYTES, offset: args.offset ?? 0, resume });
        }
      }
    })
  };
}
async function committedText(file) {
  const result = await runGit(["cat-file", "blob", `HEAD:./${basename(file)}`], { cwd: dirname(file) });
  return result?.exitCode === 0 ? result.output : "";
}
export {
  createTask
};
