// src/doccheck/tasks/cargo.ts
import { words } from "../extract/reference.js";
import { parseOptions } from "../extract/shell.js";
import { found, worstOf } from "../lookups.js";
import { parentOf, resolveFrom, stemOf } from "../project/paths.js";
import { lookUp, lookUpIn, namesOnly, orInstalled, readManifest, stringsOf, tableAt, tableSystem } from "./tasks.js";
var BUILT_IN = words(`
  add b bench build c check clean clippy d doc fetch fix fmt generate-lockfile help info init install login metadata miri new package pkgid
  publish r remove run rustc rustdoc search t test tree uninstall update vendor version yank`);
var BUILDS = words("b bench build c check clippy nextest r run t test");
var VALUED = words("-p --package --manifest-path --config -Z --color --bin --example --test --bench --features -F");
var CARGO_ALIASES = tableSystem("alias", [".cargo/config.toml", ".cargo/config"], "alias");
function crateSystem(noun, declared, folder) {
  const read = async (project, file) => {
    const discovered = folder === void 0 ? [] : project.children(resolveFrom(parentOf(file), folder)).map(stemOf);
    return namesOnly([...declared(await readManifest(project, file)), ...discovered]);
  };
  return { noun, manifests: ["Cargo.toml"], climbs: true, read };
}
var namesIn = (...tables) => tables.flat().flatMap((table) => stringsOf(tableAt(table).name));
var CRATES = crateSystem("crate", (manifest) => namesIn(manifest.package));
var FEATURES = crateSystem("feature", (manifest) => Object.keys({ ...tableAt(manifest, "features"), ...tableAt(manifest, "dependencies") }));
var TARGETS = Object.entries({
  "--bin": crateSystem("binary", (manifest) => namesIn(manifest.bin, manifest.package), "src/bin"),
  "--example": crateSystem("example", (manifest) => namesIn(manifest.example), "examples"),
  "--test": crateSystem("test target", (manifest) => namesIn(manifest.test), "tests"),
  "--bench": crateSystem("benchmark", (manifest) => namesIn(manifest.bench), "benches")
});
async function checkCargo(invocation) {
  const { project } = invocation;
  const options = parseOptions(invocation.args, VALUED);
  const name = options.operands.find((word) => !word.startsWith("+"));
  if (name === void 0) return {};
  const lookups = [checkSubcommand(invocation, name)];
  if (BUILDS.has(name)) {
    const lockfile = await project.read("Cargo.lock");
    for (const crate of options.values("-p", "--package").map((spec) => spec.replace(/@.*/, ""))) {
      lookups.push(lookUpIn(project, CRATES, crate).then((lookup) => lockfile.includes(`name = "${crate}"`) ? orInstalled(lookup) : lookup));
    }
    const features = options.values("--features", "-F").flatMap((list) => list.split(/[, ]/));
    for (const feature of features.filter((one) => /^[^/]+$/.test(one))) lookups.push(lookUpIn(project, FEATURES, feature));
    for (const [option, system] of TARGETS) for (const target of options.values(option)) lookups.push(lookUpIn(project, system, target));
  }
  return { lookup: worstOf(await Promise.all(lookups)), requires: options.values("--manifest-path") };
}
async function checkSubcommand(invocation, name) {
  if (BUILT_IN.has(name)) return found("built into cargo");
  const lookup = await lookUp(invocation, CARGO_ALIASES, name);
  return name === "xtask" || !BUILDS.has(name) && name.length > 5 && lookup.suggest?.() !== void 0 ? lookup : orInstalled(lookup);
}
export {
  CARGO_ALIASES,
  checkCargo
};
