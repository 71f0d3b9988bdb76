// src/video/job/signal/changes.ts
import { grow } from "../../shared/geometry.js";
import { CELL } from "./look.js";
import { backgroundShare, cellComparer, cellsIn, differenceIn, patchesOf } from "./pixels.js";
import { ANIMATION_MS, CLEAN, DISMISSED, fitsInset, hasInk, isAnimation, isSmall, PENDING } from "./watch.js";
var WORD_GAP_CELLS = 3;
var TYPING_MS = 450;
var TWITCH_MS = 260;
var BLINK_MS = { least: 380, most: 700 };
var MIN_POINTER_HEIGHT = 14;
var CREEP_MS = 2500;
var CARET_WIDTH = 3;
var CLEAR_CHANGE = 1.5;
var OVERLAY_CONTRAST = 60;
var OVERLAY_QUIET_MS = 1200;
function readyChanges(moment) {
  const { watch, onScreen, untilMs } = moment;
  if (!watch.state.includes(PENDING)) return [];
  const running = watch.zones.filter((zone) => isAnimation(zone) && untilMs < Infinity);
  const changes = pendingChanges(moment, new Set(running.flatMap((zone) => cellsIn(zone.box, watch.grid))));
  const ready = changes.filter((change) => hasSettled(change, moment));
  const shown = ready.filter((change) => onScreen ? isNewScreen(change, moment) : isOverlay(change, moment));
  for (const change of ready) if (!shown.includes(change)) for (const cell of change.cells) watch.state[cell] = DISMISSED;
  const isArriving = changes.some((change) => !change.small && !ready.includes(change));
  return isArriving && shown.every((change) => change.erased) ? [] : shown;
}
function isCreeping(moment) {
  const { watch, frame } = moment;
  const isFresh = (cell) => frame.ms - (watch.firstChangedAt[cell] ?? 0) < CREEP_MS;
  const isStale = (cell) => frame.ms - (watch.changedAt[cell] ?? 0) >= CREEP_MS;
  const changes = pendingChanges(moment, /* @__PURE__ */ new Set()).filter(
    (change) => !change.small && !isSudden(change, watch) && plainness(change, moment) >= 0.5
  );
  return changes.some(({ cells }) => cells.filter(isFresh).length >= 3) && changes.some(({ cells }) => cells.some(isStale));
}
function pendingChanges({ watch, frame }, excluded) {
  const unseen = [];
  for (let cell = 0; cell < watch.state.length; cell++) if (watch.state[cell] !== CLEAN && !excluded.has(cell)) unseen.push(cell);
  return patchesOf(unseen, watch.grid, frame, WORD_GAP_CELLS).filter((patch) => patch.cells.some((cell) => watch.state[cell] === PENDING)).map((patch) => {
    const difference = differenceIn(watch.seen, frame, patch.box, watch.threshold);
    const lastMs = patch.cells.reduce((latest, cell) => Math.max(latest, watch.changedAt[cell] ?? 0), 0);
    const erased = hasInk(watch, watch.seen, patch.box) && !hasInk(watch, frame, grow(difference.box, CELL / 2, frame));
    return { ...patch, difference, small: isSmall(watch, difference), lastMs, erased };
  });
}
function hasSettled(change, { watch, frame, next, untilMs, tuning }) {
  const shareChanged = (sinceMs) => change.cells.filter((cell) => (watch.changedAt[cell] ?? 0) > sinceMs).length / change.cells.length;
  const mayBeTyping = change.small || shareChanged(change.lastMs - ANIMATION_MS) < 0.7;
  if (untilMs - change.lastMs >= (mayBeTyping ? TYPING_MS : tuning.settleMs)) return true;
  if (!next || shareChanged(untilMs - (change.small ? TWITCH_MS : tuning.settleMs)) > 0.3) return false;
  return differenceIn(frame, next, change.difference.box, watch.threshold).pixels >= 0.4 * change.difference.pixels;
}
function isNewScreen(change, moment) {
  if (!fitsInset(change.box, moment.frame)) return true;
  if (change.small && (change.erased || isNoise(change, moment) || isRestless(change, moment))) return false;
  return plainness(change, moment) >= (isSudden(change, moment.watch) ? 0.25 : 0.5) || isOverlay(change, moment);
}
function isNoise({ cells }, { watch, frame }) {
  return !cells.some(cellComparer(watch.seen, frame, watch.grid, CLEAR_CHANGE * watch.threshold));
}
function isRestless(change, { watch, frame, tuning }) {
  const { cells, box, lastMs, difference } = change;
  if (isTyped(difference.box, watch)) return false;
  const isPointerTall = difference.box.h * watch.reduction >= MIN_POINTER_HEIGHT;
  if (isPointerTall && wasBusy(change, watch, 0.08 * frame.width, ANIMATION_MS)) return true;
  const isRewritten = [watch.seen, frame].every((picture) => hasInk(watch, picture, difference.box)) && difference.peak >= 3 * watch.threshold;
  const isDigit = tuning.focus === "detail" && !isPointerTall && isRewritten;
  if (!isDigit && wasBusy(change, watch, CELL, TWITCH_MS) || isCaret(difference, watch)) return true;
  const sinceMs = lastMs - Math.max(...cells.map((cell) => watch.changedBefore[cell] ?? 0));
  const isBlink = sinceMs >= BLINK_MS.least && sinceMs <= BLINK_MS.most;
  if (isBlink && differenceIn(watch.former, frame, box, watch.threshold).pixels === 0) return true;
  const atEdge = box.y + box.h < 0.07 * frame.height || box.y > 0.93 * frame.height;
  return atEdge && tuning.focus !== "detail" && Math.abs(sinceMs - 1e3) < 110;
}
function isTyped({ x, y, w, h }, watch) {
  return h >= 3 && w >= 1.3 * h && !hasInk(watch, watch.seen, { x: x + CARET_WIDTH, y, w: w - CARET_WIDTH, h });
}
function isCaret({ box, rows, pixels }, { reduction }) {
  const inner = rows.slice(1, -1);
  const mean = inner.reduce((sum, row) => sum + row, 0) / inner.length;
  const isUniform = inner.length >= 2 && inner.every((row) => Math.abs(row - mean) <= 0.25 * Math.abs(mean));
  return isUniform && box.h * reduction >= 11 && box.w <= 0.75 * box.h && pixels >= 0.6 * box.w * box.h;
}
function isOverlay(change, { watch, tuning }) {
  if (change.difference.peak < OVERLAY_CONTRAST || change.small && tuning.focus !== "detail" || !isSudden(change, watch)) return false;
  return !wasBusy(change, watch, 2 * CELL, OVERLAY_QUIET_MS, (cell) => watch.state[cell] !== CLEAN);
}
function isSudden({ cells, lastMs }, { changedAt, changedBefore }) {
  const inOneStep = (cell) => changedAt[cell] === lastMs && lastMs - (changedBefore[cell] ?? 0) > ANIMATION_MS;
  return cells.filter(inOneStep).length >= 0.8 * cells.length;
}
function wasBusy({ box, lastMs }, watch, margin, spanMs, counts = (_cell) => true) {
  const isClose = (ms = -Infinity) => ms !== lastMs && Math.abs(ms - lastMs) <= spanMs;
  const isBusy = (cell) => isClose(watch.changedBefore[cell]) || isClose(watch.changedAt[cell]);
  const around = cellsIn(grow(box, margin, watch.seen), watch.grid);
  return around.some((cell) => isBusy(cell) && counts(cell));
}
function plainness({ box }, { watch, frame }) {
  const around = grow(box, CELL / 2, frame);
  return Math.max(backgroundShare(frame, around), backgroundShare(watch.seen, around));
}
export {
  isCreeping,
  readyChanges
};
