// src/video/tools.ts
import { videoArgs } from "./shared/arguments.js";
import { TOOL_NAME } from "./shared/tool-name.js";
var videoTool = {
  name: TOOL_NAME,
  description: [
    "Watch a local video. Start a long or unknown one with action overview: all of it, or a window, on contact sheets in one call.",
    "pf_stream shows every shot, screen and movement in order, and resumes where it stopped.",
    "Its canvases hold small P frames (2x2) and one sharp F frame, each badged with id and time; on screen recordings F zooms to what changed.",
    "timestamps shows exact frames, uniform evenly spaced ones, probe the metadata, transcript what is said (subtitles, or else speech to text),",
    "screen_text the text on screen as it comes and goes, with no images."
  ].join(" "),
  args: videoArgs
};
export {
  videoTool
};
