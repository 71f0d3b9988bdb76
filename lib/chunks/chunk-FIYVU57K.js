import {
  blankOf,
  isFootage,
  isScreen
} from "./chunk-O7RDEY2O.js";
import {
  frameAt
} from "./chunk-W3XYW226.js";
import {
  CELL,
  cellBox,
  cellComparer,
  cellsIn,
  colourDifference,
  copyCells,
  cropThumbnail,
  differingPixels,
  distance,
  downsample,
  gridOf,
  inexactCells,
  noiseOf,
  novelty,
  patchesOf,
  sharpnessOf,
  thumbnailOf,
  viewOf,
  withMinimumEdge
} from "./chunk-3MK6E6JE.js";
import {
  SCAN_THREADS,
  TIME_SLACK_MS,
  decode
} from "./chunk-KACTWSAO.js";
import {
  resample
} from "./chunk-BYTODAQW.js";
import {
  listFrames,
  listLine
} from "./chunk-Z7M5LQ2D.js";
import {
  GRID,
  ROOM
} from "./chunk-T5VMKS7B.js";
import {
  WHOLE,
  areaOf,
  boundsOf,
  clamp,
  contains,
  fit,
  grow,
  isCentredIn,
  median,
  overlaps,
  scaleBox,
  sizeOf,
  toPixels,
  union
} from "./chunk-SKVCM42Q.js";
import {
  formatSpan,
  formatTime,
  toSeconds
} from "./chunk-3YVEXREP.js";

// src/video/job/signal/footage/motion.ts
var FULL_CHANGE = 48;
var SPEED_MS = 100;
var TREND_MS = 500;
var FLICKER_MS = 300;
function startMotion(sample) {
  const rest = { ...thumbnailOf(sample), y: sample.y.slice(), u: sample.u.slice(), v: sample.v.slice() };
  return {
    ms: sample.frame.ms,
    rest,
    movedAt: new Float32Array(sample.y.length),
    recent: [],
    speed: 0,
    trend: 0,
    reversals: 0,
    reversedMs: 0
  };
}
function trackMotion(motion, sample) {
  const { ms } = sample.frame;
  const { moved, reversed } = moveCells(motion, sample);
  const elapsed = Math.max(1, ms - motion.ms);
  motion.ms = ms;
  motion.recent = [...motion.recent.filter((step) => ms - step.ms < SPEED_MS - 1), { ms, moved }];
  motion.speed = motion.recent.reduce((sum, step) => sum + step.moved, 0) * 1e3 / Math.max(SPEED_MS, Math.min(elapsed, TREND_MS));
  motion.trend += (motion.speed - motion.trend) * (1 - Math.exp(-elapsed / TREND_MS));
  if (ms - motion.reversedMs > FLICKER_MS) motion.reversals = 0;
  if (reversed) {
    motion.reversals++;
    motion.reversedMs = ms;
  }
  return moved;
}
function isFlickering({ reversals }) {
  return reversals >= 3;
}
function moveCells({ rest, movedAt }, sample) {
  const noise = noiseOf(sample);
  const stamp = sample.frame.ms + 1;
  let [sum, cells, reversals] = [0, 0, 0];
  for (let cell = 0; cell < sample.y.length; cell++) {
    const light = (sample.y[cell] ?? 0) - (rest.y[cell] ?? 0);
    const change = Math.abs(light) + colourDifference(rest, sample, cell);
    if (change <= noise) continue;
    const last = movedAt[cell] ?? 0;
    if (last * light < 0 && stamp - Math.abs(last) < FLICKER_MS) reversals++;
    cells++;
    sum += Math.min(change, FULL_CHANGE);
    movedAt[cell] = light < 0 ? -stamp : stamp;
    rest.y[cell] = sample.y[cell] ?? 0;
    rest.u[cell] = sample.u[cell] ?? 0;
    rest.v[cell] = sample.v[cell] ?? 0;
  }
  return { moved: sum / FULL_CHANGE / sample.y.length, reversed: cells >= 16 && reversals > 0.8 * cells };
}

// src/video/job/signal/footage/tuning.ts
var MODES = {
  dense: { step: 0.05, minNovelty: 15e-4, minGapMs: 300, maxGapMs: 1500, cooldownMs: 1500 },
  standard: { step: 0.15, minNovelty: 3e-3, minGapMs: 800, maxGapMs: 3e3, cooldownMs: 3e3 },
  sparse: { step: 0.4, minNovelty: 6e-3, minGapMs: 2e3, maxGapMs: 6e3, cooldownMs: 6e3 }
};
var FOCUSES = {
  detail: { pace: 1, wait: 0.5, sensitivity: 2, settleMs: 160 },
  balanced: { pace: 1, wait: 1, sensitivity: 1, settleMs: 200 },
  motion: { pace: 0.6, wait: 1.5, sensitivity: 2, settleMs: 250 }
};
var TRIGGER = 0.01;
var SLOW = 0.15;
var FAST = 1.5;
var SETTLE_AFTER_CUT_MS = 80;
var SHORT_MS = 5e3;
function baseline(focus, mode, lengthMs) {
  const { step, minNovelty, minGapMs, maxGapMs, cooldownMs } = MODES[mode];
  const { wait, sensitivity, settleMs } = FOCUSES[focus];
  const pace = FOCUSES[focus].pace * Math.min(1, lengthMs / SHORT_MS);
  return {
    focus,
    trigger: TRIGGER / sensitivity,
    step: step * pace,
    gain: 1,
    minNovelty: minNovelty / sensitivity,
    minGapMs: minGapMs * pace,
    maxGapMs: maxGapMs * pace,
    cooldownMs: cooldownMs * wait,
    settleMs,
    rules: ["R1", "R2", "R3", "R4"]
  };
}
function adapt(base, phase, motion) {
  const applies = (rule, condition) => condition && base.rules.includes(rule);
  if (applies("R4", phase === "SWITCH")) return { ...base, rules: ["R4"], settleMs: SETTLE_AFTER_CUT_MS };
  if (applies("R3", isFlickering(motion))) {
    return { ...base, rules: ["R3"], trigger: base.trigger * 1.3, gain: 0.1, minGapMs: base.maxGapMs };
  }
  if (applies("R2", motion.trend > FAST)) return { ...base, rules: ["R2"], cooldownMs: base.cooldownMs * 1.8 };
  if (applies("R1", motion.trend > base.trigger && motion.trend < SLOW)) return { ...base, rules: ["R1"], step: base.step * 1.5 };
  return { ...base, rules: [] };
}

// src/video/job/signal/choices.ts
var MIN_STILL_MS = 2e3;
function extendNote({ notes }, note, gapMs = 0) {
  const open = notes.findLast(({ type }) => type === note.type);
  if (open && note.startMs - open.endMs <= gapMs) open.endMs = Math.max(open.endMs, note.endMs);
  else notes.push(note);
}

// src/video/job/signal/footage/cuts.ts
var FLASH_JUMP = 12;
var FLASH_MS = 180;
var NEIGHBOUR_MS = 600;
var REPEAT_RATIO = 20;
var CORRELATION = { unrelated: 0.5, relit: 0.85 };
var MISMATCH = 0.5;
var ALONE = { standsOut: 8, colour: 20 };
var AMID_MOTION = 1.08;
var JUMP_CUT = { standsOut: 12, novelty: 0.05 };
var SPARSE = { gapMs: 300, novelty: 0.3 };
var BLOCK = 6;
var SEARCH = 6;
function flashEnd(before, now, ahead, isFlickering2) {
  if (now.jump < FLASH_JUMP) return void 0;
  const back = ahead.find((later) => later.frame.ms - now.frame.ms <= FLASH_MS && distance(before, later) < 0.4 * now.jump);
  if (!back) return void 0;
  const washedOut = now.mean > 200 && now.contrast < 0.5 * before.contrast;
  const relit = !isFlickering2 && Math.abs(now.mean - before.mean) > 8 && correlation(before, now) > 0.6;
  return washedOut || relit || blankOf(now) ? back : void 0;
}
function breakAt(now, surroundings) {
  const { behind, jumps, ahead } = surroundings;
  const before = behind.at(-1);
  if (!before || now.jump < noiseOf(now) / 3) return void 0;
  const { standsOut, stutters } = prominence(now, surroundings);
  if (standsOut < 1.25 && !stutters) return void 0;
  const content = betweenBars(before, now);
  const trim = (thumbnail) => content ? cropThumbnail(thumbnail, content) : thumbnail;
  const between = (a, b) => a && b ? mismatch(trim(a), trim(b)) : 0;
  const usualMismatch = () => stutters ? 1 : Math.max(between(behind.at(-2), before), between(now, ahead[0]));
  const isSparse = now.frame.ms - (jumps.at(-1)?.ms ?? now.frame.ms) > SPARSE.gapMs;
  const isPassing = isSparse && novelty(trim(before), trim(now)) < SPARSE.novelty;
  if (!isPassing && isCut(trim(before), trim(now), standsOut, usualMismatch)) return "cut";
  const isFirst = jumps.every(({ ms, jump }) => now.frame.ms - ms > NEIGHBOUR_MS || 2 * jump < now.jump);
  if (!isFirst) return void 0;
  if (!isSparse && standsOut >= JUMP_CUT.standsOut && novelty(before, now) >= JUMP_CUT.novelty) return "jump";
  return standsOut >= 3 ? "jolt" : void 0;
}
function isCut(before, now, standsOut, usualMismatch) {
  const likeness = correlation(before, now);
  if (likeness > CORRELATION.relit) return false;
  const isUnrelated = likeness < CORRELATION.unrelated;
  if (standsOut >= ALONE.standsOut) return mismatch(before, now) >= MISMATCH || isUnrelated && colourDistance(before, now) >= ALONE.colour;
  return isUnrelated && mismatch(before, now) >= Math.max(MISMATCH, AMID_MOTION * usualMismatch());
}
function betweenBars(a, b) {
  const { width, height } = a.grid;
  const isBar = (cell) => [a, b].every(({ y }) => Math.abs((y[cell] ?? 0) - (a.y[0] ?? 0)) <= 1);
  const extent = (lines, length, cellAt) => {
    const bars = Array.from({ length: lines }, (_, line) => Array.from({ length }, (_2, along) => cellAt(line, along)).every(isBar));
    const [first, last] = [bars.indexOf(false), bars.lastIndexOf(false)];
    return { start: first > 0 ? first + 1 : 0, end: last < lines - 1 ? last : lines };
  };
  const across = extent(width, height, (column, row) => row * width + column);
  const down = extent(height, width, (row, column) => row * width + column);
  const box = { x: across.start, y: down.start, w: across.end - across.start, h: down.end - down.start };
  return box.w > 0 && box.w * box.h >= a.y.length / 5 && box.w * box.h < a.y.length ? box : void 0;
}
function prominence(now, surroundings) {
  const times = (usual = 0) => now.jump / Math.max(0.1, usual);
  const overNearest = times(jumpsNear(now, surroundings, 0)[0]);
  if (overNearest < REPEAT_RATIO) {
    return { standsOut: Math.max(times(jumpsNear(now, surroundings, 130)[1]), overNearest >= 3 ? 2 : 0), stutters: false };
  }
  const [largest, , third] = jumpsNear(now, surroundings, NEIGHBOUR_MS);
  const standsOut = Math.max(times(largest), Math.min(3, times(third)));
  return { standsOut, stutters: standsOut < 3 };
}
function jumpsNear({ frame }, { jumps, ahead }, spanMs) {
  return [jumps.toReversed(), ahead.map((sample) => ({ ms: sample.frame.ms, jump: sample.jump }))].flatMap((side) => side.filter(({ ms }, index) => Math.abs(ms - frame.ms) <= (index < 2 ? NEIGHBOUR_MS : spanMs))).map(({ jump }) => jump).sort((a, b) => b - a);
}
function colourDistance(a, b) {
  return a.y.reduce((sum, _, cell) => sum + colourDifference(a, b, cell), 0) / a.y.length;
}
function correlation(a, b) {
  let [both, first, second] = [0, 0, 0];
  for (let cell = 0; cell < a.y.length; cell++) {
    const one = (a.y[cell] ?? 0) - a.mean;
    const other = (b.y[cell] ?? 0) - b.mean;
    both += one * other;
    first += one * one;
    second += other * other;
  }
  return both / Math.sqrt(first * second + 1);
}
function mismatch(a, b) {
  return Math.min(unmatched(a, b), unmatched(b, a));
}
function unmatched(from, to) {
  const { width, height } = to.grid;
  const nothing = new Uint8Array(to.y.length);
  let [residue, detail] = [0, 0];
  for (let top = 0; top + BLOCK <= height; top += BLOCK) {
    for (let left = 0; left + BLOCK <= width; left += BLOCK) {
      const at = top * width + left;
      let best = Infinity;
      for (let y = Math.max(0, top - SEARCH); y <= Math.min(height - BLOCK, top + SEARCH); y++) {
        for (let x = Math.max(0, left - SEARCH); x <= Math.min(width - BLOCK, left + SEARCH); x++) {
          best = Math.min(best, blockError(to.y, at, from.y, y * width + x, width, 0.9));
        }
      }
      residue += best;
      detail += blockError(to.y, at, nothing, at, width, 1) + 1;
    }
  }
  return detail > 0 ? residue / detail : 1;
}
function blockError(a, atA, b, atB, stride, forgiven) {
  let sum = 0;
  let squares = 0;
  for (let row = 0; row < BLOCK * stride; row += stride) {
    for (let at = row; at < row + BLOCK; at++) {
      const difference = (a[atA + at] ?? 0) - (b[atB + at] ?? 0);
      sum += difference;
      squares += difference * difference;
    }
  }
  return Math.sqrt(Math.max(0, squares - forgiven * sum * sum / BLOCK ** 2)) / BLOCK;
}

// src/video/job/signal/footage/state.ts
function startFootageSampler(first, base, output) {
  const { ms } = first.frame;
  return {
    output,
    base,
    tuning: base,
    phase: "SWITCH",
    phaseMs: ms,
    ms,
    last: first,
    beforeLast: void 0,
    jumps: [],
    flashUntilMs: -Infinity,
    opening: "first",
    motion: startMotion(first),
    displacement: 0,
    mayGlimpse: true,
    shown: thumbnailOf(first),
    shownMs: ms,
    novelty: 0,
    lastFullSizeMs: -Infinity,
    dueMs: void 0,
    steps: 0,
    stillMs: ms
  };
}
function enter(sampler, phase, ms) {
  if (phase === "STATIC") sampler.mayGlimpse = true;
  sampler.phase = phase;
  sampler.phaseMs = ms;
}
function endStill(sampler, ms) {
  if (ms - sampler.stillMs >= MIN_STILL_MS) sampler.output.notes.push({ type: "still", startMs: sampler.stillMs, endMs: ms });
  sampler.stillMs = ms;
}
function show(sampler, kind, event) {
  const { frame } = sampler.last;
  sampler.output.choices.push({ kind, event, frame: { ...frame, data: frame.data.slice() }, isTile: false, rules: sampler.tuning.rules });
  sampler.steps = kind === "P" ? sampler.steps + 1 : 0;
  if (kind === "F") sampler.lastFullSizeMs = frame.ms;
  endStill(sampler, frame.ms);
  sampler.shown = thumbnailOf(sampler.last);
  sampler.shownMs = frame.ms;
  sampler.displacement = sampler.novelty = 0;
  sampler.opening = sampler.dueMs = void 0;
}

// src/video/job/signal/footage/sampler.ts
var LOOKAHEAD_MS = 200;
var PEAK_WAIT_MS = 400;
var FADE_WAIT_MS = 2e3;
var FLASH_GAP_MS = 600;
var SLIGHT_NOVELTY = 0.1;
var CAPTION = { quietMs: 600, frames: 6, standsOut: 3 };
var KEPT_JUMPS = 40;
function see(sampler, given, ahead) {
  const { frame } = given;
  const afterFlash = sampler.ms > sampler.last.frame.ms;
  sampler.ms = frame.ms;
  if (frame.ms < sampler.flashUntilMs) return;
  const sample = afterFlash ? { ...given, jump: distance(sampler.last, given) } : given;
  if (skipFlash(sampler, sample, ahead)) return;
  const broken = breakBefore(sampler, sample, ahead);
  const cut = broken === "cut";
  const isCaptioned = !broken && appearsAtOnce(sampler, sample, ahead);
  const blank = blankOf(sample);
  if (cut || blank) endShot(sampler, sample, blank ? "blank" : "cut");
  if (cut) sampler.output.notes.push({ type: "cut", startMs: frame.ms, endMs: frame.ms });
  sampler.jumps = [...sampler.jumps.slice(-KEPT_JUMPS), { ms: frame.ms, jump: sample.jump }];
  sampler.beforeLast = thumbnailOf(sampler.last);
  sampler.last = sample;
  const untilMs = ahead[0]?.frame.ms ?? frame.ms;
  if (blank) return noteBlank(sampler, blank, untilMs);
  const moved = trackMotion(sampler.motion, sample);
  sampler.tuning = adapt(sampler.base, sampler.phase, sampler.motion);
  sampler.displacement += moved * sampler.tuning.gain;
  if (sampler.phase === "SWITCH") return openShot(sampler, ahead, untilMs);
  sampler.novelty = novelty(sampler.shown, sample);
  followPhase(sampler, untilMs);
  const isJolted = broken === "jump" ? isNew(sampler) : broken === "jolt" && sampler.novelty >= 2 * SLIGHT_NOVELTY;
  if (isJolted && !isFlickering(sampler.motion)) show(sampler, "P", "jolt");
  else if (isCaptioned && isNew(sampler, 0.5)) show(sampler, "F", "settle");
  else sampleMotion(sampler, ahead);
}
function finish(sampler) {
  if (blankOf(sampler.last)) return;
  if (sampler.phase === "SWITCH" || novelty(sampler.shown, sampler.last) > 0) {
    show(sampler, "F", sampler.opening === "cut" ? "cut" : "final");
    enter(sampler, "STATIC", sampler.ms);
  }
  endStill(sampler, sampler.ms);
}
function handOver(sampler, next, ahead) {
  const isCut2 = breakBefore(sampler, next, ahead) === "cut" && !blankOf(sampler.last);
  endShot(sampler, next, "cut");
  if (isCut2) sampler.output.notes.push({ type: "cut", startMs: next.frame.ms, endMs: next.frame.ms });
}
function breakBefore({ beforeLast, last, jumps }, sample, ahead) {
  return breakAt(sample, { behind: beforeLast ? [beforeLast, last] : [last], jumps, ahead });
}
function appearsAtOnce({ last, jumps, tuning }, sample, ahead) {
  const around = [...jumps.filter(({ ms }) => sample.frame.ms - ms <= CAPTION.quietMs), ...ahead];
  const isAlone = around.length >= CAPTION.frames && around.every(({ jump }) => CAPTION.standsOut * jump < sample.jump);
  return isAlone && novelty(last, sample) >= tuning.minNovelty / 2;
}
function skipFlash(sampler, sample, ahead) {
  const isRepeatedFlash = isFlickering(sampler.motion) || sample.frame.ms - sampler.flashUntilMs < FLASH_GAP_MS;
  const back = flashEnd(sampler.last, sample, ahead, isRepeatedFlash);
  if (!back) return false;
  if (!isRepeatedFlash) sampler.output.notes.push({ type: "flash", startMs: sample.frame.ms, endMs: sample.frame.ms });
  sampler.flashUntilMs = back.frame.ms;
  return true;
}
function endShot(sampler, next, reason) {
  const { last } = sampler;
  if (sampler.phase === "SWITCH" && last !== next && !blankOf(last)) show(sampler, isCooledDown(sampler) ? "F" : "P", "cut");
  if (!blankOf(last)) endStill(sampler, next.frame.ms);
  enter(sampler, "SWITCH", next.frame.ms);
  sampler.opening = reason;
  sampler.motion = startMotion(next);
}
function noteBlank(sampler, type, untilMs) {
  extendNote(sampler.output, { type, startMs: sampler.ms, endMs: untilMs });
  sampler.stillMs = sampler.phaseMs = untilMs;
}
function openShot(sampler, ahead, untilMs) {
  const { last, opening, tuning } = sampler;
  const waitedMs = untilMs - sampler.phaseMs;
  const isMoving = sampler.motion.speed > tuning.trigger;
  if (opening !== "first") {
    const isFadingIn = opening === "blank" && waitedMs < FADE_WAIT_MS && (ahead.at(-1)?.contrast ?? 0) > 1.1 * last.contrast;
    if (waitedMs < tuning.settleMs || isFadingIn || isMoving && waitedMs < PEAK_WAIT_MS && !isPeak(last, ahead)) return;
  }
  sampler.stillMs = sampler.ms;
  show(sampler, !isMoving || isCooledDown(sampler) ? "F" : "P", opening === "first" ? "first" : "cut");
  enter(sampler, isMoving ? "MOTION" : "STATIC", sampler.ms);
}
function followPhase(sampler, untilMs) {
  const { phase, motion, tuning, ms } = sampler;
  if (motion.speed > (phase === "STATIC" ? tuning.trigger : tuning.trigger / 2)) {
    if (phase !== "MOTION") enter(sampler, "MOTION", ms);
  } else if (phase === "MOTION") enter(sampler, "SETTLE", ms);
  if (sampler.phase === "MOTION" && isNew(sampler)) endStill(sampler, ms);
  if (sampler.phase !== "SETTLE" || untilMs - sampler.phaseMs < tuning.settleMs) return;
  enter(sampler, "STATIC", ms);
  if (isCooledDown(sampler) ? isWorthFocus(sampler) : isNew(sampler, 30)) show(sampler, "F", "settle");
}
function sampleMotion(sampler, ahead) {
  const { last, tuning, phase } = sampler;
  if (!isNew(sampler)) return;
  const sinceMs = last.frame.ms - sampler.shownMs;
  if (phase === "STATIC" && isCooledDown(sampler) && isWorthFocus(sampler)) return show(sampler, "F", "settle");
  const gapMs = tuning.minGapMs * (sampler.novelty < SLIGHT_NOVELTY ? 1.5 : 1);
  if (sinceMs < gapMs || sampler.displacement < tuning.step && sinceMs < tuning.maxGapMs) return glimpse(sampler, ahead);
  const isFocusDue = sampler.steps % 4 === 0 && sampler.steps > 0 ? isCooledDown(sampler) : isCooledDown(sampler, 4);
  if (!isFocusDue) return show(sampler, "P", "step");
  sampler.dueMs ??= last.frame.ms;
  if (isPeak(last, ahead) || last.frame.ms - sampler.dueMs >= PEAK_WAIT_MS) show(sampler, "F", "peak");
}
function glimpse(sampler, ahead) {
  const [next, later] = [ahead[0], ahead.at(-1)];
  if (!sampler.mayGlimpse || !next || !later || sampler.tuning.rules.includes("R3") || !isNew(sampler, 1.5)) return;
  const { shown } = sampler;
  if (novelty(shown, later) > 0.25 * sampler.novelty || novelty(shown, next) > sampler.novelty) return;
  show(sampler, "P", "brief");
  sampler.shown = shown;
  sampler.mayGlimpse = false;
}
function isNew(sampler, factor = 1) {
  return sampler.novelty >= factor * sampler.tuning.minNovelty;
}
function isWorthFocus(sampler) {
  return isNew(sampler, sampler.tuning.focus === "detail" ? 1 : sampler.steps > 0 ? 4 : 12);
}
function isCooledDown({ last, lastFullSizeMs, tuning }, cooldowns = 1) {
  return last.frame.ms - lastFullSizeMs >= cooldowns * tuning.cooldownMs;
}
function isPeak(sample, ahead) {
  return ahead.every((later) => sharpnessOf(later) <= 1.05 * sharpnessOf(sample));
}

// src/video/job/signal/scan-footage.ts
var MAX_AHEAD = 24;
var SCREEN_CHECK_MS = 300;
var JUMP = { resting: 0.3, replaced: 6 };
var PLAIN_CONTRAST = 3;
async function scanFootage(state, { video, settings, list, fromMs, endMs, proceed, signal }) {
  const { crop, maxEdge, footageTuning } = settings;
  const room = { width: Math.min(ROOM.width, maxEdge), height: Math.min(ROOM.height, maxEdge) };
  const view = { crop, size: withMinimumEdge(fit(sizeOf(toPixels(crop ?? WHOLE, video)), room)) };
  const isResumed = state.footage !== void 0;
  const queue = [];
  const spare = [];
  let newest;
  let handOverMs;
  let stopped = false;
  let checkedMs = fromMs;
  if (state.footage) state.footage.base = footageTuning;
  function beginsScreen(sample) {
    const { frame, jump } = sample;
    const mayBeNew = jump > JUMP.replaced || jump > 0 && (state.footage?.last.contrast ?? 0) < PLAIN_CONTRAST;
    if (!mayBeNew && frame.ms - checkedMs < SCREEN_CHECK_MS) return false;
    checkedMs = frame.ms;
    return isScreen(frame, (queue[0]?.jump ?? 0) < JUMP.resting);
  }
  function drain(isLast) {
    for (let [sample] = queue; sample; [sample] = queue) {
      const { ms } = sample.frame;
      if (state.footage && ms > endMs + TIME_SLACK_MS) return false;
      const aheadMs = (queue.at(-1)?.frame.ms ?? 0) - ms;
      const hasEnoughAhead = queue.length > MAX_AHEAD || queue.length >= 3 && aheadMs >= LOOKAHEAD_MS;
      if (!isLast && !hasEnoughAhead) return true;
      queue.shift();
      const enough = queue.findIndex((later, index) => index >= 1 && later.frame.ms - ms >= LOOKAHEAD_MS);
      const ahead = enough < 0 ? queue : queue.slice(0, enough + 1);
      if (beginsScreen(sample)) {
        if (state.footage) handOver(state.footage, sample, ahead);
        state.footage = void 0;
        handOverMs = ms;
        return false;
      }
      const sampler = state.footage ??= startFootageSampler(sample, footageTuning, state);
      const before = sampler.last;
      see(sampler, sample, ahead);
      state.ms = ms;
      if (before !== sample) spare.push((sampler.last === before ? sample : before).frame.data);
      stopped = !proceed() && queue.length > 0 && (queue[0]?.frame.ms ?? Infinity) <= endMs;
      if (stopped) return false;
    }
    return true;
  }
  let wantsMore = true;
  const damaged = await decode(video, { view, list, fromMs, spare, threads: SCAN_THREADS }, signal, (frame) => {
    if (newest && frame.ms <= newest.frame.ms) return true;
    if (state.ms === -Infinity && !newest && isScreen(frame)) {
      handOverMs = frame.ms;
      return wantsMore = false;
    }
    newest = downsample(frame, newest);
    if (!isResumed || frame.ms > fromMs + TIME_SLACK_MS) queue.push(newest);
    return wantsMore = drain(false);
  });
  if (wantsMore) drain(true);
  if (!stopped && state.footage) finish(state.footage);
  return { stopped, atEnd: queue.length === 0, damaged, handOverMs };
}

// src/video/job/signal/screen/signature.ts
var SLACK = 2;
var TOLERANCE = 0.4;
var FADED = 0.6;
var REMEMBERED_COLUMNS = 1e6;
var REMEMBERED_PER_WIDTH = 128;
var LineMemory = class {
  #byWidth = /* @__PURE__ */ new Map();
  #columns = 0;
  /** The same line, where it stood when it was last shown. */
  find(line) {
    for (const offset of [0, -1, 1, -SLACK, SLACK]) {
      const known = this.#byWidth.get(line.box.w + offset)?.find((candidate) => isSameLine(line, candidate));
      if (known) return known;
    }
    return void 0;
  }
  add(line) {
    const { w } = line.box;
    if (this.#columns > REMEMBERED_COLUMNS) {
      this.#byWidth.clear();
      this.#columns = 0;
    }
    const before = this.#byWidth.get(w) ?? [];
    const after = [line, ...before.filter((known) => !isSameLine(known, line))].slice(0, REMEMBERED_PER_WIDTH);
    this.#byWidth.set(w, after);
    this.#columns += (after.length - before.length) * w;
  }
};
function signLine(picture, box) {
  const { width, data } = picture;
  const { y, h } = grow(box, 1, picture);
  const ground = commonestLuma(picture, { ...box, y, h }).luma;
  const [ink, moment, rows] = [new Float32Array(box.w), new Float32Array(box.w), new Float32Array(h)];
  let contrast = 0;
  for (let row = 0; row < h; row++) {
    const start = (y + row) * width + box.x;
    let strokes = 0;
    for (let column = 0; column < box.w; column++) {
      const luma = data[start + column] ?? 0;
      const amount = Math.abs(luma - ground);
      contrast = Math.max(contrast, amount);
      ink[column] = (ink[column] ?? 0) + amount;
      moment[column] = (moment[column] ?? 0) + amount * row;
      strokes += Math.abs(luma - (data[start + column + 1] ?? 0));
    }
    rows[row] = strokes;
  }
  const busiest = rows.reduce((most, strokes) => Math.max(most, strokes));
  const textHeight = Math.min(box.h, Math.round(1.6 * rows.filter((strokes) => strokes > 0.4 * busiest).length));
  return { box, ink, moment, textHeight: Math.max(1, textHeight), contrast };
}
function commonestLuma({ width, data }, { x, y, w, h }) {
  const counts = new Uint32Array(256);
  for (let row = y; row < y + h; row++) {
    for (let at = row * width + x; at < row * width + x + w; at++) counts[data[at] ?? 0] = (counts[data[at] ?? 0] ?? 0) + 1;
  }
  let [luma, most] = [0, 0];
  for (let value = 1; value < 255; value++) {
    const count = (counts[value - 1] ?? 0) + (counts[value] ?? 0) + (counts[value + 1] ?? 0);
    if (count > most || count === most && (counts[value] ?? 0) > (counts[luma] ?? 0)) [luma, most] = [value, count];
  }
  return { luma, share: most / (w * h) };
}
function isSameLine(line, other) {
  const { w, h } = line.box;
  if (Math.abs(w - other.box.w) > SLACK || Math.abs(h - other.box.h) > SLACK + 1) return false;
  return isSameStretch(line, other, 0, Math.min(w, other.box.w), 0);
}
function isExtendedLine(line, other) {
  const { x, y, w, h } = line.box;
  const added = other.box.w - w;
  if (added <= 0 || Math.abs(x - other.box.x) > SLACK || Math.abs(y - other.box.y) > h / 2) return false;
  const caret = Math.ceil(h / 2);
  for (let split = w; split > 0; split -= caret) {
    if (isSameStretch(line, other, 0, split - caret, 0) && isSameStretch(line, other, split + caret, w, added)) return true;
  }
  return false;
}
function isSameStretch(a, b, from, to, offset) {
  if (to - from < 3) return true;
  const [first, second] = [totalsOf(a, from, to), totalsOf(b, from + offset, to + offset)];
  if (second.ink < FADED * first.ink || second.ink === 0) return false;
  const gain = first.ink / second.ink;
  const limit = TOLERANCE * 3 * first.ink / (to - from);
  const lever = 4 / a.box.h;
  const inkOf = (at) => gain * (b.ink[at] ?? 0);
  const tiltOf = (at) => gain * lever * ((b.moment[at] ?? 0) - second.centre * (b.ink[at] ?? 0));
  return [0, -1, 1].some((shift) => {
    let [before, beforeThat] = [0, 0];
    for (let column = from + 1; column < to - 1; column++) {
      const at = column + offset + shift;
      const ink = a.ink[column] ?? 0;
      const tilt = lever * ((a.moment[column] ?? 0) - first.centre * ink);
      const error = gap(ink, inkOf(at - 1), inkOf(at), inkOf(at + 1)) + gap(tilt, tiltOf(at - 1), tiltOf(at), tiltOf(at + 1));
      if (error + before + beforeThat > limit) return false;
      beforeThat = before;
      before = error;
    }
    return true;
  });
}
function totalsOf(line, from, to) {
  let [ink, moment] = [0, 0];
  for (let column = from; column < to; column++) {
    ink += line.ink[column] ?? 0;
    moment += line.moment[column] ?? 0;
  }
  return { ink, centre: moment / (ink || 1) };
}
function gap(value, left, middle, right) {
  const [early, late] = [(left + middle) / 2, (middle + right) / 2];
  return Math.max(0, value - Math.max(early, middle, late), Math.min(early, middle, late) - value);
}

// src/video/job/signal/screen/insets.ts
var MAX_SHARE = 0.15;
var PLAIN_SHARE = 0.2;
var LIVE = { changes: 3, gapMs: 600 };
var PAUSE_MS = 2e3;
var Insets = class {
  #untilMs;
  #regions = [];
  constructor(picture) {
    const grid = gridOf(picture);
    this.#untilMs = new Float64Array(grid.width * grid.height).fill(-Infinity);
  }
  has(cell, ms) {
    return (this.#untilMs[cell] ?? 0) > ms;
  }
  holds(box, ms) {
    return this.#regions.some((region) => region.changes >= LIVE.changes && region.untilMs > ms && isCentredIn(region.box, box));
  }
  /** Takes in the boxes that changed in `frame`. Only a part of a camera's picture moves at a time, so a region is kept as a whole. */
  update(frame, changed) {
    const { ms } = frame;
    const maxArea = MAX_SHARE * frame.width * frame.height;
    if (changed.reduce((sum, box) => sum + areaOf(box), 0) > maxArea) return;
    const earlier = this.#regions.filter((region) => region.untilMs > ms);
    this.#regions = earlier;
    for (const part of changed.filter((box) => commonestLuma(frame, box).share < PLAIN_SHARE)) {
      const touched = this.#regions.filter((region) => overlaps(grow(region.box, CELL, frame), part));
      const whole = touched.map((region) => region.box).reduce(union, part);
      const box = areaOf(whole) <= maxArea ? whole : part;
      const changes = Math.max(1, ...touched.map((region) => region.changes + Number(earlier.includes(region))));
      const isLive = changes >= LIVE.changes;
      const untilMs = ms + (isLive ? PAUSE_MS : LIVE.gapMs);
      this.#regions = [...this.#regions.filter((region) => !touched.includes(region)), { box, changes, untilMs }];
      if (isLive) for (const cell of cellsIn(grow(box, CELL, frame), frame)) this.#untilMs[cell] = untilMs;
    }
  }
};

// src/video/job/signal/screen/changes.ts
var ANIMATION_CHANGES = 4;
var BRIEF_MS = { least: 70, most: 130 };
var PAUSE_MS2 = 135;
var SHAPE_SLACK = 3;
function isAnimation(burst) {
  return burst.changes >= ANIMATION_CHANGES;
}
function isTypedAfter({ tight: before }, { tight: after }) {
  return before !== void 0 && after !== void 0 && after.y === before.y && after.h === before.h && after.x > before.x + 2;
}
var ChangeTracker = class {
  /** Each cell as it was at its last change, so that a slow fade adds up. */
  #reference;
  insets;
  #last;
  #lastSmall = { ms: -Infinity, changes: [] };
  #burst;
  #frameMs = Infinity;
  /** The longest side of a pointer, in pixels. */
  pointerSize;
  constructor(first, textHeight) {
    this.pointerSize = clamp(Math.max(2.2 * textHeight, 0.018 * first.width), 24, 64);
    this.#reference = { ...first, data: first.data.slice() };
    this.insets = new Insets(first);
    this.#last = { frame: first, changes: [], burst: void 0 };
  }
  get last() {
    return this.#last;
  }
  /** A picture that lasts no longer than this may be one frame of an animation. */
  get briefMs() {
    return clamp(1.3 * this.#frameMs, BRIEF_MS.least, BRIEF_MS.most);
  }
  /** The frame before must still hold its pixels. */
  add(frame) {
    const before = this.#last.frame;
    this.#frameMs = Math.min(this.#frameMs, frame.ms - before.ms);
    const cells = inexactCells(before, frame).filter(cellComparer(this.#reference, frame));
    const changes = this.#classify(cells, frame);
    copyCells(frame, this.#reference, cells);
    this.#findPointer(changes, frame);
    const large = changes.filter((change) => change.kind === "large");
    const burst = large.length > 0 ? this.#extendBurst(large.map(({ box }) => box).reduce(union), frame.ms) : void 0;
    const moved = changes.filter(({ kind }) => kind === "large" || kind === "inset").map(({ box }) => box);
    this.insets.update(frame, moved);
    return this.#last = { frame, changes, burst };
  }
  #classify(cells, frame) {
    const inside = [];
    const outside = [];
    for (const cell of cells) (this.insets.has(cell, frame.ms) ? inside : outside).push(cell);
    const insets = patchesOf(inside, frame, 1).map((patch) => ({ ...patch, kind: "inset" }));
    return [...insets, ...patchesOf(outside, frame, 1).map((patch) => ({ ...patch, ...this.#measure(patch, frame) }))];
  }
  #measure({ box }, frame) {
    const most = 2 * this.pointerSize;
    if (Math.max(box.w, box.h) > most + 2 * CELL) return { kind: "large" };
    const { box: tight, count } = differingPixels(this.#reference, frame, box);
    const isWord = tight.w > Math.max(most / 3, 2.2 * tight.h);
    if (isWord || Math.max(tight.w, tight.h) > most) return { kind: "large" };
    const isBar = tight.h >= CELL && tight.w <= 0.75 * tight.h && count >= 0.75 * areaOf(tight);
    return { kind: isBar ? "caret" : "small", tight };
  }
  /**
   * A moving pointer changes each place twice in a row: when it arrives and when it leaves. A fast one changes two places of one size
   * in each frame.
   */
  #findPointer(changes, frame) {
    const small = changes.filter((change) => change.kind === "small");
    if (small.length === 0) return;
    const isRecent = frame.ms - this.#lastSmall.ms <= Math.max(PAUSE_MS2, 1.3 * Math.min(this.#frameMs, 2 * PAUSE_MS2));
    const earlier = isRecent ? this.#lastSmall.changes : [];
    for (const change of small) {
      const trail = earlier.filter((part) => overlaps(part.box, change.box) && !isTypedAfter(part, change));
      for (const part of trail) part.kind = change.kind = "pointer";
    }
    const lastPair = this.#lastSmall.changes.length === 2 ? this.#lastSmall.changes : [];
    const [departure, another] = small.filter((change) => lastPair.some((part) => overlaps(part.box, change.box)));
    if (small.length === 2 && departure && !another && small.every((change) => isSameShape(change, departure))) {
      departure.kind = "pointer";
    }
    for (const [one, other, third] of [earlier, small]) {
      if (!one || !other || third || one.kind === other.kind) continue;
      if (isSameShape(one, other)) one.kind = other.kind = "pointer";
    }
    this.#lastSmall = { ms: frame.ms, changes: small };
  }
  #extendBurst(box, ms) {
    const burst = this.#burst;
    if (!burst || ms - burst.lastMs > this.briefMs * (isAnimation(burst) ? 1.3 : 1)) {
      return this.#burst = { startMs: ms, lastMs: ms, changes: 1, box };
    }
    burst.lastMs = ms;
    burst.changes++;
    burst.box = union(burst.box, box);
    return burst;
  }
};
function isSameShape({ tight: a }, { tight: b }) {
  return a !== void 0 && b !== void 0 && Math.abs(a.w - b.w) <= SHAPE_SLACK && Math.abs(a.h - b.h) <= SHAPE_SLACK;
}

// src/video/job/signal/screen/lines.ts
var EDGE = 26;
var HIGH_BITS = 4042322160 | 0;
var STROKE_GAP = 3;
var MIN_HEIGHT = 5;
var HEIGHT_RATIO = 2.3;
var BAR_RATIO = 3.2;
function findLines(picture, top, bottom) {
  return joinGlyphs(findGlyphs(picture, top, bottom)).filter((line) => line.w >= MIN_HEIGHT);
}
function findGlyphs(picture, top, bottom) {
  const glyphs = [];
  const bytes = viewOf(picture);
  let above = [];
  for (let y = top; y < bottom; y++) {
    const runs = edgeRuns(picture, bytes, y);
    let first = 0;
    for (const run of runs) {
      while ((above[first]?.right ?? Infinity) < run.left - 1) first++;
      for (let at = first; (above[at]?.left ?? Infinity) <= run.right + 1; at++) run.glyph = merge(run.glyph, rootOf(above[at]?.glyph));
      if (!run.glyph) glyphs.push(run.glyph = { left: run.left, right: run.right, top: y, bottom: y, parent: void 0 });
      run.glyph.left = Math.min(run.glyph.left, run.left);
      run.glyph.right = Math.max(run.glyph.right, run.right);
      run.glyph.bottom = y;
    }
    above = runs;
  }
  return glyphs.filter((glyph) => !glyph.parent);
}
function edgeRuns({ width, data }, bytes, y) {
  const runs = [];
  const start = y * width;
  let open;
  for (let x = 1; x < width - 1; x++) {
    while (x < width - 6 && ((bytes.getInt32(start + x - 1, true) ^ bytes.getInt32(start + x + 1, true)) & HIGH_BITS) === 0) x += 4;
    if (Math.abs((data[start + x + 1] ?? 0) - (data[start + x - 1] ?? 0)) < EDGE) continue;
    if (open && x - open.right <= STROKE_GAP) open.right = x;
    else runs.push(open = { left: x, right: x, glyph: void 0 });
  }
  return runs;
}
function rootOf(glyph) {
  let root = glyph;
  while (root?.parent) root = root.parent;
  if (glyph && glyph !== root) glyph.parent = root;
  return root;
}
function merge(a, b) {
  if (!a || !b || a === b) return a ?? b;
  const [older, newer] = a.top <= b.top ? [a, b] : [b, a];
  newer.parent = older;
  older.left = Math.min(a.left, b.left);
  older.right = Math.max(a.right, b.right);
  return older;
}
function joinGlyphs(glyphs) {
  const lines = [];
  let open = [];
  let sweptTo = 0;
  for (const { left, right, top, bottom } of glyphs.sort((a, b) => a.left - b.left)) {
    const glyph = { x: left, y: top, w: right - left + 1, h: bottom - top + 1 };
    if (left > sweptTo) {
      open = open.filter((line2) => left - line2.x - line2.w <= HEIGHT_RATIO * line2.h);
      sweptTo = left + MIN_HEIGHT;
    }
    const isBar = glyph.h >= BAR_RATIO * glyph.w;
    const line = open.find((candidate) => continues(candidate, glyph, isBar));
    if (line) extend(line, glyph, !isBar && glyph.h >= MIN_HEIGHT);
    else if (!isBar && glyph.h >= MIN_HEIGHT) {
      lines.push(glyph);
      open.push(glyph);
    }
  }
  return lines;
}
function continues(line, glyph, isBar) {
  const shared = Math.min(line.y + line.h, glyph.y + glyph.h) - Math.max(line.y, glyph.y);
  if (shared < 0.6 * Math.min(line.h, glyph.h) || glyph.x - line.x - line.w > 1.2 * Math.max(line.h, glyph.h)) return false;
  if (isBar) return glyph.h <= 1.2 * line.h;
  return glyph.h <= HEIGHT_RATIO * line.h && (glyph.h < MIN_HEIGHT || line.h <= HEIGHT_RATIO * glyph.h);
}
function extend(line, glyph, mayGrowTaller) {
  line.w = Math.max(line.w, glyph.x + glyph.w - line.x);
  if (!mayGrowTaller) return;
  const bottom = Math.max(line.y + line.h, glyph.y + glyph.h);
  line.y = Math.min(line.y, glyph.y);
  line.h = bottom - line.y;
}

// src/video/job/signal/screen/frame-lines.ts
var REACH = 24;
var FrameLines = class _FrameLines {
  frame;
  /** Each line belongs to the row through its middle. */
  #isSearched;
  #found = [];
  constructor(frame) {
    this.frame = frame;
    this.#isSearched = new Uint8Array(frame.height);
  }
  /** The lines of the next frame, which differs from this one only in `changed`. */
  followedBy(frame, changed) {
    const next = new _FrameLines(frame);
    next.#isSearched.set(this.#isSearched);
    for (const { y, h } of changed) next.#isSearched.fill(0, Math.max(0, y - REACH / 2), y + h + REACH / 2);
    for (const { box } of this.#found) {
      if (changed.some((area) => overlaps(area, box))) next.#isSearched[middleOf(box)] = 0;
    }
    next.#found = this.#found.filter(({ box }) => next.#isSearched[middleOf(box)]);
    return next;
  }
  /** The boxes of all lines on the rows of `area`. */
  boxesBeside(area) {
    this.#search(area);
    return this.#found.map(({ box }) => box).filter((box) => box.y < area.y + area.h && box.y + box.h > area.y);
  }
  /** The lines that reach into any of `areas`. */
  linesIn(areas) {
    for (const area of areas.length > 4 ? [areas.reduce(union)] : areas) this.#search(area);
    const inside = this.#found.filter(({ box }) => areas.some((area) => overlaps(area, box)));
    return inside.map((found) => found.line ??= signLine(this.frame, found.box));
  }
  #search(area) {
    const { y, h } = grow(area, REACH / 2, this.frame);
    const top = this.#isSearched.indexOf(0, y);
    if (top < 0 || top >= y + h) return;
    const bottom = this.#isSearched.lastIndexOf(0, y + h - 1) + 1;
    const boxes = findLines(this.frame, Math.max(0, top - REACH), Math.min(this.frame.height, bottom + REACH));
    const isNew2 = (box) => middleOf(box) >= top && middleOf(box) < bottom && !this.#isSearched[middleOf(box)];
    for (const box of boxes.filter(isNew2)) this.#found.push({ box });
    this.#isSearched.fill(1, top, bottom);
  }
};
function middleOf({ y, h }) {
  return y + (h >> 1);
}
function findAgain(line, others) {
  const same = others.filter((other) => isSameLine(line, other));
  return same.sort((a, b) => distanceOf(line.box, a.box) - distanceOf(line.box, b.box))[0];
}
function distanceOf(a, b) {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
function isText({ box, textHeight }) {
  return box.w >= 1.8 * Math.max(textHeight, box.h / 2);
}

// src/video/job/signal/screen/severity.ts
var SAME_STROKES = 0.85;
var EMPTY = 6;
var FAINT = 48;
var FLASH_SHARE = 0.1;
var SAME_PLACE = 2;
var SCROLLED_LINES = 3;
var PANEL_LINES = 3;
var NO_SHIFT = { x: 0, y: 0 };
function severityOfChange({ current, seen, pointerSize }, area) {
  if (isFlash(area, seen)) return "major";
  const isRewritten = (picture) => (line) => isMostlyNew(line, picture, current.frame, pointerSize);
  return current.linesIn([area]).some(isRewritten(seen)) || isErased(seen, current.frame, area, pointerSize) ? "major" : "minor";
}
function severityOfLoss(comparison, areas, edits, next) {
  const { current, seen, memory, pointerSize } = comparison;
  const lines = current.linesIn(areas).filter((line) => edits.some((box) => overlaps(box, line.box)));
  const later = next.linesIn(edits);
  const { moves, gone, typed, turned } = followLines(comparison, lines, later, next.frame);
  const isScroll = moves.length >= SCROLLED_LINES && moves.length > turned + gone.length;
  const lost = isScroll ? gone.filter((line) => scrollsOut(line.box, moves, edits.reduce(union))) : gone;
  const words = lost.filter((line) => isMostlyNew(line, seen, current.frame, pointerSize));
  if (words.some((line) => !memory.find(line))) return "unread";
  if (isScroll) return "none";
  const isTouched = gone.some((line) => rewrittenWidth(seen, current.frame, line.box) > 0);
  const mostlyCarriesOn = moves.length + typed > turned + words.length;
  if (mostlyCarriesOn) return isTouched ? "minor" : "none";
  if (turned + words.length > 0) return "major";
  const redrawn = areas.filter((area) => edits.some((edit) => overlaps(edit, area) && areaOf(edit) >= areaOf(area) / 4));
  if (redrawn.some((area) => isFlash(area, seen) || isErased(seen, current.frame, area, pointerSize))) return "major";
  const losesPanel = ({ box }) => edits.some((edit) => overlaps(edit, box) && edit.h >= PANEL_LINES * box.h);
  if (gone.some((line) => isText(line) && losesPanel(line) && rewrittenWidth(seen, current.frame, line.box) >= line.box.h)) return "major";
  const unseen = lines.filter((line) => hasOtherInk(line, seen, current.frame));
  if (unseen.some((line) => isRetyped(line, later, current.frame, next.frame))) return "edit";
  return isTouched || redrawn.length > 0 ? "minor" : "none";
}
function followLines({ current, memory }, lines, later, next) {
  const followed = { moves: [], gone: [], typed: 0, turned: 0 };
  for (const line of lines) {
    const again = findAgain(line, later);
    if (again && distanceOf(line.box, again.box) <= SAME_PLACE) continue;
    if (again && turnsBack(memory.find(line)?.box ?? line.box, line.box, again.box)) followed.turned++;
    else if (again) followed.moves.push({ ...again.box, x: again.box.x - line.box.x, y: again.box.y - line.box.y });
    else if (later.some((other) => isTypedInto(line, other, current.frame, next))) followed.typed++;
    else followed.gone.push(line);
  }
  return followed;
}
function isFlash(area, { width, height }) {
  return areaOf(area) >= FLASH_SHARE * width * height;
}
function isRetyped(line, later, now, next) {
  const { box } = line;
  const keepsLength = later.some((other) => distanceOf(other.box, box) <= SAME_PLACE && Math.abs(other.box.w - box.w) <= SAME_PLACE);
  if (!isText(line) || !keepsLength) return false;
  const difference = differingPixels(now, next, grow(box, CELL / 2, now));
  return contains(grow(box, 1, now), difference.box) && hasOtherInk(line, now, next);
}
function hasOtherInk({ box, contrast }, a, b) {
  return differingPixels(a, b, box, contrast / 2).count > 1;
}
function isTypedInto(line, other, now, next) {
  const { box } = line;
  const hasGrown = overlaps(box, other.box) && other.box.x + other.box.w > box.x + box.w + SAME_PLACE;
  return hasGrown && (isExtendedLine(line, other) || rewrittenWidth(now, next, { ...box, w: Math.max(0, box.w - box.h) }) === 0);
}
function scrollsOut(box, moves, viewport) {
  const [x, y, h] = [median(moves.map((move) => move.x)), median(moves.map((move) => move.y)), median(moves.map((move) => move.h))];
  return box.h >= 0.75 * h && !contains(viewport, { ...box, x: box.x + x, y: box.y + y });
}
function turnsBack(before, now, after) {
  return (after.x - now.x) * (now.x - before.x) + (after.y - now.y) * (now.y - before.y) < 0;
}
function isMostlyNew(line, seen, now, pointerSize) {
  if (line.contrast < FAINT || !isText(line)) return false;
  const width = rewrittenWidth(seen, now, line.box);
  return width >= 0.7 * line.box.w || width > Math.max(2 * pointerSize, 0.3 * line.box.w);
}
function unreadAmong({ current, shown, memory }, lines) {
  const pairs = lines.map((line) => ({ line, known: memory.find(line) }));
  const moves = pairs.flatMap(({ line, known }) => known ? [{ x: line.box.x - known.box.x, y: line.box.y - known.box.y }] : []);
  const moving = moves.filter(({ x, y }) => Math.abs(x) + Math.abs(y) > SAME_PLACE);
  const scroll = { x: Math.round(median(moving.map(({ x }) => x))), y: Math.round(median(moving.map(({ y }) => y))) };
  const shifts = moving.length > 1 ? [NO_SHIFT, scroll] : [NO_SHIFT];
  const screen = boundsOf(shown);
  const wasShown = ({ box }) => shifts.some(
    (shift) => contains(screen, { ...box, x: box.x - shift.x, y: box.y - shift.y }) && rewrittenWidth(shown, current.frame, box, shift) === 0
  );
  return pairs.filter(({ line, known }) => !known && !wasShown(line)).map(({ line }) => line);
}
function rewrittenWidth(a, b, box, shift = NO_SHIFT) {
  let width = 0;
  for (let x = box.x; x < box.x + box.w; x += CELL) {
    const strip = { ...box, x, w: Math.min(CELL, box.x + box.w - x) };
    const { first, second, correlation: correlation2 } = compare(a, b, strip, shift);
    if (Math.max(first, second) >= EMPTY && Math.abs(correlation2) < SAME_STROKES) width += strip.w;
  }
  return width;
}
function isErased(seen, now, area, pointerSize) {
  let erased = 0;
  for (let y = area.y; y + CELL <= area.y + area.h; y += CELL) {
    for (let x = area.x; x + CELL <= area.x + area.w; x += CELL) {
      const { first, second } = compare(seen, now, { x, y, w: CELL, h: CELL });
      if (first >= 3 * EMPTY && second < EMPTY) erased += CELL * CELL;
    }
  }
  return erased > pointerSize ** 2;
}
function compare(a, b, { x, y, w, h }, shift = NO_SHIFT) {
  const offset = shift.y * a.width + shift.x;
  let [sumA, sumB, squaresA, squaresB, products] = [0, 0, 0, 0, 0];
  for (let row = y; row < y + h; row++) {
    for (let at = row * a.width + x; at < row * a.width + x + w; at++) {
      const one = a.data[at - offset] ?? 0;
      const other = b.data[at] ?? 0;
      sumA += one;
      sumB += other;
      squaresA += one * one;
      squaresB += other * other;
      products += one * other;
    }
  }
  const count = w * h;
  const first = Math.sqrt(Math.max(0, squaresA / count - (sumA / count) ** 2));
  const second = Math.sqrt(Math.max(0, squaresB / count - (sumB / count) ** 2));
  return { first, second, correlation: (products / count - sumA * sumB / count ** 2) / Math.max(1, first * second) };
}

// src/video/job/signal/screen/due.ts
var CAUSE_MS = 300;
var MINOR_WAITS = 4;
var TYPING_RESTS = 1.5;
var NO_LOSS = { due: [], dropsText: false };
function isAtRest(situation, patch) {
  return isOverdue(situation, patch) || isCause(situation, patch) || hasSettled(situation, patch);
}
function isOverdue({ comparison, unseen, pacing }, { cells, box }) {
  const { ms } = comparison.current.frame;
  const waits = (ms - unseen.firstChangeMs(cells)) / pacing.stretch(pacing.tuning.maxWaitMs, ms);
  return waits >= MINOR_WAITS || waits >= 1 && severityOfChange(comparison, box) === "major";
}
function isCause(situation, patch) {
  const { next, briefMs } = situation;
  if (next.burst?.startMs !== next.frame.ms) return false;
  const isComplete = !isSingleLine(situation, patch) && !next.changes.some((change) => overlaps(change.box, patch.box));
  const stoodMs = next.frame.ms - stillSinceMs(situation, patch);
  return stoodMs >= (isComplete ? briefMs : CAUSE_MS) && stoodMs >= holdMs(situation, patch);
}
function hasSettled(situation, patch) {
  const { comparison, pacing, next } = situation;
  const { ms } = comparison.current.frame;
  const sinceMs = stillSinceMs(situation, patch);
  const restMs = pacing.stretch(pacing.tuning.restMs, ms) * (isSingleLine(situation, patch) ? TYPING_RESTS : 1);
  if (ms - sinceMs < restMs / 4 && next.frame.ms - ms < restMs) return false;
  const stoodMs = next.frame.ms - sinceMs;
  return stoodMs >= restMs && stoodMs >= restMs + holdMs(situation, patch);
}
function stillSinceMs(situation, patch) {
  return isSingleLine(situation, patch) ? situation.unseen.lastChangeMs(patch.cells) : situation.unseen.lastRedrawMs(patch.cells);
}
function isSingleLine({ comparison }, { box }) {
  return box.h <= 1.5 * comparison.pointerSize;
}
function holdMs({ comparison, pacing }, { cells, box }) {
  return pacing.holdMs(cells, comparison.current.frame.ms, severityOfChange(comparison, box));
}
function lossOf(situation, patches) {
  const { comparison, unseen, pacing, next } = situation;
  const edits = next.changes.filter(({ kind }) => kind === "large" || kind === "small");
  const hit = patches.filter((patch) => edits.some(({ box }) => overlaps(box, patch.box)));
  const pending = new Set(hit.flatMap((patch) => patch.cells));
  const overwritten = edits.flatMap((edit) => edit.cells).filter((cell) => pending.has(cell));
  if (overwritten.length === 0) return NO_LOSS;
  const severity = severityOfOverwrite(situation, boxesOf(hit), boxesOf(edits));
  if (severity === "none") return NO_LOSS;
  const isIcon = hit.every(({ box }) => Math.max(box.w, box.h) <= 2 * comparison.pointerSize);
  const sinceMs = isIcon ? unseen.lastChangeMs([...pending]) : unseen.medianChangeMs(overwritten);
  const hasStood = next.frame.ms - sinceMs >= pacing.holdMs(overwritten, comparison.current.frame.ms, severity);
  return hasStood ? { due: hit, dropsText: false } : { due: [], dropsText: severity === "unread" || severity === "edit" };
}
function severityOfOverwrite({ comparison, next, nextLines }, areas, edits) {
  const lost = severityOfLoss(comparison, areas, edits, nextLines);
  const startsAnimation = next.burst?.startMs === next.frame.ms && isAnimation(next.burst);
  const ticksRowOfNewPanel = areas.some((area) => edits.every((edit) => contains(area, edit) && edit.h < area.h / 2));
  if (lost === "unread" || !(startsAnimation || ticksRowOfNewPanel)) return lost;
  if (!areas.some((area) => severityOfChange(comparison, area) === "major")) return lost;
  const unread = unreadAmong(comparison, comparison.current.linesIn(areas)).filter(isText);
  return unread.length > 1 ? "unread" : "major";
}
function boxesOf(patches) {
  return patches.map((patch) => patch.box);
}

// src/video/job/signal/screen/framing.ts
var LABEL_TOKENS = 14;
var TILE_TOKENS = 2 * LABEL_TOKENS;
var MARGIN = 5;
var WHOLE_BONUS = 1.15;
var PAGE_SHARE = 0.8;
var SHORT_LINE = 6;
var SCALES = { least: 0.15, most: 1 };
var CHEAP = { tokens: 28, enlargement: 1.2 };
var PRIOR_LETTERS = 30;
function billOf(tiles) {
  return tiles.reduce((sum, { box, scale }) => sum + LABEL_TOKENS + areaOf(box) * scale ** 2 / GRID ** 2, 0);
}
function costWithTilePenalty(tiles) {
  return billOf(tiles) + tiles.length * (TILE_TOKENS - LABEL_TOKENS);
}
function frameChanges({ current, areas, unread, textHeight, outlineTokens, maxTokens }, tuning) {
  const screen = boundsOf(current.frame);
  const toPage = (box2) => tuning.fullFrame || areaOf(box2) >= PAGE_SHARE * areaOf(screen) ? screen : box2;
  const readableScale = (lines) => clamp(tuning.textHeight / smallTextHeight(lines, textHeight), SCALES.least, SCALES.most);
  const scale = readableScale(unread);
  function crops(boxes) {
    const widened = mergeBoxes(boxes, scale).map((box2) => withContext(current, box2));
    const whole2 = mergeBoxes(widened, scale).map((box2) => toPage(grow(withWholeLines(current, box2), MARGIN, current.frame)));
    return mergeBoxes(whole2, Infinity).map((box2) => {
      const inside = unread.filter((line) => overlaps(line.box, box2));
      const least = readableScale(inside);
      const wanted = inside.some(isText) ? clamp(scaleFor(box2, CHEAP.tokens), least, Math.min(SCALES.most, CHEAP.enlargement * least)) : least;
      return { box: box2, scale: Math.min(wanted, scaleFor(box2, maxTokens)), isReadable: true };
    });
  }
  const placed = areas.map(
    (area) => current.linesIn([area]).length > 0 || areas.length > 1 ? area : grow(area, 3 * textHeight, current.frame)
  );
  const whole = crops(placed);
  const box = toPage(whole.map((tile) => tile.box).reduce(union));
  const outline = { box, scale: Math.min(scale, scaleFor(box, outlineTokens)), isReadable: scaleFor(box, outlineTokens) >= scale };
  const apart = [outline, ...crops(unread.map((line) => line.box))];
  if (unread.length === 0 && !outline.isReadable && costWithTilePenalty(whole) > costWithTilePenalty(apart)) return apart;
  return costWithTilePenalty(whole) <= WHOLE_BONUS * costWithTilePenalty(apart) ? whole : apart;
}
function smallTextHeight(lines, usual) {
  const votes = lines.filter((line) => isText(line) && line.box.h <= 1.5 * line.textHeight).map(({ box, textHeight }) => ({ height: textHeight, letters: 2 * box.w / textHeight }));
  votes.push({ height: usual, letters: PRIOR_LETTERS });
  let left = 0.4 * votes.reduce((sum, { letters }) => sum + letters, 0);
  return votes.sort((a, b) => a.height - b.height).find(({ letters }) => (left -= letters) <= 0)?.height ?? usual;
}
function scaleFor(box, tokens) {
  return Math.sqrt(tokens * GRID ** 2 / areaOf(box));
}
function linesLevelWith(current, area) {
  const sharedHeight = (line) => Math.min(line.y + line.h, area.y + area.h) - Math.max(line.y, area.y);
  return current.boxesBeside(area).filter((line) => sharedHeight(line) >= Math.min(line.h, area.h) / 2 && line.h <= 3 * area.h);
}
function withWholeLines(current, area) {
  const touched = linesLevelWith(current, area).filter((line) => overlaps(line, area));
  return touched.reduce(union, area);
}
function withContext(current, area) {
  const box = withWholeLines(current, area);
  if (box.w >= SHORT_LINE * box.h || box.h >= current.frame.height / 12) return box;
  const reach = { ...box, x: box.x - 3 * box.h, w: box.w + 6 * box.h };
  const neighbours = linesLevelWith(current, box).filter((line) => overlaps(line, reach));
  return neighbours.reduce(union, box);
}
function mergeBoxes(given, scale) {
  const tileArea = TILE_TOKENS * GRID ** 2 / scale ** 2;
  const waste = (a, b) => areaOf(union(a, b)) - areaOf(a) - areaOf(b);
  const inReadingOrder = (a, b) => a.y - b.y || a.x - b.x;
  let boxes = given.toSorted(inReadingOrder);
  for (const share of [1 / 16, 1 / 4, 1 / 2, 1]) {
    const merged = [];
    for (let box of boxes) {
      const findNear = () => merged.findIndex((other) => waste(other, box) <= share * tileArea);
      for (let index = findNear(); index >= 0; index = findNear()) box = merged.splice(index, 1).reduce(union, box);
      merged.push(box);
    }
    boxes = merged.sort(inReadingOrder);
  }
  if (boxes.length === 0) return [];
  const all = boxes.reduce(union);
  return areaOf(all) + tileArea <= WHOLE_BONUS * boxes.reduce((sum, box) => sum + areaOf(box) + tileArea, 0) ? [all] : boxes;
}

// src/video/job/signal/screen/camera.ts
var PROPOSERS = 6;
var MAX_ZOOM = 1.5;
var EXPLAINED = { share: 0.4, lines: 3 };
function movementOf(lines, earlier) {
  const boxesOf2 = (some) => some.map((line) => line.box);
  return shiftOf(lines, earlier) ?? zoomOf(boxesOf2(lines), boxesOf2(earlier));
}
function originOf(box, { zoom, x, y }) {
  return { x: (box.x - x) / zoom, y: (box.y - y) / zoom, w: box.w / zoom, h: box.h / zoom };
}
function shiftOf(lines, earlier) {
  const moves = lines.flatMap((line) => {
    const before = findAgain(line, earlier)?.box;
    return before ? [{ x: line.box.x - before.x, y: line.box.y - before.y }] : [];
  });
  if (moves.length === 0 || moves.length < lines.length / 4) return void 0;
  const moving = moves.filter(({ x, y }) => x !== 0 || y !== 0);
  const usual = moving.length >= moves.length / 3 ? moving : moves;
  return { zoom: 1, x: median(usual.map((move) => move.x)), y: median(usual.map((move) => move.y)) };
}
function zoomOf(boxes, earlier) {
  let best;
  let mostVotes = Math.max(EXPLAINED.lines, EXPLAINED.share * boxes.length) - 1;
  for (const box of boxes.toSorted((a, b) => b.w - a.w).slice(0, PROPOSERS)) {
    for (const before of earlier) {
      const zoom = box.w / before.w;
      if (zoom > MAX_ZOOM || zoom < 1 / MAX_ZOOM) continue;
      const movement = { zoom, x: box.x - zoom * before.x, y: box.y - zoom * before.y };
      const votes = boxes.filter((other) => isAmong(originOf(other, movement), earlier)).length;
      if (votes > mostVotes) [best, mostVotes] = [movement, votes];
    }
  }
  return best;
}
function isAmong(box, others) {
  const slack = box.h / 2;
  return others.some(({ x, y, w }) => Math.abs(y - box.y) <= slack && Math.abs(x - box.x) <= slack && Math.abs(w - box.w) <= slack);
}

// src/video/job/signal/screen/motion.ts
var CHECK_MS = 110;
var SMALL_SHARE = 0.2;
var SCREENFUL = 0.8;
var CALM_SPEED = 0.1;
var APPEARED_SHARE = 0.2;
var WORD_WIDTH = 3;
var MotionFollower = class {
  burst;
  #lines = [];
  #checkedMs = -Infinity;
  #shownMs;
  #readMs;
  /** Since the last readable picture. */
  #travel = { x: 0, y: 0 };
  constructor(burst) {
    this.burst = burst;
    this.#shownMs = this.#readMs = burst.startMs;
  }
  /** Small pictures come ever further apart. A readable one comes for each screenful of new text, and when new text is calm. */
  judge(current, memory, pacing) {
    const { ms } = current.frame;
    const forText = ms - this.#checkedMs >= CHECK_MS ? this.#followLines(current, memory, pacing) : void 0;
    const verdict = forText ?? (this.#isStepDue(current, pacing) ? this.#whole("step") : void 0);
    const event = verdict?.event;
    if (event === "scroll" || event === "step") this.#shownMs = ms;
    if (event === "scroll") this.#readMs = ms;
    if (event === "scroll" || event === "thinned") this.#travel = { x: 0, y: 0 };
    return verdict;
  }
  #whole(event) {
    return { event, areas: [this.burst.box] };
  }
  #isStepDue({ frame }, pacing) {
    const { followsMotion, maxWaitMs, motionGapMs } = pacing.tuning;
    const ageMs = frame.ms - this.burst.startMs;
    const isSmall = !followsMotion && areaOf(this.burst.box) < SMALL_SHARE * frame.width * frame.height;
    const gapMs = pacing.stretch(Math.max(motionGapMs.least, ageMs / (followsMotion ? 8 : 2)), frame.ms);
    return frame.ms - this.#shownMs >= (isSmall ? pacing.stretch(maxWaitMs, frame.ms) : clamp(gapMs, 0, motionGapMs.most));
  }
  #followLines(current, memory, pacing) {
    const { box } = this.burst;
    const { ms } = current.frame;
    const [earlier, elapsedMs] = [this.#lines, ms - this.#checkedMs];
    this.#lines = current.linesIn([box]);
    this.#checkedMs = ms;
    const lines = this.#lines.filter(isText);
    const unread = lines.filter((line) => !memory.find(line));
    const movement = movementOf(lines, earlier);
    const shift = movement?.zoom === 1 ? movement : void 0;
    if (shift) this.#travel = { x: this.#travel.x + shift.x, y: this.#travel.y + shift.y };
    if (unread.length === 0) return void 0;
    if (shift && Math.max(Math.abs(this.#travel.x + shift.x) / box.w, Math.abs(this.#travel.y + shift.y) / box.h) >= SCREENFUL) {
      return this.#whole(ms - this.#readMs >= pacing.pressure(ms) * pacing.tuning.restMs ? "scroll" : "thinned");
    }
    const isCalm = shift !== void 0 && 1e3 * Math.hypot(shift.x / box.w, shift.y / box.h) / elapsedMs < CALM_SPEED;
    const hasWaited = ms - this.#readMs >= pacing.stretch(pacing.tuning.restMs, ms);
    if (isCalm && hasWaited && unread.length > lines.length / 3) return this.#whole("scroll");
    if (!movement) return void 0;
    const fresh = lines.map((line) => ({ line, stretch: newStretchOf(originOf(line.box, movement), earlier) })).filter(({ stretch }) => stretch);
    if (fresh.length > Math.max(1, APPEARED_SHARE * lines.length)) return void 0;
    const wasInView = (stretch) => contains(grow(box, -2 * stretch.h, current.frame), stretch);
    const appeared = fresh.filter(({ line, stretch }) => stretch && wasInView(stretch) && unread.includes(line));
    return appeared.length > 0 ? { event: "brief", areas: appeared.map(({ line }) => line.box) } : void 0;
  }
};
function newStretchOf(box, earlier) {
  const there = earlier.map((line) => line.box).filter((other) => overlaps({ ...other, y: other.y - other.h / 2, h: 2 * other.h }, box));
  if (there.length === 0) return box;
  const known = there.reduce(union);
  const ends = [
    { ...box, w: known.x - box.x },
    { ...box, x: known.x + known.w, w: box.x + box.w - known.x - known.w }
  ];
  return ends.find((end) => end.w >= WORD_WIDTH * box.h);
}

// src/video/job/signal/screen/pacing.ts
var PRESSURE_TOKENS = { from: 300, full: 900 };
var CELL_COST_MS = { picture: 450, token: 3 };
var MINOR_MS = 280;
var EDIT_BUCKET_MS = 1500;
var MAX_HOLD_MS = { unread: 1200, major: 700, edit: 3e3, minor: 3e3 };
var Pacing = class {
  tuning;
  /** When each bucket will be empty. */
  #cellEmptyMs;
  #screenEmptyMs = -Infinity;
  constructor(cells, tuning) {
    this.tuning = tuning;
    this.#cellEmptyMs = new Float64Array(cells).fill(-Infinity);
  }
  charge(cells, ms, tokens) {
    this.#screenEmptyMs = Math.max(ms, this.#screenEmptyMs) + 1e3 * tokens / this.tuning.tokensPerSecond;
    const costMs = CELL_COST_MS.picture + CELL_COST_MS.token * tokens;
    for (const cell of cells) this.#cellEmptyMs[cell] = Math.max(ms, this.#cellEmptyMs[cell] ?? 0) + costMs;
  }
  /** How full the screen's bucket is: from 0, within the budget, to 1. */
  pressure(ms) {
    if (this.#screenEmptyMs <= ms) return 0;
    const tokens = (this.#screenEmptyMs - ms) * this.tuning.tokensPerSecond / 1e3;
    return clamp((tokens - PRESSURE_TOKENS.from) / (PRESSURE_TOKENS.full - PRESSURE_TOKENS.from), 0, 1);
  }
  /** How long a state of these cells must have stood, to be shown before it goes. */
  holdMs(cells, ms, severity) {
    if (this.tuning.tokensPerSecond === Infinity) return 0;
    const levelMs = cells.reduce((sum, cell) => sum + Math.max(0, (this.#cellEmptyMs[cell] ?? 0) - ms), 0) / cells.length;
    const pressure = this.pressure(ms);
    const overflowMs = levelMs - this.tuning.cellBucketMs * (1 - pressure / 2);
    const pressedMs = pressure * (3 * MINOR_MS + levelMs);
    const holds = {
      unread: overflowMs,
      major: Math.max(overflowMs, (2 * pressure - 1) * MAX_HOLD_MS.major),
      edit: Math.min(MINOR_MS, levelMs - EDIT_BUCKET_MS) + pressedMs,
      minor: MINOR_MS + pressedMs
    };
    return clamp(holds[severity], 0, MAX_HOLD_MS[severity]);
  }
  /** Lengthens a wait under pressure, since lasting content can be shown later. */
  stretch(lengthMs, ms) {
    return lengthMs * (1 + 3 * this.pressure(ms));
  }
};

// src/video/job/signal/screen/unseen.ts
var WORD_GAP_CELLS = 3;
var SEEN = 0;
var CHANGED = 1;
var UNSEEN = 2;
var UnseenCells = class {
  /** The screen as the model last saw it. Zero where it last saw only a frame of an animation. */
  seen;
  /** The screen as it was last shown at rest. */
  shown;
  #pointerSize;
  #state;
  /** Changed by something other than a pointer or caret. */
  #edited;
  /** When each cell was first changed, when last by more than a caret, and when last by something large, there or next to it. */
  #firstMs;
  #lastMs;
  #redrawnMs;
  constructor(first, pointerSize) {
    this.#pointerSize = pointerSize;
    const grid = gridOf(first);
    const times = () => new Float64Array(grid.width * grid.height).fill(-Infinity);
    this.seen = { ...first, data: first.data.slice() };
    this.shown = { ...first, data: first.data.slice() };
    this.#state = new Uint8Array(grid.width * grid.height);
    this.#edited = new Uint8Array(grid.width * grid.height);
    this.#firstMs = times();
    this.#lastMs = times();
    this.#redrawnMs = times();
  }
  record({ frame, changes }) {
    for (const { kind, cells, box } of changes) {
      for (const cell of cells) {
        if (this.#state[cell] === SEEN) this.#firstMs[cell] = frame.ms;
        this.#state[cell] = CHANGED;
        if (kind !== "caret") this.#lastMs[cell] = frame.ms;
        if (kind !== "caret" && kind !== "pointer") this.#edited[cell] = 1;
      }
      if (kind === "large") for (const cell of cellsIn(grow(box, CELL, frame), frame)) this.#redrawnMs[cell] = frame.ms;
    }
  }
  /** What the model has not seen of `frame`. A pointer or caret restores what it passes over, so it leaves nothing here but itself. */
  patches(frame, isExcluded) {
    const differs = cellComparer(this.seen, frame);
    const state = this.#state;
    const cells = [];
    for (let cell = 0; cell < state.length; cell++) {
      if (state[cell] === SEEN || isExcluded(cell)) continue;
      if (state[cell] === CHANGED && !differs(cell)) state[cell] = this.#edited[cell] = SEEN;
      else cells.push(cell);
      if (state[cell] === CHANGED) state[cell] = UNSEEN;
    }
    return patchesOf(cells, frame, WORD_GAP_CELLS).filter((patch) => this.#isMoreThanPointer(patch, frame));
  }
  #isMoreThanPointer({ cells, box }, frame) {
    if (cells.some((cell) => this.#edited[cell])) return true;
    const { w, h } = differingPixels(this.seen, frame, box).box;
    return Math.max(w, h) > 3 * this.#pointerSize || w > this.#pointerSize && w > 2.5 * h && cells.length * CELL >= w;
  }
  firstChangeMs(cells) {
    return cells.reduce((first, cell) => Math.min(first, this.#firstMs[cell] ?? Infinity), Infinity);
  }
  lastChangeMs(cells) {
    return cells.reduce((last, cell) => Math.max(last, this.#lastMs[cell] ?? -Infinity), -Infinity);
  }
  lastRedrawMs(cells) {
    return cells.reduce((last, cell) => Math.max(last, this.#redrawnMs[cell] ?? -Infinity), -Infinity);
  }
  /** The median of the cells' last changes, so that a pointer that has just crossed a few of them does not count. */
  medianChangeMs(cells) {
    return Float64Array.from(cells, (cell) => this.#lastMs[cell] ?? 0).sort()[cells.length >> 1] ?? -Infinity;
  }
  /** After a picture too small to read, or one of a frame in passing: whatever comes to rest here is new. */
  forget(ms, box) {
    const { width, data } = this.seen;
    for (let row = box.y; row < box.y + box.h; row++) data.fill(0, row * width + box.x, row * width + box.x + box.w);
    for (const cell of cellsIn(box, this.seen)) {
      this.#state[cell] = UNSEEN;
      this.#edited[cell] = 1;
      this.#firstMs[cell] = this.#lastMs[cell] = this.#redrawnMs[cell] = ms;
    }
  }
  markSeen(frame, box) {
    const cells = cellsIn(box, frame).filter((cell) => this.#state[cell] !== SEEN);
    copyCells(frame, this.seen, cells);
    copyCells(frame, this.shown, cells);
    for (const cell of cells) this.#state[cell] = this.#edited[cell] = SEEN;
  }
};

// src/video/job/signal/screen/sampler.ts
var LOOKAHEAD = { ms: 270, frames: 6 };
var OUTLINE_TOKENS = { first: 60, step: 24, other: 28 };
var USUAL_TEXT_HEIGHT = 14;
var CLICK_SHARE = 0.01;
var CLICK_MS = { least: 50, most: 3e3 };
var PAGE_SHARE2 = 0.1;
var THINNED_GAP_MS = 3e3;
var ScreenSampler = class {
  /** The pixels of frames that it has done with. Until then it owns each frame that it is given. */
  spare;
  #output;
  #tracker;
  #unseen;
  #pacing;
  #memory = new LineMemory();
  #ahead = [];
  #current;
  #textHeight;
  #burst;
  #motion;
  #pointer;
  #stillSinceMs;
  constructor(first, tuning, output, spare) {
    const grid = gridOf(first);
    this.#pacing = new Pacing(grid.width * grid.height, tuning);
    this.#output = output;
    this.spare = spare;
    const screen = boundsOf(first);
    this.#current = new FrameLines(first);
    this.#textHeight = smallTextHeight(this.#current.linesIn([screen]), USUAL_TEXT_HEIGHT);
    this.#tracker = new ChangeTracker(first, this.#textHeight);
    this.#unseen = new UnseenCells(first, this.#tracker.pointerSize);
    this.#stillSinceMs = first.ms;
    this.#show("first", [screen]);
  }
  get tuning() {
    return this.#pacing.tuning;
  }
  set tuning(tuning) {
    this.#pacing.tuning = tuning;
  }
  /** The frame that is being judged. All before it is settled. */
  get frame() {
    return this.#current.frame;
  }
  /** The last frame taken in. */
  get newest() {
    return this.#tracker.last.frame;
  }
  get bytes() {
    return (this.#ahead.length + this.spare.length + 5) * this.frame.data.length;
  }
  add(frame) {
    this.#ahead.push(this.#tracker.add(frame));
    const aheadMs = () => frame.ms - (this.#ahead[0]?.frame.ms ?? Infinity);
    while (this.#ahead.length > LOOKAHEAD.frames || aheadMs() >= LOOKAHEAD.ms) this.#advance();
  }
  /** Nothing follows, in this window: shows whatever is left. */
  finish(untilMs) {
    while (this.#ahead.length > 0) this.#advance();
    const left = this.#unseenPatches();
    if (left.length > 0) this.#show("final", boxesOf(left));
    this.#endStill(untilMs ?? this.frame.ms);
  }
  #advance() {
    const next = this.#ahead.shift();
    if (!next) return;
    const nextLines = this.#current.followedBy(next.frame, boxesOf(next.changes));
    this.#review(next, nextLines);
    this.spare.push(this.frame.data);
    this.#current = nextLines;
    this.#unseen.record(next);
    this.#burst = next.burst ?? this.#burst;
    if (next.changes.some(({ kind }) => kind !== "caret")) this.#endStill(next.frame.ms);
    const pointer = next.changes.filter(({ kind }) => kind === "pointer");
    const last = this.#pointer?.box;
    const arrival = pointer.find(({ box }) => !last || !overlaps(box, last)) ?? pointer[0];
    if (arrival) this.#pointer = { box: arrival.box, ms: next.frame.ms, from: this.#pointer?.from ?? arrival.box };
  }
  #review(next, nextLines) {
    const { frame } = this;
    const burst = this.#burst && isAnimation(this.#burst) && this.#burst.lastMs > frame.ms ? this.#burst : void 0;
    if (burst) this.#followMotion(burst, next.frame.ms);
    const isLarge = burst && areaOf(burst.box) >= 0.5 * frame.width * frame.height;
    if (isLarge) return;
    const patches = this.#unseenPatches(burst?.box);
    const situation = {
      comparison: this.#comparison,
      unseen: this.#unseen,
      pacing: this.#pacing,
      briefMs: this.#tracker.briefMs,
      next,
      nextLines
    };
    const atRest = patches.filter((patch) => isAtRest(situation, patch));
    const loss = lossOf(situation, patches);
    if (loss.dropsText) this.#noteThinned(next.frame.ms);
    const due = [.../* @__PURE__ */ new Set([...atRest, ...loss.due])];
    const click = burst ? void 0 : this.#clickAt(next);
    const pressed = click ? [click] : [];
    if (due.length > 0) this.#show(atRest.length > 0 ? "screen" : "brief", [...boxesOf(this.#sameState(due, patches)), ...pressed]);
    else if (click) this.#show("before", pressed);
  }
  #unseenPatches(moving) {
    const { frame } = this;
    const grid = gridOf(frame);
    const isMoving = (cell) => moving !== void 0 && overlaps(moving, cellBox(cell, grid, frame));
    const patches = this.#unseen.patches(frame, (cell) => this.#tracker.insets.has(cell, frame.ms) || isMoving(cell));
    return patches.filter((patch) => !isSliver(patch.box));
  }
  /** The patches to show with those that are due: all but details elsewhere, which may still come to nothing. */
  #sameState(due, patches) {
    if (shareOf(due, this.frame) >= PAGE_SHARE2) return patches;
    const near = due.map(({ box }) => grow(box, 3 * this.#textHeight, this.frame));
    const drawnAt = new Set(due.map(({ cells }) => this.#unseen.lastRedrawMs(cells)).filter(Number.isFinite));
    return patches.filter(
      ({ box, cells }) => near.some((area) => overlaps(area, box)) || drawnAt.has(this.#unseen.lastRedrawMs(cells)) || severityOfChange(this.#comparison, box) === "major"
    );
  }
  get #comparison() {
    const { seen, shown } = this.#unseen;
    return { current: this.#current, seen, shown, memory: this.#memory, pointerSize: this.#tracker.pointerSize };
  }
  /** The pointer, if it has travelled and come to rest just before something large happens. A highlight under it is only hovering. */
  #clickAt({ frame, changes, burst }) {
    const pointer = this.#pointer;
    if (!pointer || !burst || frame.ms - pointer.ms < CLICK_MS.least || frame.ms - pointer.ms > CLICK_MS.most) return void 0;
    const size = this.#tracker.pointerSize;
    if (overlaps(grow(pointer.from, size, frame), pointer.box)) return void 0;
    const hovering = { x: 0, w: frame.width, y: pointer.box.y - size, h: pointer.box.h + 2 * size };
    const effects = changes.filter(({ kind, box: box2 }) => kind === "large" && !contains(hovering, box2));
    if (shareOf(effects, frame) < CLICK_SHARE) return void 0;
    const box = grow(pointer.box, CELL, frame);
    return this.#current.linesIn([box]).some((line) => !contains(pointer.box, line.box)) ? box : void 0;
  }
  #followMotion(burst, untilMs) {
    if (this.#motion?.burst !== burst) this.#motion = new MotionFollower(burst);
    const verdict = this.#motion.judge(this.#current, this.#memory, this.#pacing);
    if (verdict?.event === "thinned") this.#noteThinned(untilMs);
    else if (verdict) this.#show(verdict.event, verdict.areas);
  }
  #show(event, areas) {
    const { frame } = this;
    const lines = this.#current.linesIn(areas).filter((line) => !this.#tracker.insets.holds(line.box, frame.ms));
    const tiles = this.#planTiles(event, areas, lines);
    const { overviewSize } = this.tuning;
    const pictured = overviewSize ? [{ box: boundsOf(frame), scale: overviewSize.width / frame.width, isReadable: false }] : tiles;
    for (const tile of pictured) this.#output.choices.push(choiceOf(frame, tile, event));
    if (event === "step") {
      this.#pacing.charge([], frame.ms, billOf(tiles));
      for (const area of areas) this.#unseen.forget(frame.ms, area);
      return;
    }
    const cells = new Set(areas.flatMap((area) => cellsIn(grow(area, 2 * CELL, frame), frame)));
    if (event !== "first") this.#pacing.charge(cells, frame.ms, billOf(tiles));
    this.#textHeight = smallTextHeight(lines, this.#textHeight);
    this.#remember(areas, lines, tiles);
  }
  #planTiles(event, areas, lines) {
    const scale = 1 - this.#pacing.pressure(this.frame.ms) / 2;
    const subject = { current: this.#current, areas, textHeight: this.#textHeight, maxTokens: scale * this.tuning.maxTileTokens };
    const plan = (unread, outlineTokens) => frameChanges({ ...subject, unread, outlineTokens: scale * outlineTokens }, this.tuning);
    if (event === "first") return plan(lines, OUTLINE_TOKENS.first);
    if (event === "step") return plan([], OUTLINE_TOKENS.step);
    return plan(unreadAmong(this.#comparison, lines), OUTLINE_TOKENS.other);
  }
  /** A readable tile takes in more than the change that it was made for, and the model has seen that too. */
  #remember(areas, lines, tiles) {
    const { frame } = this;
    const readable = tiles.filter((tile) => tile.isReadable).map(({ box }) => box);
    const inView = this.#current.linesIn(readable).filter((line) => readable.some((box) => contains(box, line.box)));
    for (const line of /* @__PURE__ */ new Set([...lines, ...inView])) this.#memory.add(line);
    for (const box of [...areas, ...readable.map((box2) => grow(box2, -CELL, frame))]) this.#unseen.markSeen(frame, box);
    if (readable.some((box) => this.#pointer && overlaps(box, this.#pointer.box))) this.#pointer = void 0;
  }
  #noteThinned(untilMs) {
    extendNote(this.#output, { type: "thinned", startMs: this.frame.ms, endMs: untilMs }, THINNED_GAP_MS);
  }
  #endStill(ms) {
    if (ms - this.#stillSinceMs >= MIN_STILL_MS) this.#output.notes.push({ type: "still", startMs: this.#stillSinceMs, endMs: ms });
    this.#stillSinceMs = ms;
  }
};
function shareOf(patches, { width, height }) {
  return patches.reduce((sum, { box }) => sum + areaOf(box), 0) / (width * height);
}
function isSliver({ w, h }) {
  return w <= 3 * CELL && h >= 4 * w && h > 6 * CELL;
}
function choiceOf(frame, { box, scale, isReadable }, event) {
  const even = (length) => Math.max(2, 2 * Math.round(length * scale / 2));
  const picture = resample(frame, { width: even(box.w), height: even(box.h) }, box);
  const isWhole = box.w === frame.width && box.h === frame.height;
  return {
    kind: isReadable ? "F" : "P",
    event,
    frame: { ...picture, data: picture.data === frame.data ? frame.data.slice() : picture.data, ms: frame.ms },
    isTile: true,
    part: isWhole ? void 0 : scaleBox(box, 1 / frame.width, 1 / frame.height),
    rules: []
  };
}

// src/video/job/signal/screen/tuning.ts
var MODES2 = {
  dense: { restMs: 250, maxWaitMs: 1500, motionGapMs: { least: 60, most: 250 }, tokensPerSecond: Infinity, cellBucketMs: Infinity },
  standard: { restMs: 500, maxWaitMs: 3e3, motionGapMs: { least: 90, most: 800 }, tokensPerSecond: 54, cellBucketMs: 8e3 },
  sparse: { restMs: 1500, maxWaitMs: 6e3, motionGapMs: { least: 600, most: 2e3 }, tokensPerSecond: 20, cellBucketMs: 3e3 }
};
var MOTION_GAP_MS = 30;
function screenTuning({ focus, mode, fullFrame }) {
  const { motionGapMs, ...pace } = MODES2[mode];
  const followsMotion = focus === "motion";
  return {
    ...pace,
    tokensPerSecond: pace.tokensPerSecond * (focus === "balanced" ? 1 : 2),
    motionGapMs: followsMotion ? { least: MOTION_GAP_MS, most: motionGapMs.most / 2 } : motionGapMs,
    textHeight: focus === "detail" ? 13 : 9,
    maxTileTokens: focus === "detail" ? 880 : 600,
    followsMotion,
    fullFrame
  };
}

// src/video/job/signal/scan-screen.ts
var MAX_PIXELS = 2048 * 1280;
var FOOTAGE_FRAMES = 3;
async function scanScreen(state, { video, settings, list, fromMs, endMs, isGuess, proceed, signal }) {
  const { crop, maxEdge, intent, overviewSize } = settings;
  const view = { crop, size: workingSize(sizeOf(toPixels(crop ?? WHOLE, video)), maxEdge) };
  const tuning = { ...screenTuning(intent), overviewSize };
  const spare = state.screen?.spare ?? [];
  const doubtful = [];
  const result = { stopped: false, atEnd: true, damaged: false, handOverMs: void 0 };
  if (state.screen) state.screen.tuning = tuning;
  function take(frame) {
    const sampler2 = state.screen;
    if (!sampler2 && isGuess && !isScreen(resample(frame, fit(frame, ROOM)))) {
      result.handOverMs = frame.ms;
      return false;
    }
    if (!sampler2) {
      state.screen = new ScreenSampler(frame, tuning, state, spare);
      state.ms = frame.ms;
      return true;
    }
    if (frame.ms <= (doubtful.at(-1) ?? sampler2.newest).ms + TIME_SLACK_MS) return true;
    if (frame.ms > endMs + TIME_SLACK_MS) return result.atEnd = false;
    doubtful.push(frame);
    if (isFootage(frame) && !isFootage(sampler2.frame)) {
      if (doubtful.length < FOOTAGE_FRAMES) return true;
      result.handOverMs = doubtful.splice(0)[0]?.ms;
      return false;
    }
    for (const held of doubtful.splice(0)) sampler2.add(held);
    state.ms = sampler2.frame.ms;
    result.stopped = !proceed() && frame.ms < Math.min(endMs, video.lastPtsMs);
    return !result.stopped;
  }
  const decimation = { keepFromMs: Math.min(endMs, video.lastPtsMs) - 2 * video.track.frameMs, keepsAllChanges: tuning.followsMotion };
  const decoding = { view, list, fromMs: state.screen?.newest.ms ?? fromMs, spare, decimation, threads: SCAN_THREADS };
  result.damaged = await decode(video, decoding, signal, take);
  const sampler = state.screen;
  if (!sampler || result.stopped) return { ...result, atEnd: result.atEnd && !result.stopped };
  for (const held of doubtful) sampler.add(held);
  sampler.finish(result.handOverMs);
  state.ms = sampler.frame.ms;
  if (result.handOverMs !== void 0) {
    state.screen = void 0;
    state.notes.push({ type: "cut", startMs: result.handOverMs, endMs: result.handOverMs });
  }
  return result;
}
function workingSize(source, maxEdge) {
  const edge = Math.max(source.width, source.height);
  const scale = Math.min(1, maxEdge / edge, Math.sqrt(MAX_PIXELS / (source.width * source.height)));
  const even = (length) => length - length % 2;
  if (scale === 1) return withMinimumEdge({ width: even(source.width), height: even(source.height) });
  return withMinimumEdge(fit(source, { width: Math.round(scale * edge), height: Math.round(scale * edge) }));
}

// src/video/job/signal/scan.ts
var PIXELS_PER_BYTE_OF_REPEAT = 1e4;
function startScan() {
  return { choices: [], notes: [], ms: -Infinity, footage: void 0, screen: void 0 };
}
async function scan(state, job) {
  const { video, span, signal } = job;
  const listAt = (ms) => listFrames(video.track, [{ startMs: ms, endMs: ms }], signal);
  let list = await listAt(span.startMs);
  let fromMs = state.ms > -Infinity ? state.ms : frameAt(video, list, span.startMs)?.ms ?? 0;
  const endMs = span.endMs >= video.lastPtsMs ? Infinity : Math.max(fromMs, span.endMs + 500 / 10 ** video.decimals);
  let isGuess = state.ms === -Infinity && mostlyRepeats(list, video);
  let onScreen = state.screen !== void 0 || isGuess;
  let damaged = false;
  for (; ; ) {
    const pass = { ...job, list, fromMs, endMs, isGuess };
    const result = await (onScreen ? scanScreen(state, pass) : scanFootage(state, pass));
    damaged ||= result.damaged;
    if (result.handOverMs === void 0) {
      if (state.ms === -Infinity) throw new Error(`No frame of ${video.track.source.label} could be decoded there: the file is damaged.`);
      return { finished: !result.stopped, atEnd: result.atEnd, damaged };
    }
    if (result.handOverMs > fromMs) list = await listAt(result.handOverMs);
    fromMs = result.handOverMs;
    onScreen = !onScreen;
    isGuess = false;
  }
}
function mostlyRepeats({ frames }, { width, height }) {
  return median(frames.slice(0, 1e3).map(({ bytes }) => bytes)) < width * height / PIXELS_PER_BYTE_OF_REPEAT;
}
function bytesOf({ choices, footage, screen }) {
  const held = (footage?.last.frame.data.length ?? 0) + (screen?.bytes ?? 0);
  return choices.reduce((sum, { frame }) => sum + frame.data.length, held);
}

// src/video/job/actions/notes.ts
var MOST_CUTS = 80;
var MOST_OTHERS = 12;
function noteLines(notes, decimals) {
  const time = ({ startMs }) => formatTime(startMs, decimals);
  const span = (note) => note.endMs > note.startMs ? formatSpan(note, decimals) : time(note);
  const list = (type, format) => notes.filter((note) => note.type === type).map(format);
  return [
    ...listLine("Cuts", list("cut", time), MOST_CUTS),
    ...listLine("Still", list("still", span), MOST_OTHERS),
    ...listLine("Keyframes look the same", list("alike", span), MOST_OTHERS),
    ...listLine("Flashes", list("flash", time), MOST_OTHERS),
    ...listLine("Blank (black)", list("black", span), MOST_OTHERS),
    ...listLine("Blank (white)", list("white", span), MOST_OTHERS)
  ];
}
function thinnedLines({ video, request }, notes) {
  const spans = notes.filter((note) => note.type === "thinned");
  const [first] = spans;
  if (!first) return [];
  const [list] = listLine(
    "Thinned, since it changes too often",
    spans.map((span) => formatSpan(span, video.decimals)),
    MOST_OTHERS
  );
  const call = {
    video_path: request.videoPath,
    start_time: toSeconds(first.startMs),
    end_time: toSeconds(first.endMs),
    intent: { mode: "dense" }
  };
  return [`${list}. For every state: ${JSON.stringify(call)}`];
}
function cutEvents(notes) {
  return cutsOf(notes).map((ms) => ({ ms, kind: "cut" }));
}
function cutsOf(notes) {
  return notes.filter((note) => note.type === "cut").map((note) => note.startMs);
}

export {
  baseline,
  startScan,
  scan,
  bytesOf,
  noteLines,
  thinnedLines,
  cutEvents,
  cutsOf
};
