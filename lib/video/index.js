// src/video/index.ts
import { onFirstUse } from "../core/host/lifetime.js";
import { packageNamed } from "../core/host/rivals.js";
import { defineRow } from "../core/host/row.js";
import { registerTools } from "../core/host/tools.js";
import { createJobRunner } from "../core/jobs/runner.js";
import { preloadZod } from "../core/preload.js";
import { Config as VideoConfig, validateConfig } from "./config.js";
var JOB_LIMITS = { name: "The video tool", memoryMb: 3072, timeoutMs: 10 * 6e4 };
var { name, inject, Config, apply } = defineRow({
  id: "fieldkit-video",
  replaces: packageNamed("dsh-pf-stream"),
  needs: ["tools"],
  Config: VideoConfig,
  validate: validateConfig,
  editable: ["ffmpegPath", "downloadModels", "speechModel", "speechEndpoint", "speechEndpointModel", "speechApiKeyEnv"],
  checkEdit: async (config) => config.ffmpegPath && (await import("./shared/programs.js")).locatePrograms(config),
  start(ctx, config) {
    const jobs = createJobRunner(new URL("./job/index", import.meta.url), JOB_LIMITS);
    ctx.effect(() => () => jobs.close());
    const service = onFirstUse(ctx, async () => {
      await preloadZod();
      return (await import("./host/service.js")).createService(ctx, config, jobs);
    });
    registerTools(ctx, new URL("./tools", import.meta.url), {
      videoTool: { run: async (args, call) => (await service()).run(args, call), warmUp: () => jobs.warmUp() }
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
