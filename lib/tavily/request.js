// src/tavily/request.ts
import { listSome, oneLine } from "../core/reply.js";
import { MAX_RESULTS } from "./config.js";
import { covers, intersect, MAX_EXCLUDED, MAX_INCLUDED, toDomain } from "./domains.js";
import { SearchFailure } from "./failure.js";
import { parseQuery, shorten } from "./query.js";
var MAX_QUERY_LENGTH = 400;
var MAX_INPUT_LENGTH = 1e5;
function createPlanner(config) {
  const toDomains = (entries) => entries.flatMap((entry) => toDomain(entry) ?? []);
  const configured = { include: toDomains(config.includeDomains), exclude: toDomains(config.excludeDomains) };
  return ({ query: input, maxResults = config.maxResults }) => {
    if (input.length > MAX_INPUT_LENGTH) {
      throw new SearchFailure(
        `The query has ${input.length} characters, over the limit of ${MAX_INPUT_LENGTH}.`,
        "Search for its key words."
      );
    }
    const query = parseQuery(input);
    const words = searchWords(query);
    if (words === "") return { notes: ["Nothing was searched: the query has no words. Add some."] };
    const { scope, notes } = narrow(configured, query);
    if (!scope) return { notes };
    if (words.length > MAX_QUERY_LENGTH)
      notes.unshift(`Only the first ${MAX_QUERY_LENGTH} characters of the query were searched; any site: filters were kept.`);
    const body = {
      query: shorten(words, MAX_QUERY_LENGTH),
      search_depth: config.searchDepth,
      topic: config.topic,
      max_results: Math.min(Math.max(Math.ceil(maxResults), 1), MAX_RESULTS),
      include_published_date: true,
      ...config.timeRange && { time_range: config.timeRange, filter_by_published_date: true },
      // Sorted, so that the same search gives the same body and is shared.
      ...scope.include.length > 0 && { include_domains: scope.include.toSorted() },
      ...scope.exclude.length > 0 && { exclude_domains: scope.exclude.toSorted() }
    };
    return { body, notes };
  };
}
function narrow(configured, query) {
  const asked = query.sites.slice(0, MAX_INCLUDED);
  const unwanted = [.../* @__PURE__ */ new Set([...configured.exclude, ...query.excludedSites])];
  const exclude = unwanted.slice(0, MAX_EXCLUDED);
  const wanted = intersect(asked, configured.include).filter((domain) => !exclude.some((other) => covers(other, domain)));
  const include = wanted.slice(0, MAX_INCLUDED);
  const allowed = configured.include.length > 0 ? `only ${listOf(configured.include)}` : "any site";
  const why = `The user's config and any -site: filters allow ${allowed}${exclude.length > 0 ? ` except ${listOf(exclude)}` : ""}.`;
  if (include.length === 0 && asked.length + configured.include.length > 0)
    return { notes: [`Nothing was searched: no site is left. ${why}`] };
  const leftOut = asked.filter((site) => !include.some((domain) => covers(site, domain)));
  const notes = [
    leftOut.length > 0 && `Not searched: ${listOf(leftOut)}. ${why}`,
    Math.max(query.sites.length, wanted.length) > MAX_INCLUDED && `Only the first ${MAX_INCLUDED} sites were searched.`,
    unwanted.length > MAX_EXCLUDED && `Only the first ${MAX_EXCLUDED} sites to leave out were left out.`
  ];
  return { scope: { include, exclude }, notes: notes.filter((note) => note !== false) };
}
function searchWords({ words, sites }) {
  const isOnlyOperators = words.split(" ").every((word) => /^-?site:/i.test(word));
  const text = (isOnlyOperators ? oneLine(words.replaceAll(/-?site:/gi, "")) : words) || sites.join(" ").replaceAll("*.", "");
  return /^.$/u.test(text) ? `"${text}"` : text;
}
function listOf(domains) {
  const names = domains.map((domain) => oneLine(domain, 60));
  return listSome(names, 5);
}
export {
  createPlanner
};
