// src/doccheck/facts/versions.ts
import { words } from "../extract/reference.js";
import { found } from "../lookups.js";
import { nameOf } from "../project/paths.js";
import { append } from "../project/project.js";
var MAX_MANIFESTS = 200;
var NUMBER = String.raw`(?<operator>[\^~>=v ]{0,4})(?<number>\d+(?:\.\d+)*)`;
var SAMPLE = /(?:^|\/)(?:testdata|_*fixtures?_*|examples?|samples?|templates?|vendor|node_modules)\//;
var PINS = [
  [/^(?:package|composer)\.json$/, String.raw`"(?<name>[\w@/.-]{1,80})": ?"`],
  [/^package\.json$/, String.raw`"packageManager": ?"(?<name>\w+)@`],
  [/^pnpm-workspace\.yaml$/, String.raw`^ +['"]?(?<name>[\w@/.-]+)['"]?: ['"]?`],
  [/^\.(?:nvmrc|node-version)$/, "^", "node"],
  [/^\.python-version$/, "^", "python"],
  [/^\.ruby-version$/, "^(?:ruby-)?", "ruby"],
  [/^(?:\.tool-versions|\.?mise\.toml)$/, String.raw`^(?<name>[\w-]+)(?: = "| )`],
  [/^(?:pyproject\.toml|setup\.py|setup\.cfg)$/, `(?:requires-python|python_requires) ?= ?["']?`, "python"],
  [/^(?:pyproject\.toml|requirements\.txt)$/, String.raw`(?:^|["'])(?<name>[\w.-]{1,80})(?:\[[\w,]{1,80}\])? ?(?=[>=~]=)`],
  [/^(?:Cargo|pyproject|libs\.versions)\.toml$/, String.raw`^(?<name>[\w-]+) ?= ?(?:\{ ?version ?= ?)?"`],
  [/^(?:Cargo|rust-toolchain)\.toml$/, '^(?:rust-version|channel) ?= ?"', "rust"],
  [/^go\.mod$/, "^go ", "go"],
  [/^Gemfile\.lock$/, String.raw`^ {4}(?<name>[\w-]+) \(`],
  [/\.gemspec$/, `required_ruby_version ?= ?["']`, "ruby"],
  [/\.(?:[cf]sproj|props)$/, "(?<=<TargetFrameworks?>[^<]{0,200})net(?:coreapp)?", "net"],
  [/^pom\.xml$/, String.raw`<(?:java\.version|maven\.compiler\.(?:release|source))>(?:1\.)?`, "java"],
  [/^build\.gradle(?:\.kts)?$/, String.raw`(?:JavaVersion\.VERSION_(?:1_)?|JavaLanguageVersion\.of\(|jvmToolchain\()`, "java"],
  [
    /^(?:pom\.xml|build\.gradle(?:\.kts)?)$/,
    String.raw`(?:starter-parent</artifactId>\s{0,40}<version>|framework\.boot["']\)? version ["'])`,
    "springboot"
  ],
  [/^build\.gradle\.kts$/, String.raw`kotlin\("\w+"\) version "`, "kotlin"],
  [/^gradle-wrapper\.properties$/, "/gradle-", "gradle"],
  [/^Package\.swift$/, "swift-tools-version: ?", "swift"]
];
var STATES_MINIMUM = /(?:package\.json|composer\.json|pyproject\.toml|setup\.\w+|Cargo\.toml|go\.mod|\.gemspec)$/;
var LANGUAGES = words("node python go rust ruby php");
var ALIASES = new Map(Object.entries({ nodejs: "node", golang: "go", msrv: "rust", jdk: "java", dotnet: "net", tailwind: "tailwindcss" }));
var NOT_LIBRARIES = words("version edition redis postgres mysql mongodb sqlite http https uuid oauth json yaml");
async function versionClaims(now, { line, context, ...version }) {
  const pinned = await pinsOf(now);
  const namesOf = (subject2) => [subject2, subject2.replace(/\.js$/i, "")].map(normalise).filter((one) => pinned.has(one) && !NOT_LIBRARIES.has(one));
  const subject = [version.subject, version.subject.replace(/.* /, "")].find((one) => namesOf(one).length > 0);
  if (subject === void 0) return [];
  const [name = ""] = namesOf(subject);
  const lookUp = async (project) => {
    const pins = (await pinsOf(project)).get(name) ?? [];
    const minimums = version.isFloor && LANGUAGES.has(name) ? pins.filter((pin) => STATES_MINIMUM.test(pin.file)) : [];
    const relevant = minimums.length > 0 ? minimums : pins;
    const [first] = relevant;
    if (!first) return void 0;
    const agreeing = relevant.find((pin) => agrees(pin, version, minimums.length > 0));
    const { file, operator, numbers } = agreeing ?? first;
    const detail = `${file} has ${operator.trim()}${numbers.join(".")}`;
    return agreeing ? found(detail) : { state: "absent", detail, evidence: "plausible" };
  };
  return [{ line, context, ref: subject + version.written, kind: "version", lookUp }];
}
function pinsOf(project) {
  return project.once("pins", () => readPins(project));
}
function normalise(name) {
  const plain = name.toLowerCase().replaceAll(/\/(?:core|framework)$|[^a-z\d]/g, "");
  return ALIASES.get(plain) ?? plain;
}
function agrees(pin, { numbers, isFloor }, isMinimum) {
  const index = numbers.findIndex((number, place) => number !== (pin.numbers[place] ?? number));
  if (index < 0) return true;
  const isBelowPin = (numbers[index] ?? 0) < (pin.numbers[index] ?? 0);
  if (isBelowPin) return isFloor && !isMinimum;
  return isMinimum || pin.operator.includes(">") || index > 0 && pin.operator.includes("^");
}
async function readPins(project) {
  const anyManifest = new RegExp(PINS.map(([file]) => file.source).join("|"));
  const files = project.files.filter((file) => anyManifest.test(nameOf(file)) && !SAMPLE.test(file));
  const nearest = files.sort((a, b) => a.split("/").length - b.split("/").length).slice(0, MAX_MANIFESTS);
  const texts = await Promise.all(nearest.map((file) => project.read(file)));
  const pins = /* @__PURE__ */ new Map();
  for (const [index, file] of nearest.entries()) {
    for (const [, before, fixedName = ""] of PINS.filter(([pattern]) => pattern.test(nameOf(file)))) {
      for (const { groups: { name = fixedName, operator = "", number = "" } = {} } of texts[index]?.matchAll(
        new RegExp(before + NUMBER, "gm")
      ) ?? []) {
        append(pins, normalise(name), { file, operator, numbers: number.split(".").map(Number) });
      }
    }
  }
  pins.delete("");
  return pins;
}
export {
  versionClaims
};
