/** What `/fieldkit` and the settings page say of the row. */
import { info, problem, tip, type Note } from '../../core/display/notes.ts'
import { commandLine } from '../../core/home.ts'
import { whyNoImages } from '../../core/host/images.ts'
import type { StatusRequest } from '../../core/host/registry.ts'
import type { VideoConfig } from '../config.ts'
import { installCommand, locatePrograms } from '../shared/programs.ts'
import { findEngine, type SpeechDependencies } from './speech/engines.ts'

export async function videoStatus(dependencies: SpeechDependencies, { agent, signal }: StatusRequest): Promise<Note[]> {
  const { ctx, config } = dependencies
  const notes = await Promise.all([programsNote(config), speechNote(dependencies)])
  if (!agent || !(await whyNoImages(ctx, agent, signal))) return notes
  const textOnly = tip(
    "This conversation's model takes no images, so it gets only text from a video. Choose one that does for it to see the picture.",
    '当前对话的模型不接收图片，因此只能从视频中得到文字。换用支持图片的模型即可看到画面。',
  )
  return [...notes, textOnly]
}

async function programsNote(config: VideoConfig): Promise<Note> {
  const programs = await locatePrograms(config).catch(() => undefined)
  if (programs) return info(`Using ${programs.ffmpeg} and ${programs.ffprobe}.`, `正在使用 ${programs.ffmpeg} 和 ${programs.ffprobe}。`)
  const configured = [config.ffmpegPath, config.ffprobePath].filter(Boolean).join(', ')
  if (configured)
    return problem(
      `ffmpeg and ffprobe are not at the path that you set: ${configured}.`,
      `在所设路径下找不到 ffmpeg 和 ffprobe：${configured}。`,
    )
  const install = installCommand(process.platform)
  return problem(`ffmpeg was not found. Run "${install}". No restart is needed.`, `未找到 ffmpeg。请运行“${install}”，无需重启。`)
}

async function speechNote(dependencies: SpeechDependencies): Promise<Note> {
  const { speechModel, speechEndpoint, downloadModels } = dependencies.config
  if (speechModel === 'off') return info('Speech to text is off. Subtitles are still read.', '语音转文字已关闭，字幕仍会读取。')
  const title = (await findEngine(dependencies, undefined))?.title
  if (speechEndpoint) return info(`Sound is sent to ${title} to be transcribed.`, `声音会发送给 ${title} 进行转写。`)
  if (title) return info(`Speech is transcribed on this machine by ${title}.`, `语音由 ${title} 在本机转写。`)
  return downloadModels
    ? info('The speech model is downloaded when words are first asked for.', '首次需要转写时会下载语音模型。')
    : tip(
        `There is no speech model, and downloads are off. Run "${commandLine()} models fetch".`,
        `没有语音模型，且下载已关闭。请运行“${commandLine()} models fetch”。`,
      )
}
