// src/feature-map/job/map/paths.ts
import { upFrom } from "../../../doccheck/index.js";
function withNearestNamesakes(mentions) {
  const home = new Set(mentions.flatMap(({ paths: [only, other] }) => only === void 0 || other ? [] : upFrom(only)));
  const nearness = (file) => upFrom(file).find((folder) => home.has(folder))?.length ?? 0;
  return mentions.map((mention) => {
    if (mention.paths.length < 2 || /[*{]/.test(mention.ref)) return mention;
    const nearest = mention.paths.reduce((max, file) => Math.max(max, nearness(file)), 0);
    return { ...mention, paths: mention.paths.filter((file) => nearness(file) === nearest) };
  });
}
function holdsEverything(folder) {
  return /^(?:\.|src|source|lib|app|test|spec|doc|package|crate|module|internal|pkg|cmd|script)s?$/i.test(folder);
}
export {
  holdsEverything,
  withNearestNamesakes
};
