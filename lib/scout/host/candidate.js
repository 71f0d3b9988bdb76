// src/scout/host/candidate.ts
import { asData, oneLine } from "../../core/reply.js";
import { describeDetails, describeLookalike, describeTrust } from "./listing.js";
import { nextStep, stepForPerson } from "./steps.js";
var MAX_TITLE_BYTES = 80;
var MAX_DESCRIPTION_BYTES = { listed: 320, named: 4e3 };
var OWN_LINES = /^(\d+\.\s|(matched|note|coverage|trust|warning|details)\s*:|plugin scout\s*·|nothing fits)/;
function toCandidate({ plugin, score, matched, isNamed, lookalike }, language, host) {
  const { name, kind, state, obstacle, listing } = plugin;
  return {
    name,
    kind,
    state,
    title: oneLine(inLanguage(plugin.title, language) ?? name, MAX_TITLE_BYTES),
    description: oneLine(inLanguage(plugin.description, language) ?? "", MAX_DESCRIPTION_BYTES[isNamed ? "named" : "listed"]),
    score: Math.round(score),
    matched,
    trust: describeTrust(listing),
    link: listing?.repository ?? listing?.homepage,
    details: isNamed ? describeDetails(plugin) : void 0,
    warning: lookalike && describeLookalike(lookalike),
    obstacle,
    isIncompatible: plugin.isIncompatible ?? false,
    next: nextStep(plugin, host)
  };
}
function renderCandidate(candidate, position) {
  const { name, kind, state, title, description, score, matched, trust, link, details, warning, isIncompatible, next } = candidate;
  const plainTitle = title.replaceAll("`", "'").replaceAll("[", "(").replaceAll("]", ")");
  const grounds = [trust, link?.replace("https://", "")].filter(Boolean).join(", ");
  const lines = [
    `${position + 1}. ${plainTitle}${isIncompatible ? " (incompatible)" : ""} [${state}, score ${score}] — ${kind} \`${oneLine(name)}\``,
    asData(description, OWN_LINES) || "(no description)",
    grounds && `trust: ${grounds}`,
    details && `details: ${details}`,
    warning && `warning: ${warning}`,
    `matched: ${matched.join(", ")}`,
    `next: ${next.text}`
  ];
  return lines.filter(Boolean).join("\n   ");
}
function toCardItem(candidate, plugin, host) {
  const { name, title, description, state, trust, link, warning, obstacle } = candidate;
  const caution = [warning, obstacle].filter(Boolean).join(" ") || void 0;
  return {
    name,
    title,
    description,
    state: state === "available" ? "installable" : state,
    trust,
    link,
    warning: caution,
    step: stepForPerson(plugin, host)
  };
}
function inLanguage(texts, language) {
  const regional = Object.entries(texts).find(([id]) => id.startsWith(`${language}-`))?.[1];
  return [texts[language], regional, texts.en, ...Object.values(texts)].find((text) => text?.trim());
}
export {
  renderCandidate,
  toCandidate,
  toCardItem
};
