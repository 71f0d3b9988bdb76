// src/video/job/signal/screens.ts
import { resample } from "../canvas/resample.js";
import { fit, scaleBox, sizeOf } from "../../shared/geometry.js";
import { isCreeping, readyChanges } from "./changes.js";
import { cellsIn } from "./pixels.js";
import { endStill, markShown, mentionRepeat, rememberScreen, show } from "./state.js";
import { expireZones, hasInk, markSeen, movingArea, PENDING, record } from "./watch.js";
import { zoomsFor } from "./zoom.js";
var UNREADABLE = 1.5;
var QUIET_MS = 5e3;
function reviewChanges(sampler, next) {
  const { watch, last, tuning, onScreen } = sampler;
  if (!watch) return;
  if (watch.ms < last.frame.ms) record(watch, last.frame);
  const untilMs = next?.ms ?? Infinity;
  expireZones(watch, untilMs, tuning.settleMs);
  const moment = { watch, frame: last.frame, untilMs, next, onScreen, tuning };
  const changes = readyChanges(moment);
  if (changes.length > 0) {
    endStill(
      sampler,
      Math.max(
        sampler.stillMs,
        changes.reduce((first, change) => Math.min(first, change.lastMs), Infinity)
      )
    );
    if (!mentionRepeat(sampler)) showChanges(sampler, watch, changes);
  } else if (onScreen && last.jump > 0 && last.frame.ms - sampler.shownMs >= tuning.maxGapMs && !movingArea(watch) && isCreeping(moment)) {
    sampler.stillMs = last.frame.ms;
    show(sampler, "F", "step");
  }
}
function showChanges(sampler, watch, changes) {
  const { frame } = sampler.last;
  const detail = sampler.tuning.focus === "detail";
  const frameAll = (picture, some) => sampler.mayZoom && (sampler.onScreen || detail) ? zoomsFor(
    watch,
    picture,
    some.map((change) => change.difference.box),
    detail
  ) : [];
  const drawn = changes.filter((change) => !change.erased);
  const zooms = frameAll(frame, drawn.length > 0 ? drawn : changes);
  if (zooms.length === 0) return show(sampler, "F", "screen");
  const unread = detail && watch.reduction >= UNREADABLE ? changes.filter((change) => wasUnread(watch, change)) : [];
  const [before] = sampler.owesBefore || frame.ms - sampler.shownMs >= QUIET_MS ? frameAll(watch.seen, unread) : [];
  if (before) {
    addZoom(sampler, "before", { ...watch.seen, ms: sampler.shownMs }, before);
    sampler.owesBefore = false;
  }
  for (const zoom of zooms) addZoom(sampler, "screen", frame, zoom);
  const inView = zooms.flatMap((zoom) => cellsIn({ x: zoom.x + 8, y: zoom.y + 8, w: zoom.w - 16, h: zoom.h - 16 }, watch.grid));
  const settled = inView.filter((cell) => watch.state[cell] !== PENDING);
  markSeen(watch, frame, [.../* @__PURE__ */ new Set([...settled, ...changes.flatMap((change) => change.cells)])], true);
  Object.assign(sampler, { steps: 0, focusMs: frame.ms });
  rememberScreen(sampler);
  markShown(sampler);
}
function wasUnread(watch, { cells, difference }) {
  return hasInk(watch, watch.seen, difference.box) && !cells.some((cell) => watch.zoomed[cell]);
}
function addZoom(sampler, event, frame, box) {
  const zoom = scaleBox(box, 1 / frame.width, 1 / frame.height);
  sampler.choices.push({
    kind: "F",
    event,
    frame: { ...resample(frame, fit(sizeOf(box), sizeOf(box)), box), ms: frame.ms },
    zoom,
    rules: sampler.tuning.rules
  });
}
export {
  reviewChanges
};
