// src/video/host/resend.ts
import { plural } from "../../core/reply.js";
import { costOf, exceeded, spend } from "../shared/budget.js";
import { isStrip } from "../shared/forms.js";
import { imageTokens } from "../shared/grid.js";
import { formatSpan } from "../shared/time.js";
import { omit, WHOLE_PACKETS } from "./history.js";
async function resend({ kept, dropped }, budget, anchorOf) {
  const resent = { lines: [], images: [], budget };
  for (const [age, sent] of kept.toReversed().entries()) {
    const isCut = age >= WHOLE_PACKETS && isStrip(sent.record.form);
    const image = isCut ? await anchorOf(sent) : sent.image;
    const cost = costOf(imageTokens(image), sent.record.units.length, true);
    const left = spend(resent.budget, cost, image.bytes);
    if (exceeded(resent.budget, cost) || left.bytes < 0) break;
    resent.budget = left;
    resent.images.unshift(image);
    resent.lines.unshift(hintAgain(sent, isCut));
  }
  const omitted = omit(dropped, kept.slice(0, kept.length - resent.images.length));
  if (omitted.count > 0) {
    resent.lines.push(
      `Not sent again: ${plural(omitted.count, "older packet")}, of ${formatSpan(omitted)}. Give that window to see it anew.`
    );
  }
  if (kept.length === 0) resent.lines.push("No earlier canvases of this video are stored.");
  return resent;
}
function hintAgain({ record: { hint, packetId, anchorId } }, isCut) {
  if (!isCut) return hint.replace(/^\[Packet /, "[Ref: ");
  return `[Ref: #${packetId} | Anchor: #${anchorId} | ${hint.slice(hint.lastIndexOf(`#${anchorId}(`)).replace("Right-Half", "Full-Canvas")}`;
}
export {
  resend
};
