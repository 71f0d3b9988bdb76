// src/scout/job/index.ts
import { hash } from "node:crypto";
import { createIndexStore } from "./index-store.js";
import { loadLexicon } from "./lexicon/index.js";
import { indexPlugins } from "./plugin-index.js";
import { rank } from "./rank.js";
var lexicon = await loadLexicon();
var store = createIndexStore(lexicon);
var profile;
function load(input) {
  return store.load(input.ref, input.content, input.runtimeVersion);
}
async function search({ request, plugins, indexes, runtimeVersion }) {
  const digest = hash("sha1", JSON.stringify(plugins));
  if (profile?.digest !== digest) profile = { digest, index: indexPlugins(plugins, lexicon) };
  const found = await Promise.all(indexes.map((ref) => store.find(ref, runtimeVersion)));
  const searched = [profile.index, ...found.filter((index) => index !== void 0)];
  const lost = indexes.filter((_, position) => !found[position]).map((ref) => ref.id);
  return { ranking: rank(request, searched, lexicon), lost };
}
export {
  load,
  search
};
