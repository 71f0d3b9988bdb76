// src/feature-map/cli.ts
function run(args) {
  return Promise.reject(new Error(`Unknown action "${args.join(" ")}".`));
}
export {
  run
};
