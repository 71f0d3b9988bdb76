// src/scout/host/listing.ts
import { listSome, oneLine, plural } from "../../core/reply.js";
function isoDate(ms) {
  return new Date(ms).toISOString().replace(/T.*/, "");
}
function describeTrust(listing) {
  const { stars, downloads, releasedAt } = listing ?? {};
  const parts = [
    stars !== void 0 && amount(stars, "star"),
    downloads !== void 0 && amount(downloads, "download"),
    releasedAt !== void 0 && `released ${isoDate(releasedAt)}`
  ];
  return parts.filter(Boolean).join(", ") || void 0;
}
function describeLookalike({ name, listing }) {
  return `its name is one slip from \`${name}\`, which is far more used (${describeTrust(listing)}). Check which one is meant.`;
}
function describeDetails({ listing, topics, keywords }) {
  const parts = [
    listing?.author && `by ${oneLine(listing.author, 80)}`,
    listing && `versions ${listSome(listing.versions, 5)}`,
    listing?.homepage && `homepage ${listing.homepage}`,
    topics.length > 0 && `topics ${oneLine(topics.join(", "), 200)}`,
    keywords.length > 0 && `keywords ${oneLine(keywords.join(", "), 200)}`
  ];
  return oneLine(parts.filter(Boolean).join(" · "), 1e3) || void 0;
}
function amount(count, noun) {
  return count < 1e3 ? plural(Math.round(count), noun) : `${count.toLocaleString("en", { notation: "compact" })} ${noun}s`;
}
export {
  describeDetails,
  describeLookalike,
  describeTrust,
  isoDate
};
