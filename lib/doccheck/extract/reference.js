// src/doccheck/extract/reference.ts
function words(list) {
  return new Set(list.trim().split(/\s+/));
}
var SOURCE_EXTENSIONS = words(`
  ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi rb rake erb go rs java kt kts scala groovy clj cs fs swift m mm c cc cpp cxx h hpp
  php ex exs erl hs ml lua dart zig nim jl r sh bash zsh ps1 bat sql proto graphql tf nix sol gd qml css scss less`);
var DOCUMENT_EXTENSIONS = words("md mdx mdc rst adoc");
var DATA_EXTENSIONS = words(`
  json jsonc json5 jsonl yaml yml toml ini cfg conf xml html txt csv lock mod sum gradle properties mk cmake just prisma plist csproj sln
  slnx props gemspec xcodeproj ipynb svg png jpg gif ico pdf snap tmpl tpl j2 hbs po example sample template neon pkl hcl bzl bazel tex db sqlite`);
var KNOWN_NAME = /^(?:(?:Make|Docker|Container|Rake|Gem|Proc|Just|just|Jenkins|Pod|Pip)file|LICENSE|CODEOWNERS)$/;
var DOT_FILE = /^\.(?:env(?:\..+)?|[\w-]+(?:rc|ignore|config|-version|attributes|modules))$/;
var MAX_LENGTH = 300;
var PATH_CHARACTERS = /^[\p{L}\p{N}\p{M}_.@+&\-/*?[\]{}<>()$…%]+$/u;
var HOST_NAME = /^(?:localhost|[\d.]+\d|[\w.-]+\.(?:com|org|net|io|dev|ai|app|co|in|cn|me|land|xyz|cloud|tech|edu|gov))\//i;
var PRODUCT = /^(?:node|next|nuxt|vue|react|three|d3|chart|express|nest|ember|angular|p5|pixi|pdf|alpine|solid|auth|discord)\.js$/i;
var ENDING = /^(?:\.(?![\w-]*(?:rc|config)\.)[\w-]+|_(?:test|spec|pb2|windows|linux|unix))\.\w+$/;
var MEMBER = /^(?:this|self|res|req|resp|response|request|ctx|console|process|express|Bun|z|r|c)\.\w+$/;
var BLANK = /<[^<>]*>|\$?\{+[^{},]*\}+|\[[^\]]*\]|\$\w+|%\w+%?|…|\.{3}|\bpath[/_]to(?![a-z])|(?<![A-Za-z])(?:N{2,}|X{2,}|[Xx]xx+|Y{4}[-MDHS_]*|v?[Xx][.-][XxYy](?:[.-][XxZz])?)(?![a-z])/g;
function extensionOf(path) {
  return /[^/]\.(\w+)$/.exec(path)?.[1] ?? "";
}
function shapeOf(path) {
  if (path.endsWith("/")) return "folder";
  const name = path.slice(path.lastIndexOf("/") + 1);
  const extension = extensionOf(name);
  if (SOURCE_EXTENSIONS.has(extension)) return "source";
  if (DOCUMENT_EXTENSIONS.has(extension)) return "document";
  return DATA_EXTENSIONS.has(extension) || KNOWN_NAME.test(name) || DOT_FILE.test(name) ? "data" : "unknown";
}
function toReference(path) {
  return { path: path.replace(/^(?:\.?\/)+|\/+$/g, ""), shape: shapeOf(path), absolute: path.startsWith("/") };
}
function parseReference(text) {
  if (text.length > MAX_LENGTH) return void 0;
  const path = withForwardSlashes(text).replace(/(?<=\.\w+)(?:#.*|::.*|:[\w\-–,:.()]+)$/, "").replace(/(?<=\/)\.{3}$/, "");
  if (!PATH_CHARACTERS.test(path.replaceAll(/<[\w -]+>|,(?=[^{]*\}) ?/g, "_")) || /^[-$%<(]|\/\/|\w\(|\w@|^[^\p{L}\p{N}]*$/u.test(path))
    return void 0;
  if (HOST_NAME.test(path) || MEMBER.test(path) || path.split("/").every((part) => PRODUCT.test(part))) return void 0;
  const reference = toReference(path);
  if (ENDING.test(path) && reference.shape !== "data") return void 0;
  return path.includes("/") || reference.shape !== "unknown" ? reference : void 0;
}
function withForwardSlashes(text) {
  if (/^(?:[A-Z]\w*\\)+$/.test(text)) return text;
  return /^[\w.-]+(?:\\[\w-][\w.-]+)+\\?$/.test(text) && shapeOf(text.replaceAll("\\", "/")) !== "unknown" ? text.replaceAll("\\", "/") : text;
}
function hasBlank(text) {
  return text.search(BLANK) >= 0;
}
export {
  BLANK,
  hasBlank,
  parseReference,
  shapeOf,
  toReference,
  words
};
