// src/tavily/failure.ts
import { quoted } from "../core/reply.js";
import { KEYLESS } from "./keyless.js";
var SearchFailure = class extends Error {
  /** What happened, without the remedy. */
  summary;
  constructor(summary, remedy) {
    super(`${summary} ${remedy}`);
    this.summary = summary;
  }
};
var Unavailable = class extends SearchFailure {
};
var CHECK_ADDRESS = "Ask the user to check baseURL in the config of fieldkit-tavily.";
var GET_A_KEY = "The user can get a free key at app.tavily.com; /fieldkit says where to put it.";
var NO_RETRY = "so retrying will not help. Ask the user to";
function isTransient({ status, cap }) {
  return cap === void 0 && (status === 429 || status >= 500);
}
function refused(refusal, attempts, key) {
  const { status, reason, cap, retryAfterMs } = refusal;
  if (cap !== void 0) {
    const wait = retryAfterMs ? `It resets in ${describeWait(retryAfterMs)}` : "It resets later";
    return new Unavailable(`Tavily's ${cap} cap on keyless searches is reached.`, `${wait}, so do not retry now. ${GET_A_KEY}`);
  }
  const detail = reason ? ` (${quoted(reason)})` : "";
  const summary = `Tavily answered HTTP ${status}${attempts > 1 ? ` after ${attempts} attempts` : ""}${detail}.`;
  const Failure = isTransient(refusal) || status === 432 || status === 433 ? Unavailable : SearchFailure;
  return new Failure(summary, remedyFor(refusal, key));
}
function describeWait(ms) {
  const seconds = Math.ceil(ms / 1e3);
  if (seconds < 1200) return `${seconds} s`;
  return seconds < 7200 ? `${Math.ceil(seconds / 60)} min` : `${Math.ceil(seconds / 3600)} h`;
}
function remedyFor({ status, retryAfterMs }, key) {
  const when = retryAfterMs ? `in ${describeWait(retryAfterMs)}` : "in a minute";
  if (status >= 500) return `The fault is on Tavily's side. Try again ${when}.`;
  if (status < 400) return `Redirects are refused, so that the key goes nowhere else. ${CHECK_ADDRESS}`;
  if (key === KEYLESS && [401, 402, 403, 432, 433].includes(status)) return `It does not serve this search without a key. ${GET_A_KEY}`;
  const remedies = {
    400: "Reword the query. If the reason names a setting, ask the user to change it in the config of fieldkit-tavily.",
    401: `The key is wrong or revoked, ${NO_RETRY} replace ${key.origin}.`,
    403: `Access is denied, ${NO_RETRY} check the account, and any proxy or firewall on the way.`,
    422: `The request did not fit the server's schema, ${NO_RETRY} check baseURL and to update dsh-fieldkit.`,
    429: `That is the account's rate limit. Try again ${when}, with fewer queries at once.`,
    432: `The credits of the plan or of this key are used up, ${NO_RETRY} raise the limit at app.tavily.com, or to wait for the monthly reset.`,
    433: `The pay-as-you-go ceiling is reached, ${NO_RETRY} raise it at app.tavily.com.`
  };
  return remedies[status] ?? CHECK_ADDRESS;
}
function timedOut(timeoutMs) {
  return new Unavailable(`Tavily search timed out after ${timeoutMs}ms.`, "Try again. If it repeats, the user can raise timeoutMs.");
}
function unreachable(origin, reason) {
  return new Unavailable(
    `The connection to Tavily at ${origin} failed: ${reason}.`,
    "Try again, or ask the user to check the network and proxy."
  );
}
function unreadable(problem) {
  return new Unavailable(`Tavily's reply ${problem}.`, "Try again. If it repeats, ask the user to check baseURL and any proxy on the way.");
}
export {
  SearchFailure,
  Unavailable,
  isTransient,
  refused,
  timedOut,
  unreachable,
  unreadable
};
