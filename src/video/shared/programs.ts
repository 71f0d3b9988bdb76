import { readdir } from 'node:fs/promises'
import { homedir } from 'node:os'
import path from 'node:path'
import { executableName, isExecutable, pathFolders } from '../../core/executable.ts'
import type { VideoConfig } from '../config.ts'

export interface Programs {
  ffmpeg: string
  ffprobe: string
}

export interface System {
  env: NodeJS.ProcessEnv
  platform: NodeJS.Platform
  home: string
}

const INSTALL: Partial<Record<NodeJS.Platform, string>> = { win32: 'winget install Gyan.FFmpeg', darwin: 'brew install ffmpeg' }

/** Looks afresh on every call, so that an ffmpeg installed a moment ago is found without a restart. */
export async function locatePrograms(
  config: Pick<VideoConfig, 'ffmpegPath' | 'ffprobePath'>,
  system: System = { env: process.env, platform: process.platform, home: homedir() },
): Promise<Programs> {
  const { env } = system
  const folders = [...searchFolders(system), ...(await wingetFolders(system))]
  const ffmpeg = await locate('ffmpeg', config.ffmpegPath, [env.DSH_FFMPEG_PATH, env.FFMPEG_PATH], folders, system)
  // The ffprobe of the same build reads the same formats.
  const siblings = [path.dirname(ffmpeg), ...folders]
  return { ffmpeg, ffprobe: await locate('ffprobe', config.ffprobePath, [env.DSH_FFPROBE_PATH, env.FFPROBE_PATH], siblings, system) }
}

export function installCommand(platform: NodeJS.Platform): string {
  return INSTALL[platform] ?? 'sudo apt install ffmpeg'
}

/** In order. Package managers' folders come last: a host started from the desktop, or before the install, lacks them on `PATH`. */
export function searchFolders({ env, platform, home }: System): string[] {
  const paths = platform === 'win32' ? path.win32 : path.posix
  const below = (root: string | undefined, ...parts: string[]) => (root ? [paths.join(root, ...parts)] : [])
  const launchers = paths.join(env.ChocolateyInstall ?? 'C:\\ProgramData\\chocolatey', 'bin')
  // Ending one of Chocolatey's launchers would leave the real program running, so its folder is looked in first.
  const realFirst = (folder: string) =>
    paths.relative(launchers, folder) === '' ? [paths.join(folder, '..', 'lib', 'ffmpeg', 'tools', 'ffmpeg', 'bin'), folder] : [folder]
  const managed =
    platform === 'win32'
      ? [
          ...below(env.LOCALAPPDATA, 'Microsoft', 'WinGet', 'Links'),
          ...below(env.ProgramFiles, 'WinGet', 'Links'),
          ...below(env.SCOOP ?? paths.join(home, 'scoop'), 'apps', 'ffmpeg', 'current', 'bin'),
          ...below(env.SCOOP ?? paths.join(home, 'scoop'), 'shims'),
          launchers,
        ]
      : ['/opt/homebrew/bin', '/usr/local/bin', '/home/linuxbrew/.linuxbrew/bin']
  return [
    ...below(env.DSH_FFMPEG_DIR),
    ...below(env.DSH_FFMPEG_DIR, 'bin'),
    ...below(home, '.dsh', 'tools', 'ffmpeg', 'bin'),
    ...below(home, '.dsh', 'bin'),
    ...pathFolders(env, paths),
    ...managed,
  ]
    .filter(folder => paths.isAbsolute(folder))
    .flatMap(realFirst)
}

/** Without the right to make links, WinGet leaves ffmpeg in a folder named for its version. */
async function wingetFolders({ env }: System): Promise<string[]> {
  if (!env.LOCALAPPDATA) return []
  const children = async (folder: string) => {
    const names = await readdir(folder).catch(() => [])
    return names.filter(name => /ffmpeg/i.test(name)).map(name => path.join(folder, name))
  }
  const packages = await children(path.join(env.LOCALAPPDATA, 'Microsoft', 'WinGet', 'Packages'))
  return (await Promise.all(packages.map(children))).flat().map(build => path.join(build, 'bin'))
}

async function locate(
  program: string,
  configured: string,
  named: (string | undefined)[],
  folders: string[],
  system: System,
): Promise<string> {
  const inFolder = (folder: string) => path.join(folder, executableName(program, system.platform))
  const fileOrFolder = (given = '') => {
    const place = given.replace(/^"(.*)"$/, '$1').replace(/^~(?=[/\\])/, () => system.home)
    if (path.isAbsolute(place)) return [place, executableName(place, system.platform), inFolder(place)]
    const isBareName = place !== '' && path.basename(place) === place
    return isBareName ? folders.flatMap(folder => [place, executableName(place, system.platform)].map(name => path.join(folder, name))) : []
  }
  for (const file of configured ? fileOrFolder(configured) : [...named.flatMap(fileOrFolder), ...folders.map(inFolder)]) {
    if (await isExecutable(file)) return file
  }
  if (configured)
    throw new Error(`${program}Path in the fieldkit-video config is not a program: ${configured}. Give its full path, or remove it.`)
  const install = installCommand(system.platform)
  throw new Error(
    `${program} was not found. Ask the user to run "${install}", or to set ${program}Path for fieldkit-video. No restart is needed.`,
  )
}
