// src/core/host/row.ts
import { problem, tip } from "../display/notes.js";
import { messageOf } from "../errors.js";
import { omitValuesFromErrors, rejectUnknownFields } from "./config.js";
import { registerRow } from "./registry.js";
import { findRival, watchRivals } from "./rivals.js";
import { createSettings } from "./settings.js";
import { offerStatusCommand } from "./status.js";
function defineRow(spec) {
  return { name: spec.id, inject: [], Config: omitValuesFromErrors(spec.Config), apply: (ctx, config) => mount(ctx, spec, config) };
}
async function mount(ctx, spec, patched) {
  rejectUnknownFields(spec.id, spec.Config, patched);
  spec.validate?.(patched);
  const logger = ctx.logger(spec.id);
  let inner;
  let running;
  let rival;
  let failure;
  let settled = Promise.resolve();
  const reconsider = () => settled = settled.then(startOrStandAside).catch((error) => void (failure = messageOf(error)));
  const settings = createSettings(ctx, spec, patched, reconsider);
  function start(innerCtx, config) {
    try {
      running = spec.start(innerCtx, config);
    } catch (error) {
      failure = messageOf(error);
      throw error;
    }
    failure = void 0;
    innerCtx.effect(() => () => void (running = void 0));
  }
  async function startOrStandAside() {
    const found = findRival(ctx, spec.replaces);
    if (found !== void 0 && found !== rival) logger.info("standing aside: %s is enabled in this profile and does the same job", found);
    rival = found;
    const config = settings.current();
    if (rival !== void 0 || failure !== void 0 || inner?.config !== config) {
      await inner?.fiber.dispose();
      inner = void 0;
    }
    if (rival !== void 0) return;
    const plugin = { name: `${spec.id}:active`, inject: spec.needs, apply: (innerCtx) => start(innerCtx, config) };
    inner ??= { fiber: ctx.plugin(plugin), config };
    await inner.fiber.await();
  }
  async function status(request) {
    await settled;
    if (rival !== void 0) return [standingAside(rival)];
    if (running) return running.status(request);
    if (failure !== void 0) return [problem(`Could not start: ${failure}`, `无法启动：${failure}`)];
    return [waitingFor(spec.needs.filter((name) => !ctx.get(name)).join(", "))];
  }
  registerRow(ctx, { id: spec.id, settings, status, running: () => running });
  offerStatusCommand(ctx);
  watchRivals(ctx, spec.replaces, reconsider);
  await reconsider();
}
function standingAside(rival) {
  return tip(
    `Standing aside for ${rival}. Remove or disable that plugin to use this row.`,
    `已让位给 ${rival}。移除或停用该插件后即可使用此功能。`
  );
}
function waitingFor(services) {
  return problem(`Waiting for host services that this profile lacks: ${services}.`, `当前配置缺少所需的宿主服务：${services}。`);
}
export {
  defineRow
};
