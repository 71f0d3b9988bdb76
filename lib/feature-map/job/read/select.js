// src/feature-map/job/read/select.ts
import { nameOf, shortTitle, slug, spellOutSigns } from "../map/page.js";
import { linkTarget } from "../map/rows.js";
function selectPages(files, given) {
  const wanted = given.replaceAll("\\", "/").replace(/^(?:.*\/)?docs\/features\/|^\.\//i, "").replace(/\/$/, "");
  const fold = (path) => path.normalize().toLowerCase().replace(/\.md$/, "");
  const folded = fold(wanted);
  const words = slug(folded);
  const asLink = linkTarget(".", wanted);
  return firstMatches(files, [
    ({ path }) => path === wanted,
    ({ path }) => path === asLink || fold(path) === folded,
    ({ path }) => fold(nameOf(path)) === folded || fold(path) === `${folded}/readme`,
    ({ path, title = "" }) => words !== "" && [nameOf(path), shortTitle(title)].some((name) => slug(name) === words),
    ({ path, title = "" }) => words !== "" && [fold(path), title].some((name) => slug(name).includes(words))
  ]);
}
function selectParts(leaves, given) {
  const wanted = given.replace(/^#+\s*/, "");
  const loose = (text) => slug(spellOutSigns(text)).replaceAll("-and-", "-");
  const words = loose(wanted);
  return firstMatches(leaves, [
    ({ part }) => part.id === wanted,
    ({ part }) => part.title.toLowerCase() === wanted.toLowerCase(),
    ({ part }) => words !== "" && loose(part.id) === words,
    ({ part }) => words === "" ? part.title.includes(wanted) : loose(part.title).includes(words)
  ]);
}
function firstMatches(items, tests) {
  for (const test of tests) {
    const matches = items.filter(test);
    if (matches.length > 0) return matches;
  }
  return [];
}
export {
  selectPages,
  selectParts
};
