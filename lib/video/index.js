// src/video/index.ts
import { onFirstUse } from "../core/host/lifetime.js";
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
import { registerTools } from "../core/host/tools.js";
import { Config as VideoConfig, validateConfig } from "./config.js";
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-video",
  replaces: packageNamed("dsh-pf-stream"),
  needs: ["tools"],
  Config: VideoConfig,
  validate: validateConfig,
  editable: ["ffmpegPath", "downloadModels", "speechModel", "speechEndpoint", "speechEndpointModel", "speechApiKeyEnv"],
  checkEdit: async (config) => config.ffmpegPath && (await import("./shared/programs.js")).locatePrograms(config),
  start(ctx, config) {
    const service = onFirstUse(ctx, async () => (await import("./host/service.js")).createService(ctx, config));
    registerTools(ctx, new URL("./tools", import.meta.url), {
      videoTool: { run: async (args, call) => (await service()).run(args, call), warmUp: async () => (await service()).warmUp() }
    });
    return { status: async (request) => (await service()).status(request) };
  }
});
export {
  Config,
  apply,
  inject,
  name
};
