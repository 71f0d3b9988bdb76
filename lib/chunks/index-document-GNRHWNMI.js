import {
  isHttpsOrLoopback
} from "./chunk-C2TGZ6FG.js";
import {
  listOf,
  numberOf,
  stringOf,
  stringsOf,
  tableAt
} from "./chunk-TZYHGVV2.js";
import {
  messageOf
} from "./chunk-CIWIQ4UT.js";

// src/core/inventory/index-versions.ts
import compareDescending from "semver/functions/rcompare.js";
import satisfies from "semver/functions/satisfies.js";
import validVersion from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";

// src/core/inventory/plugin.ts
var MAX_INDEX_ENTRIES = 1e5;
function translationsOf(text) {
  if (typeof text === "string") return { en: text };
  return Object.fromEntries(Object.entries(tableAt(text)).filter((entry) => typeof entry[1] === "string"));
}
function checkEntryCount(count) {
  if (count > MAX_INDEX_ENTRIES) throw new Error(`it has ${count} entries, over the limit of ${MAX_INDEX_ENTRIES}`);
}
function incompatibility(range, runtimeVersion) {
  const needed = range ? `DSH ${range}` : "another DSH version";
  const actual = runtimeVersion ? `, and this is ${runtimeVersion}` : "";
  return { obstacle: `incompatible: it needs ${needed}${actual}`, isIncompatible: true };
}

// src/core/inventory/index-versions.ts
var MAX_FIELD_LENGTH = 256;
var MAX_TIMESTAMP = 1e11;
var PACKAGE_NAME = /^(@[a-z\d][\w.~-]*\/)?[a-z\d][\w.~-]*$/;
var VERSION = /^\d[\w.+-]*$/;
var REGISTRY_URL = /^https?:\/\/[\w.:-]+(\/[\w.~/@-]*)?$/;
var GIT_URL = /^https:\/\/\w[\w.:-]*(\/[\w.~-]+){2,}$/;
var COMMIT = /^[\da-f]{40}$/;
var SUBFOLDER = /^[\w.@-]+(\/[\w.@-]+)*$/;
function fits(value, pattern) {
  return typeof value === "string" && value.length <= MAX_FIELD_LENGTH && pattern.test(value);
}
function readVersions(name, versions) {
  if (!fits(name, PACKAGE_NAME)) return [];
  const usable = listOf(versions).flatMap((version) => readVersion(name, tableAt(version)) ?? []);
  return usable.sort((a, b) => compareDescending(a.version, b.version));
}
function readVersion(name, fields) {
  const { version, source, publishTimestamp, engines, compatibility } = fields;
  if (!fits(version, VERSION) || validVersion(version) === null) return void 0;
  const install = installAction(`${name}@${version}`, tableAt(source));
  const { dsh: range } = tableAt(engines);
  if (!install || range !== void 0 && !fits(range, /^/)) return void 0;
  const seconds = numberOf(publishTimestamp) ?? 0;
  const { compatible, runtimeVersion } = tableAt(compatibility);
  return {
    version,
    install,
    publishedAt: seconds > 0 && seconds <= MAX_TIMESTAMP ? seconds * 1e3 : void 0,
    range,
    verdict: typeof compatible === "boolean" ? { isCompatible: compatible, runtimeVersion: stringOf(runtimeVersion) } : void 0
  };
}
function installAction(npmSpec, { type, registry, url, commit, path }) {
  if (type === "npm") {
    const isSafe = registry === void 0 || fits(registry, REGISTRY_URL) && isHttpsOrLoopback(registry);
    return isSafe ? { type: "install", spec: npmSpec, registry } : void 0;
  }
  if (type !== "git" || !fits(url, GIT_URL) || !fits(commit, COMMIT)) return void 0;
  const spec = `git+${url.replace(/\.git$/, "")}.git#${commit}`;
  if (path === void 0) return { type: "install", spec };
  return fits(path, SUBFOLDER) && !path.split("/").includes("..") ? { type: "install", spec: `${spec}&path:/${path}` } : void 0;
}
function offerOf(versions, runtime) {
  const stable = versions.filter(({ version }) => /^[\d.]+(\+|$)/.test(version));
  const offered = stable.length > 0 ? stable : versions;
  const chosen = offered.find((version) => isCompatible(version, runtime));
  if (chosen) return { action: chosen.install };
  const { range, verdict } = offered[0] ?? {};
  return incompatibility(validRange(range) ? range : void 0, runtime.judgedByHost ? verdict?.runtimeVersion : runtime.version);
}
function isCompatible({ verdict, range }, runtime) {
  if (runtime.judgedByHost && verdict) return verdict.isCompatible;
  if (range === void 0 || runtime.version === void 0) return true;
  return range.trim() !== "" && satisfies(runtime.version, range, { includePrerelease: true });
}

// src/core/inventory/index-document.ts
var LINK = /^https:\/\/\w[\w.:-]*(\/[\w.~%@+/-]*)?$/;
var MAX_COUNT = 1e12;
function parseIndex(json, runtime) {
  const { format, metadata, plugins: entries } = tableAt(parseJson(json));
  if (format !== 1 || !Array.isArray(entries)) throw new Error('it is not a format-1 index, which has "format": 1 and a "plugins" list');
  checkEntryCount(entries.length);
  const categories = titlesById(tableAt(metadata, "categories"));
  const labels = titlesById(tableAt(metadata, "labels"));
  function readEntry(entry) {
    const name = stringOf(entry.name) ?? "";
    const versions = readVersions(name, entry.versions);
    if (versions.length === 0) return void 0;
    const tags = tableAt(entry.metadata);
    const topics = [...stringsOf(tags.category).map((id) => categories.get(id)), ...stringsOf(tags.labels).map((id) => labels.get(id))];
    return {
      name,
      kind: "market",
      state: "available",
      title: translationsOf(entry.title),
      description: translationsOf(entry.description),
      keywords: stringsOf(tags.keywords),
      topics: topics.flatMap((titles) => titles ?? []),
      listing: listingOf(entry, versions),
      ...offerOf(versions, runtime)
    };
  }
  const plugins = entries.flatMap((entry) => readEntry(tableAt(entry)) ?? []);
  return { plugins, skipped: entries.length - plugins.length };
}
function parseJson(json) {
  try {
    return JSON.parse(json);
  } catch (error) {
    const place = /line \d+ column \d+(?=\)$)/.exec(messageOf(error))?.[0];
    throw new Error(`it is not valid JSON${place ? `, at ${place}` : ""}`);
  }
}
function titlesById(topics) {
  return new Map(Object.entries(topics).map(([id, topic]) => [id, Object.values(translationsOf(tableAt(topic).title))]));
}
function listingOf({ metadata, repository, homepage, author }, versions) {
  const { stars, downloads } = tableAt(metadata, "sortKeys");
  const { url } = tableAt(repository);
  return {
    stars: countOf(stars),
    downloads: countOf(downloads),
    releasedAt: versions.reduce((latest, { publishedAt = 0 }) => Math.max(latest, publishedAt), 0) || void 0,
    repository: fits(url, LINK) ? url : void 0,
    homepage: fits(homepage, LINK) ? homepage : void 0,
    author: stringOf(author),
    versions: versions.map(({ version }) => version)
  };
}
function countOf(value) {
  const count = numberOf(value);
  return count !== void 0 && count >= 0 && count <= MAX_COUNT ? count : void 0;
}
export {
  parseIndex
};
