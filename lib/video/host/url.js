// src/video/host/url.ts
import { createHash } from "node:crypto";
import { formatCall, quoted } from "../../core/reply.js";
import { MEDIA_TYPE } from "../shared/sidecars.js";
import { TOOL_NAME } from "../shared/tool-name.js";
var CAPTION_LANGUAGES = ".*-orig,en,en-US,zh,zh-CN,ai-zh";
function isUrl(given) {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(given) && !/^file:/i.test(given);
}
function urlError(given, args, platform = process.platform) {
  const url = URL.parse(given);
  const refusal = `${quoted(given, 300)} is a URL, and this tool reads only local files.`;
  if (url?.protocol !== "https:" && url?.protocol !== "http:") return new Error(`${refusal} Download it first.`);
  const stem = `video-${createHash("sha256").update(url.href).digest("hex").slice(0, 8)}`;
  const address = `'${url.href.replaceAll("'", "%27").replaceAll('"', "%22")}'`;
  const type = MEDIA_TYPE.exec(url.pathname.toLowerCase())?.[0];
  const curl = `${platform === "win32" ? "curl.exe" : "curl"} --fail --location --globoff --output ${stem}${type} ${address}`;
  const captions = `--write-subs --write-auto-subs --sub-langs '${CAPTION_LANGUAGES}'`;
  const ytDlp = `yt-dlp --no-playlist --ignore-errors ${captions} -S res:1080 --remux-video mkv -o '${stem}.%(ext)s' ${address}`;
  const next = formatCall(TOOL_NAME, { ...args, video_path: `${stem}${type ?? ".mkv"}` });
  const how = type ? `Save it with this command:
${curl}` : `Save it and its captions with this command ("pip install yt-dlp" installs it):
${ytDlp}`;
  return new Error(`${refusal} ${how}
next: ${next}`);
}
export {
  isUrl,
  urlError
};
