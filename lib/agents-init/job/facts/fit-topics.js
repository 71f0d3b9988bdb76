// src/agents-init/job/facts/fit-topics.ts
import { byteLength } from "../../../core/reply.js";
function fitTopics(topics, maxBytes) {
  const texts = /* @__PURE__ */ new Map();
  let room = maxBytes;
  const bySize = topics.map((topic) => ({ topic, size: byteLength(render(topic, topic.items.length)) })).sort((a, b) => a.size - b.size);
  for (const [index, { topic, size }] of bySize.entries()) {
    const share = room / (topics.length - index) - 1;
    const text = size <= share ? render(topic, topic.items.length) : cut(topic, share);
    texts.set(topic, text);
    room -= byteLength(text) + 1;
  }
  return topics.flatMap((topic) => texts.get(topic) || []).join("\n");
}
function cut(topic, maxBytes) {
  let text = "";
  for (let count = 0; count < topic.items.length && byteLength(render(topic, count)) <= maxBytes; count++) text = render(topic, count);
  return text;
}
function render({ title, items, inline, rest }, count) {
  const more = count < items.length ? [`(${items.length - count} more${rest ? `: see ${rest}` : ""})`] : [];
  const shown = [...items.slice(0, count), ...more];
  return inline ? `${title}: ${shown.join(", ")}` : [`${title}:`, ...shown.map((item) => `  - ${item}`)].join("\n");
}
export {
  fitTopics
};
