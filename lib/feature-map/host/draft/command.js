// src/feature-map/host/draft/command.ts
import { registerChildCommand } from "../../../core/child/command.js";
import { DRAFT_COMMAND } from "../../shared/names.js";
var USAGE = `/featuremap drafts this project's feature map in docs/features/, or brings it up to date, in a subagent.
  /featuremap            draft the map, or mend stale pages and add uncovered code (calls the model, and edits only the map)
  /featuremap REQUEST    the same, with your own instructions, such as "only src/billing, in Chinese"
  /featuremap --check    list what is stale or missing in the map (no model, no edits)
  /featuremap --help     show this text`;
function registerDraftCommand(rowCtx, config, runner) {
  rowCtx.inject(["commands"], (ctx) => {
    registerChildCommand(ctx, {
      name: DRAFT_COMMAND,
      description: "Draft or update the feature map in a subagent, or with --check find what is stale in it",
      subject: "feature map",
      usage: USAGE,
      backend: config,
      loadTask: async (cwd) => (await import("./task.js")).createTask(cwd, config, runner)
    });
  });
}
export {
  registerDraftCommand
};
