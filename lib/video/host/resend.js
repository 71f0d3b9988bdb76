// src/video/host/resend.ts
import { costOf, exceeded, spend } from "../shared/budget.js";
import { isStrip } from "../shared/forms.js";
import { imageTokens } from "../shared/grid.js";
async function resend({ hot, cold }, budget, anchorOf) {
  const resent = { lines: [], images: [], budget };
  for (const sent of [...cold, ...hot].reverse()) {
    const isCut = cold.includes(sent) && isStrip(sent.record.form);
    const image = isCut ? await anchorOf(sent) : sent.image;
    const cost = costOf(imageTokens(image), sent.record.units.length, true);
    const left = spend(resent.budget, cost, image.bytes);
    if (exceeded(resent.budget, cost) || left.bytes < 0) break;
    resent.budget = left;
    resent.images.unshift(image);
    resent.lines.unshift(hintAgain(sent, isCut));
  }
  const leftOut = hot.length + cold.length - resent.images.length;
  if (leftOut > 0) resent.lines.push(`${leftOut} older canvases did not fit this call.`);
  if (hot.length === 0) resent.lines.push("No earlier canvases of this video are stored.");
  return resent;
}
function hintAgain({ record: { hint, packetId, anchorId } }, isCut) {
  if (!isCut) return hint.replace(/^\[Packet /, "[Ref: ");
  const anchor = hint.slice(hint.lastIndexOf(" → ") + 3).replace("Right-Half", "Full-Canvas");
  return `[Ref: #${packetId} | Anchor: #${anchorId} | ${anchor}`;
}
export {
  resend
};
