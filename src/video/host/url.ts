/** We fetch nothing, so that the host's sandbox and approvals stay in charge of the network. The model is told how to. */
import { createHash } from 'node:crypto'
import { formatCall, quoted } from '../../core/reply.ts'
import { MEDIA_TYPE } from '../shared/sidecars.ts'
import type { VideoArgs } from '../shared/arguments.ts'
import { TOOL_NAME } from '../shared/tool-name.ts'

/** `-orig` is a site's own transcript in the language spoken. */
const CAPTION_LANGUAGES = '.*-orig,en,en-US,zh,zh-CN,ai-zh'

export function isUrl(given: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(given) && !/^file:/i.test(given)
}

export function urlError(given: string, args: VideoArgs, platform = process.platform): Error {
  const url = URL.parse(given)
  const refusal = `${quoted(given, 300)} is a URL, and this tool reads only local files.`
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return new Error(`${refusal} Download it first.`)

  // Nothing of the address goes into the name, which would need quoting for yt-dlp's template as well as for the shell.
  const stem = `video-${createHash('sha256').update(url.href).digest('hex').slice(0, 8)}`
  // `href` is printable ASCII. In single quotes, only a single quote means anything to sh or PowerShell.
  const address = `'${url.href.replaceAll("'", '%27').replaceAll('"', '%22')}'`
  const type = MEDIA_TYPE.exec(url.pathname.toLowerCase())?.[0]
  const curl = `${platform === 'win32' ? 'curl.exe' : 'curl'} --fail --location --globoff --output ${stem}${type} ${address}`
  const captions = `--write-subs --write-auto-subs --sub-langs '${CAPTION_LANGUAGES}'`
  const ytDlp = `yt-dlp --no-playlist --ignore-errors ${captions} -S res:1080 --remux-video mkv -o '${stem}.%(ext)s' ${address}`
  const next = formatCall(TOOL_NAME, { ...args, video_path: `${stem}${type ?? '.mkv'}` })
  const how = type
    ? `Save it with this command:\n${curl}`
    : `Save it and its captions with this command ("pip install yt-dlp" installs it):\n${ytDlp}`
  return new Error(`${refusal} ${how}\nnext: ${next}`)
}
