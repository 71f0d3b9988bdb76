// src/scout/job/own-rows.ts
var BUNDLE = "dsh-fieldkit";
var MAIN_NEED_SHARE = 0.6;
var OWN_ROWS = [
  {
    name: `${BUNDLE}/video`,
    does: ["video understanding", "audio transcription"],
    mention: /(?<=(\b(what|why|where|watch|look|read|review|describe|analy[sz]e)\b|看|分析).{0,60})(\b(video|screen recording|screencast|mp4|mov|mkv|webm)\b|视频|录屏)/i,
    refuses: [
      "Bilibili",
      "YouTube",
      "Douyin",
      "video download",
      "video editing",
      "video generation",
      "programmatic video",
      "video player",
      "voice input",
      "text to speech"
    ],
    input: /video|record|screencast|footage|clip|audio|lecture|podcast|\b(mp[34]|m4a|wav|mov|mkv|webm)\b|视频|录[音像屏]|音频|网课/i,
    refusesText: /https?:|rtsp:|\b(url|link|online|live ?stream|webcam)s?\b|链接|网址|在线|直播|摄像头/i
  },
  { name: `${BUNDLE}/tavily`, does: ["web search"], mention: /tavily/i, refuses: ["web scraping", "reverse image search"] },
  { name: `${BUNDLE}/agents-init`, does: ["project instructions setup"], mention: /agentinit|\b(agents|claude)\.md/i, refuses: [] },
  {
    name: `${BUNDLE}/feature-map`,
    does: ["architecture documentation", "documentation drift"],
    mention: /feature.?map|功能地图/i,
    refuses: []
  }
];
function isOwnModule(name) {
  return name === BUNDLE || name.startsWith(`${BUNDLE}/`);
}
function ownRowsFor(text, query) {
  const capabilities = query.filter(({ kind }) => kind === "capability");
  const strongest = Math.max(0, ...capabilities.map(({ weight }) => weight));
  const stated = capabilities.filter(({ isStated }) => isStated);
  const main = stated.filter(({ weight }) => weight >= strongest * MAIN_NEED_SHARE);
  return OWN_ROWS.flatMap(({ name, does, mention, refuses, input, refusesText }) => {
    if (input?.test(text) === false || refusesText?.test(text) || stated.some(({ label }) => refuses.includes(label))) return [];
    const matched = [...main.map(({ label }) => label).filter((label) => does.includes(label)), ...mention.exec(text)?.slice(0, 1) ?? []];
    return matched.length > 0 ? [{ name, matched }] : [];
  });
}
export {
  OWN_ROWS,
  isOwnModule,
  ownRowsFor
};
