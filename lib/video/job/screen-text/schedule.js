// src/video/job/screen-text/schedule.ts
var TILE = 16;
var CHANGE = { faintLevels: 24, strongLevels: 56, strongWeight: 4, weight: 12 };
var LARGE_CHANGE_TILES = 16;
var GLIMPSE_MS = 75;
var MOVEMENT = { share: 0.06, standMs: 250, readEveryMs: 900 };
var SETTLED_MS = 600;
var LONGEST_UNREAD_MS = 1e3;
var Schedule = class {
  grid;
  /** Each tile's pixels when it last changed, so that a slow fade adds up to a change. */
  #reference;
  #changedMs;
  /** When each tile first differed from what was read there, or infinity. */
  #unreadSinceMs;
  /** How many reads in a row found no new text in each tile. A webcam or a spinner is looked at less and less often. */
  #idleReads;
  /** When much of the screen last changed, and when before that. */
  #movedMs = [-Infinity, -Infinity];
  #readMs = -Infinity;
  constructor(first) {
    this.grid = { width: Math.ceil(first.width / TILE), height: Math.ceil(first.height / TILE) };
    const tiles = this.grid.width * this.grid.height;
    this.#reference = first.data.slice(0, first.width * first.height);
    this.#changedMs = new Float64Array(tiles).fill(first.ms);
    this.#unreadSinceMs = new Float64Array(tiles).fill(first.ms);
    this.#idleReads = new Uint8Array(tiles);
  }
  /** The tiles in which `frame` differs from the frames before it. */
  changesIn(frame) {
    const counts = new Uint16Array(this.#changedMs.length);
    const reference = this.#reference;
    const { width, height, data } = frame;
    const [before, after] = [reference, data].map((bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, width * height));
    for (let y = 0, start = 0; y < height; y++, start += width) {
      if (before.compare(after, start, start + width, start, start + width) === 0) continue;
      const firstTile = Math.floor(y / TILE) * this.grid.width;
      for (let x = 0; x < width; x++) {
        const difference = Math.abs((data[start + x] ?? 0) - (reference[start + x] ?? 0));
        if (difference <= CHANGE.faintLevels) continue;
        const tile = firstTile + Math.floor(x / TILE);
        counts[tile] = (counts[tile] ?? 0) + (difference > CHANGE.strongLevels ? CHANGE.strongWeight : 1);
      }
    }
    const changed = [];
    for (let tile = 0; tile < counts.length; tile++) if ((counts[tile] ?? 0) >= CHANGE.weight) changed.push(tile);
    return changed;
  }
  /** Whether changing these tiles at `ms` would lose something that should be read first. */
  wouldLose(changed, ms) {
    const isLarge = changed.length >= LARGE_CHANGE_TILES;
    const isMoving = this.#isMovement(changed) && ms - this.#movedMs[1] < 2 * MOVEMENT.standMs;
    const isPause = ms - this.#movedMs[0] >= MOVEMENT.standMs;
    if (isMoving && !isPause && ms - this.#readMs < MOVEMENT.readEveryMs) return false;
    return changed.some((tile) => {
      const unreadMs = ms - (this.#unreadSinceMs[tile] ?? Infinity);
      if (unreadMs < 0) return false;
      const stoodMs = ms - (this.#changedMs[tile] ?? 0);
      const neededMs = isLarge ? Math.min(SETTLED_MS, GLIMPSE_MS * 2 ** (this.#idleReads[tile] ?? 0)) : SETTLED_MS;
      return stoodMs >= neededMs || unreadMs >= LONGEST_UNREAD_MS;
    });
  }
  #isMovement(changed) {
    return changed.length >= MOVEMENT.share * this.#changedMs.length;
  }
  accept(frame, changed) {
    if (this.#isMovement(changed)) this.#movedMs = [frame.ms, this.#movedMs[0]];
    for (const tile of changed) {
      if (frame.ms - (this.#changedMs[tile] ?? 0) > LONGEST_UNREAD_MS) this.#idleReads[tile] = 0;
      this.#changedMs[tile] = frame.ms;
      this.#unreadSinceMs[tile] = Math.min(this.#unreadSinceMs[tile] ?? Infinity, frame.ms);
      const left = tile % this.grid.width * TILE;
      const top = Math.floor(tile / this.grid.width) * TILE;
      const length = Math.min(TILE, frame.width - left);
      for (let y = top; y < Math.min(top + TILE, frame.height); y++) {
        for (let at = y * frame.width + left, end = at + length; at < end; at++) this.#reference[at] = frame.data[at] ?? 0;
      }
    }
  }
  /** The state of every tile, as it is now. */
  snapshot() {
    return new Unread(this.grid, this.#unreadSinceMs.slice(), this.#changedMs.slice());
  }
  markRead(regions, ms) {
    this.#readMs = ms;
    for (const region of regions) for (const tile of tilesIn(region, this.grid)) this.#unreadSinceMs[tile] = Infinity;
  }
  /** Notes where a read found text that had come or gone. */
  updateBackoff(regions, unread, changedText) {
    const read = regions.flatMap((region) => tilesIn(region, this.grid)).filter((tile) => unread.has(tile));
    for (const tile of read) this.#idleReads[tile] = Math.min(8, (this.#idleReads[tile] ?? 0) + 1);
    for (const box of changedText) for (const tile of tilesIn(box, this.grid)) this.#idleReads[tile] = 0;
  }
};
var Unread = class {
  grid;
  #sinceMs;
  #changedMs;
  constructor(grid, sinceMs, changedMs) {
    this.grid = grid;
    this.#sinceMs = sinceMs;
    this.#changedMs = changedMs;
  }
  has(tile) {
    return this.#sinceMs[tile] !== Infinity;
  }
  /** When `box` stopped being what was read there before. Infinity if it has not. */
  firstChangeMs(box) {
    return tilesIn(box, this.grid).reduce((first, tile) => Math.min(first, this.#sinceMs[tile] ?? Infinity), Infinity);
  }
  /** Since when `box` has been as it is now. */
  lastChangeMs(box) {
    return tilesIn(box, this.grid).reduce((last, tile) => Math.max(last, this.#changedMs[tile] ?? 0), 0);
  }
};
function tilesIn({ x, y, w, h }, grid) {
  const tiles = [];
  for (let row = Math.floor(y / TILE); row * TILE < y + h; row++) {
    for (let column = Math.floor(x / TILE); column * TILE < x + w; column++) tiles.push(row * grid.width + column);
  }
  return tiles;
}
export {
  Schedule,
  TILE,
  Unread,
  tilesIn
};
