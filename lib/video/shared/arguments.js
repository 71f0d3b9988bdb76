// src/video/shared/arguments.ts
import * as z from "zod";
var MAX_LIST = 512;
var hidden = (field) => field.meta({ ...field.meta(), hidden: true });
var allHidden = (shape) => Object.fromEntries(Object.entries(shape).map(([name, field]) => [name, hidden(field)]));
var time = z.union([z.number(), z.string().max(32)], { error: 'expected seconds, or "mm:ss"' });
var box = z.strictObject({ x: z.number(), y: z.number(), w: z.number().positive(), h: z.number().positive() });
var intent = {
  action: z.enum(["pf_stream", "overview", "timestamps", "uniform", "probe", "transcript", "screen_text"]).optional().describe("Default pf_stream, or what the other arguments imply."),
  focus: z.enum(["balanced", "detail", "motion"]).optional().describe("detail for small text; motion for movement."),
  mode: z.enum(["standard", "dense", "sparse"]).optional().describe("How many frames streaming takes."),
  roi_hint: box.optional().describe("Crop to this region, in fractions of the picture."),
  size: z.enum(["standard", "large"]).optional().describe("large: each timestamp at up to 1,024 tokens, for small text."),
  query: z.string().max(200).optional().describe("Text to find, with its times, in speech and on screen."),
  language: z.string().max(32).optional().describe("Of the subtitles or speech, such as zh. Default: detected."),
  track: z.number().int().min(0).optional().describe("The subtitle or sound track to use, as replies number them."),
  history: z.enum(["refer", "attach"]).optional().describe("attach: also resend recent canvases, if they have left your context."),
  reset: z.boolean().optional().describe("Forget focus, mode and roi_hint, which streaming keeps for each video."),
  ...allHidden({
    full_frame: z.boolean().optional().describe("Never crop: no zoom to changes, and no `roi_hint`."),
    pts_window: z.array(z.number()).length(2).optional().describe("`[start, end]` in milliseconds."),
    timestamps_ms: z.array(z.number()).min(1).max(MAX_LIST).optional().describe("Times in milliseconds. Implies `timestamps`."),
    interval_ms: z.number().positive().optional().describe("Milliseconds between frames. Implies `uniform`."),
    frame_count: z.number().int().min(1).optional().describe("As `num_frames`."),
    max_packets: z.number().int().min(1).optional().describe("Most canvases in this call."),
    max_tokens_budget: z.number().min(274).optional().describe("Most image tokens in this call; at least 274."),
    offset: z.number().int().min(0).optional().describe("Where `transcript` or `screen_text` goes on, as its last page said.")
  })
};
var videoArgs = z.strictObject({
  video_path: z.string().min(1).max(4096).describe("A local video or sound file."),
  intent: z.strictObject(intent).optional().describe("What to do, and how."),
  start_time: time.optional().describe('Seconds, or "mm:ss".'),
  end_time: time.optional().describe("With only one of the two, the window runs to that end of the video."),
  timestamps: z.array(time).min(1).max(MAX_LIST).optional().describe("Show the frame at each of these times."),
  num_frames: z.number().int().min(1).optional().describe("Evenly spaced frames for uniform, or cells for overview."),
  subtitles: z.string().min(1).max(4096).optional().describe("An SRT, VTT or ASS file. Default: one beside the video, or embedded."),
  ...allHidden({
    ...intent,
    time_range: z.array(time).length(2).optional().describe("`[start_time, end_time]`."),
    fps: z.number().positive().optional().describe("Frames for each second of video. Implies `uniform`."),
    interval: time.optional().describe("Seconds between frames. Implies `uniform`."),
    crop: box.optional().describe("As `roi_hint`, but in display pixels if any number exceeds 1."),
    bbox: box.optional().describe("As `crop`."),
    roi: box.optional().describe("As `crop`."),
    probe_only: z.boolean().optional().describe("Implies `probe`.")
  })
});
export {
  videoArgs
};
