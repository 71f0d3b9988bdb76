import {
  isHttpsOrLoopback
} from "./chunk-C2TGZ6FG.js";
import {
  messageOf
} from "./chunk-CIWIQ4UT.js";

// src/core/inventory/index-document.ts
import semver from "semver";
import * as z2 from "zod";

// src/core/inventory/plugin.ts
import * as z from "zod";
var MAX_INDEX_ENTRIES = 1e5;
var localizedText = z.union([z.string(), z.record(z.string(), z.string())]);
function translationsOf(text) {
  return typeof text === "string" ? { en: text } : text ?? {};
}
function checkEntryCount(count2) {
  if (count2 > MAX_INDEX_ENTRIES) throw new Error(`it has ${count2} entries, over the limit of ${MAX_INDEX_ENTRIES}`);
}
function incompatibility(range, runtimeVersion) {
  const needed = range ? `DSH ${range}` : "another DSH version";
  const actual = runtimeVersion ? `, and this is ${runtimeVersion}` : "";
  return { obstacle: `incompatible: it needs ${needed}${actual}`, isIncompatible: true };
}

// src/core/inventory/index-document.ts
var MAX_RANGE_LENGTH = 256;
var packageName = z2.string().max(214).regex(/^(@[a-z\d][\w.~-]*\/)?[a-z\d][\w.~-]*$/);
var registryUrl = z2.string().max(300).regex(/^https?:\/\/[\w.:-]+(\/[\w.~/@-]*)?$/).refine(isHttpsOrLoopback);
var gitUrl = z2.string().max(300).regex(/^https:\/\/\w[\w.:-]*(\/[\w.~-]+){2,}$/);
var subfolder = z2.string().max(300).regex(/^[\w.@-]+(\/[\w.@-]+)*$/).refine((path) => !path.split("/").includes(".."));
var link = z2.string().max(300).regex(/^https:\/\/\w[\w.:-]*(\/[\w.~%@+/-]*)?$/).optional().catch(void 0);
var count = z2.number().nonnegative().max(1e12).optional().catch(void 0);
var versionSchema = z2.object({
  version: z2.string().refine((version) => /^\d[\w.+-]*$/.test(version) && semver.valid(version) !== null),
  source: z2.discriminatedUnion("type", [
    z2.object({ type: z2.literal("npm"), registry: registryUrl.optional() }),
    z2.object({ type: z2.literal("git"), url: gitUrl, commit: z2.string().regex(/^[\da-f]{40}$/), path: subfolder.optional() })
  ]),
  publishTimestamp: z2.number().positive().max(1e11).optional().catch(void 0),
  engines: z2.object({ dsh: z2.string().max(MAX_RANGE_LENGTH).optional() }).nullish(),
  compatibility: z2.object({ compatible: z2.boolean(), runtimeVersion: z2.string().optional() }).optional()
});
var entrySchema = z2.object({
  name: packageName,
  title: localizedText.nullish(),
  description: localizedText.nullish(),
  author: z2.string().max(200).optional().catch(void 0),
  homepage: link,
  repository: z2.object({ url: link }).optional().catch(void 0),
  metadata: z2.object({
    category: z2.string().nullish(),
    keywords: z2.array(z2.string()).nullish(),
    labels: z2.array(z2.string()).nullish(),
    sortKeys: z2.object({ stars: count, downloads: count }).optional().catch(void 0)
  }).nullish(),
  versions: z2.array(z2.unknown())
});
var titlesById = z2.record(z2.string(), z2.object({ title: localizedText })).catch({});
var documentSchema = z2.object({
  format: z2.literal(1),
  metadata: z2.object({ categories: titlesById, labels: titlesById }).catch({ categories: {}, labels: {} }),
  plugins: z2.array(z2.unknown())
});
function parseIndex(json, runtime) {
  const document = documentSchema.safeParse(parseJson(json)).data;
  if (!document) throw new Error('it is not a format-1 index, which has "format": 1 and a "plugins" list');
  checkEntryCount(document.plugins.length);
  const categories = topicsById(document.metadata.categories);
  const labels = topicsById(document.metadata.labels);
  const plugins = document.plugins.flatMap((raw) => {
    const entry = entrySchema.safeParse(raw).data;
    const versions = entry?.versions.flatMap((version) => versionSchema.safeParse(version).data ?? []) ?? [];
    if (!entry || versions.length === 0) return [];
    versions.sort((a, b) => semver.rcompare(a.version, b.version));
    const { name, metadata } = entry;
    const topics = [categories.get(metadata?.category ?? ""), ...(metadata?.labels ?? []).map((id) => labels.get(id))];
    return [
      {
        name,
        kind: "market",
        state: "available",
        title: translationsOf(entry.title),
        description: translationsOf(entry.description),
        keywords: metadata?.keywords ?? [],
        topics: topics.flatMap((titles) => titles ?? []),
        listing: listingOf(entry, versions),
        ...offerOf(name, versions, runtime)
      }
    ];
  });
  return { plugins, skipped: document.plugins.length - plugins.length };
}
function parseJson(json) {
  try {
    return JSON.parse(json);
  } catch (error) {
    const place = /line \d+ column \d+(?=\)$)/.exec(messageOf(error))?.[0];
    throw new Error(`it is not valid JSON${place ? `, at ${place}` : ""}`);
  }
}
function topicsById(titles) {
  return new Map(Object.entries(titles).map(([id, { title }]) => [id, Object.values(translationsOf(title))]));
}
function listingOf({ metadata, repository, homepage, author }, versions) {
  const publishedSeconds = versions.reduce((latest, { publishTimestamp = 0 }) => Math.max(latest, publishTimestamp), 0);
  return {
    stars: metadata?.sortKeys?.stars,
    downloads: metadata?.sortKeys?.downloads,
    releasedAt: publishedSeconds > 0 ? publishedSeconds * 1e3 : void 0,
    repository: repository?.url,
    homepage,
    author,
    versions: versions.map(({ version }) => version)
  };
}
function offerOf(name, versions, runtime) {
  const stable = versions.filter(({ version }) => /^[\d.]+(\+|$)/.test(version));
  const offered = stable.length > 0 ? stable : versions;
  const chosen = offered.find((version) => isCompatible(version, runtime));
  if (chosen) return { action: installAction(name, chosen) };
  const [newest] = offered;
  const range = newest?.engines?.dsh;
  const runtimeVersion = runtime.judgedByHost ? newest?.compatibility?.runtimeVersion : runtime.version;
  return incompatibility(semver.validRange(range) ? range : void 0, runtimeVersion);
}
function isCompatible({ compatibility, engines }, runtime) {
  if (runtime.judgedByHost && compatibility) return compatibility.compatible;
  if (engines?.dsh === void 0 || runtime.version === void 0) return true;
  return engines.dsh.trim() !== "" && semver.satisfies(runtime.version, engines.dsh, { includePrerelease: true });
}
function installAction(name, { version, source }) {
  if (source.type === "npm") return { type: "install", spec: `${name}@${version}`, registry: source.registry };
  const folder = source.path === void 0 ? "" : `&path:/${source.path}`;
  return { type: "install", spec: `git+${source.url.replace(/\.git$/, "")}.git#${source.commit}${folder}` };
}
export {
  parseIndex
};
