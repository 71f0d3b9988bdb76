// src/scout/shelf.ts
import { indexDocuments } from "../core/search/bm25.js";
import { tokenize } from "../core/search/tokenize.js";
var FIELD_WEIGHTS = { name: 1.5, lead: 1, description: 0.6, keywords: 0.8, topics: 0.25 };
var MAX_TEXTS = 64;
var MAX_TEXT_LENGTH = 2e3;
var LEAD_END = /[:：。;；—]|\.\s/;
function createShelf(plugins, lexicon) {
  function termsOf(texts) {
    const tokens = tokenize(
      texts.slice(0, MAX_TEXTS).map((text) => text.slice(0, MAX_TEXT_LENGTH)).join("\n")
    );
    return tokens.concat(lexicon.conceptsIn(tokens));
  }
  function* documents() {
    for (const plugin of plugins) {
      const parts = Object.values(plugin.description).map(splitLead);
      yield {
        name: termsOf([...new Set([plugin.name, ...Object.values(plugin.title)].map(withoutOwner))]),
        lead: termsOf(parts.map(([lead]) => lead)),
        description: termsOf(parts.map(([, rest]) => rest)),
        keywords: termsOf([plugin.keywords.join(" ")]),
        topics: termsOf(plugin.topics)
      };
    }
  }
  return {
    plugins,
    terms: indexDocuments(documents(), FIELD_WEIGHTS),
    byName: Map.groupBy(plugins, (plugin) => plugin.name),
    byUnscopedName: Map.groupBy(
      plugins.filter(({ name }) => name.startsWith("@")),
      ({ name }) => withoutOwner(name)
    )
  };
}
function splitLead(description) {
  const end = description.search(LEAD_END);
  return end < 0 ? [description, ""] : [description.slice(0, end), description.slice(end)];
}
function withoutOwner(name) {
  return name.replace(/^(file:.*|@?[\w.-]+)\/(?=\S+$)/, "");
}
export {
  createShelf
};
