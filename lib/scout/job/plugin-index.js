// src/scout/job/plugin-index.ts
import { buildPostings, toTermIndex } from "../../core/search/bm25.js";
import { tokenize } from "../../core/search/tokenize.js";
var FIELD_WEIGHTS = { name: 1.1, lead: 1, description: 0.6, keywords: 0.8, topics: 0.25 };
var MAX_TEXTS = 64;
var MAX_TEXT_LENGTH = 2e3;
var LEAD_END = /[:：。;；—]|\.\s/;
function indexPlugins(plugins, lexicon) {
  return toPluginIndex(plugins, postingsOf(plugins, lexicon));
}
function postingsOf(plugins, lexicon) {
  function* documents() {
    for (const plugin of plugins) yield fieldsOf(plugin, lexicon);
  }
  return buildPostings(documents(), FIELD_WEIGHTS);
}
function toPluginIndex(plugins, postings) {
  return {
    plugins,
    terms: toTermIndex(postings),
    byName: Map.groupBy(plugins, (plugin) => plugin.name),
    byUnscopedName: Map.groupBy(
      plugins.filter(({ name }) => name.startsWith("@")),
      ({ name }) => withoutOwner(name)
    )
  };
}
function isMainSubject(term, plugin, lexicon) {
  const { name, lead } = fieldsOf(plugin, lexicon);
  return name.includes(term) || lead.includes(term);
}
function fieldsOf(plugin, lexicon) {
  const names = new Set([plugin.name, ...Object.values(plugin.title)].map(withoutOwner));
  const parts = Object.values(plugin.description).map(splitLead);
  const leads = parts.map(([lead]) => lead);
  const rests = parts.map(([, rest]) => rest);
  return {
    name: termsOf([...names], lexicon),
    lead: termsOf(leads, lexicon),
    description: termsOf(rests, lexicon),
    keywords: termsOf([plugin.keywords.join(" ")], lexicon),
    topics: termsOf(plugin.topics, lexicon)
  };
}
function termsOf(texts, lexicon) {
  const bounded = texts.slice(0, MAX_TEXTS).map((text) => text.slice(0, MAX_TEXT_LENGTH));
  const tokens = tokenize(bounded.join("\n"));
  return tokens.concat(lexicon.conceptsIn(tokens));
}
function splitLead(description) {
  const end = description.search(LEAD_END);
  return end < 0 ? [description, ""] : [description.slice(0, end), description.slice(end)];
}
function withoutOwner(name) {
  return name.replace(/^(file:.*|@?[\w.-]+)\/(?=\S+$)/, "");
}
export {
  indexPlugins,
  isMainSubject,
  postingsOf,
  toPluginIndex,
  withoutOwner
};
