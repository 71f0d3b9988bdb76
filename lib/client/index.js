// src/client/index.ts
import { onFirstUse, whileMounted } from "../core/host/lifetime.js";
import { preloadZod } from "../core/preload.js";
import { serveChannel } from "./host/channel.js";
import { CONVERSATION_CHANNEL, SETTINGS_CHANNEL } from "./shared/protocol.js";
var name = "fieldkit-ui";
function apply(rowCtx) {
  rowCtx.inject(["connection", "webServer"], (ctx) => {
    const endpoints = onFirstUse(ctx, async () => {
      await preloadZod();
      return (await import("./host/endpoints.js")).createEndpoints(ctx);
    });
    const run = whileMounted(ctx, name);
    serveChannel(ctx, CONVERSATION_CHANNEL, "trusted-host", async (request) => (await endpoints()).conversation(request));
    serveChannel(
      ctx,
      SETTINGS_CHANNEL,
      "loopback",
      (request) => run(request.signal, async (signal) => (await endpoints()).settings({ ...request, signal }))
    );
  });
}
export {
  apply,
  name
};
