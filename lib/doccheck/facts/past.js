// src/doccheck/facts/past.ts
import { openHistory } from "../project/commit.js";
import { append, pause } from "../project/project.js";
import { commitsThatWrote } from "./document-log.js";
var MAX_COMMITS = 200;
var COMMITS_AT_ONCE = 4;
async function lookUpPast(now, log, findings, holders) {
  const commitsOf = /* @__PURE__ */ new Map();
  const byCommit = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    await pause(now.signal);
    const commits = commitsThatWrote(log, finding);
    commitsOf.set(finding, commits);
    for (const commit of commits) append(byCommit, commit, finding);
  }
  const absentTerms = findings.flatMap(({ claim }) => claim.terms ?? []).filter((term) => !holders?.has(term));
  const open = openHistory(now, absentTerms);
  const queue = [...byCommit].sort(([, a], [, b]) => b.length - a.length).slice(0, MAX_COMMITS);
  const proofs = /* @__PURE__ */ new Map();
  const work = async () => {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const [commit, written] = next;
      const project = await open(commit.id);
      if (project) proofs.set(commit, await proveAt(project, commit.id, written, holders));
    }
  };
  await Promise.all(Array.from({ length: COMMITS_AT_ONCE }, work));
  for (const [finding, commits] of commitsOf) {
    const [last, first] = commits.map((commit) => proofs.get(commit)?.get(finding));
    const proof = last ?? first;
    if (proof) finding.proof = proof;
    if (proof) finding.facts.past = last ? "existed" : "existed-earlier";
    else if (commits.length > 0 && commits.every((commit) => proofs.has(commit) && !commit.isOldestKnown)) finding.facts.past = "absent";
  }
  return byCommit.size > MAX_COMMITS ? [`Only ${MAX_COMMITS} of the ${byCommit.size} commits that wrote doubtful lines were read.`] : [];
}
async function proveAt(project, commit, findings, holdersNow = /* @__PURE__ */ new Map()) {
  const terms = findings.flatMap(({ claim }) => claim.terms ?? []);
  const holdersThen = terms.length > 0 && await project.source.search(terms) || /* @__PURE__ */ new Map();
  const holders = new Map([...holdersNow, ...holdersThen]);
  const proofs = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    await pause(project.signal);
    const lookup = await finding.claim.lookUp(project, holders);
    const wasTrue = lookup?.state === "found" || lookup?.state === "elsewhere" && finding.lookup.state === "absent";
    if (wasTrue) proofs.set(finding, { commit, lookup, holders: holdersThen });
  }
  return proofs;
}
export {
  lookUpPast
};
