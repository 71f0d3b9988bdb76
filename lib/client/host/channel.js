// src/client/host/channel.ts
import { messageOf } from "../../core/errors.js";
function serveChannel(ctx, channel, authority, answer) {
  async function respond(request, peer) {
    if (peer?.principal && peer.principal.kind !== "owner") return { refusal: "Only the owner of this DSH may do that." };
    try {
      return { output: await answer(request) };
    } catch (error) {
      return { refusal: messageOf(error) };
    }
  }
  const { rpc } = ctx.get("connection");
  rpc.handle(
    channel,
    async (endpoint, payload, signal, peer) => ({ ok: true, value: await respond({ endpoint, payload, signal }, peer) }),
    {
      authority
    }
  );
}
export {
  serveChannel
};
