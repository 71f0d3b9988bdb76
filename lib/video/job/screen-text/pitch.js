// src/video/job/screen-text/pitch.ts
var MIN_STEPS = 7;
var NARROW = /[fijlrtI.,:;'!|()]/;
var MIN_NARROW_SHARE = 0.87;
function monospacePitch(glyphs) {
  const steps = glyphs.slice(1).flatMap((glyph, index) => {
    const pair = `${glyphs[index]?.character}${glyph.character}`;
    return /^[!-~]{2}$/.test(pair) ? [{ length: glyph.x - (glyphs[index]?.x ?? 0), isNarrow: NARROW.test(pair) }] : [];
  });
  const mean = (some) => some.reduce((sum, { length }) => sum + length, 0) / some.length;
  const adjacent = steps.filter(({ length }) => length < 1.6 * mean(steps));
  const { narrow = [], wide = [] } = Object.groupBy(adjacent, ({ isNarrow }) => isNarrow ? "narrow" : "wide");
  return adjacent.length >= MIN_STEPS && mean(narrow) >= MIN_NARROW_SHARE * mean(wide) ? mean(adjacent) : void 0;
}
export {
  monospacePitch
};
