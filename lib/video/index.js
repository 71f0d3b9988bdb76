// src/video/index.ts
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
import { registerTool } from "../core/host/tools.js";
import { Config as VideoConfig } from "./config.js";
import { videoTool } from "./tools.js";
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-video",
  replaces: packageNamed("dsh-pf-stream"),
  needs: ["tools"],
  Config: VideoConfig,
  start(ctx, config) {
    let loading;
    const service = () => loading ??= import("./service.js").then(({ createService }) => createService(ctx, config));
    ctx.effect(() => async () => (await loading)?.close());
    registerTool(ctx, videoTool, { run: async (args, call) => (await service()).run(args, call) });
    return async ({ agent, signal }) => (await service()).status(agent, signal);
  }
});
export {
  Config,
  apply,
  inject,
  name
};
