// src/core/host/row.ts
import { messageOf } from "../errors.js";
import { rejectUnknownFields } from "./config.js";
import { findRival, watchRivals } from "./rivals.js";
import { reportStatus } from "./status.js";
function defineRow(spec) {
  return { name: spec.id, inject: [], Config: spec.Config, apply: (ctx, config) => mount(ctx, spec, config) };
}
async function mount(ctx, spec, config) {
  rejectUnknownFields(spec.id, spec.Config, config);
  spec.validate?.(config);
  const logger = ctx.logger(spec.id);
  let inner;
  let status;
  let rival;
  let failure;
  let settled = Promise.resolve();
  function start(innerCtx) {
    try {
      const running = spec.start(innerCtx, config);
      status = typeof running === "function" ? running : async (request) => (await running.status(request)).map((note) => note.en);
    } catch (error) {
      failure = messageOf(error);
      throw error;
    }
    failure = void 0;
    innerCtx.effect(() => () => void (status = void 0));
  }
  async function startOrStandAside() {
    const found = findRival(ctx, spec.replaces);
    if (found !== void 0 && found !== rival) logger.info("standing aside: %s is enabled in this profile and does the same job", found);
    rival = found;
    if (rival !== void 0 || failure !== void 0) {
      await inner?.dispose();
      inner = void 0;
    }
    if (rival === void 0) {
      inner ??= ctx.plugin({ name: `${spec.id}:active`, inject: spec.needs, apply: start });
      await inner.await();
    }
  }
  const reconsider = () => settled = settled.then(startOrStandAside).catch((error) => void (failure = messageOf(error)));
  reportStatus(ctx, spec.id, (request) => {
    if (rival !== void 0) return [`Standing aside for ${rival}. Remove or disable that plugin to use this row.`];
    if (status) return status(request);
    if (failure !== void 0) return [`Could not start: ${failure}`];
    return [`Waiting for host services that this profile lacks: ${spec.needs.filter((name) => !ctx.get(name)).join(", ")}.`];
  });
  watchRivals(ctx, spec.replaces, reconsider);
  await reconsider();
}
export {
  defineRow
};
