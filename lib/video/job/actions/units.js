// src/video/job/actions/units.ts
import { ROOM } from "../../shared/forms.js";
import { resample } from "../canvas/resample.js";
import { extract, packetAt } from "../ffmpeg/extract.js";
import { listPackets } from "../ffmpeg/packets.js";
import { fit, sizeOf, toPixels, WHOLE, within } from "../../shared/geometry.js";
function readyUnits(job, choices) {
  const firstZoom = choices.findIndex((choice) => choice.zoom);
  return choices.slice(0, firstZoom < 0 ? void 0 : firstZoom).map((choice) => unitOf(job, choice));
}
async function allUnits(job, choices) {
  const { video, signal } = job;
  const units = choices.map((choice) => unitOf(job, choice));
  const zoomed = units.filter((_, index) => choices[index]?.zoom);
  if (zoomed.length === 0 || !job.withImages) return units;
  const spans = zoomed.map(({ ms }) => ({ startMs: ms, endMs: ms }));
  const list = await listPackets(video.track, spans, signal);
  const packets = zoomed.map((unit) => packetAt(video, list, unit.ms));
  const wanted = [...new Set(packets)].filter((packet) => packet !== void 0).sort((a, b) => a.ms - b.ms);
  await extract(video, { list, wanted, view: { crop: void 0, size: fit(video, video) } }, signal, (frame, reached) => {
    for (const [index, unit] of zoomed.entries())
      if (reached.some((packet) => packet === packets[index])) unit.picture = zoomInto(frame, unit);
  });
  return units;
}
function unitOf({ crop }, { kind, event, frame, zoom }) {
  return { kind, event, ms: frame.ms, crop: zoom ? within(crop ?? WHOLE, zoom) : crop, picture: frame };
}
function zoomInto(frame, { crop = WHOLE }) {
  const part = toPixels(crop, frame);
  return resample(frame, fit(sizeOf(part), ROOM), part);
}
export {
  allUnits,
  readyUnits
};
