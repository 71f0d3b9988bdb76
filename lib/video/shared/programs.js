// src/video/shared/programs.ts
import { readdir } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { executableName, isExecutable, pathFolders } from "../../core/executable.js";
var INSTALL = { win32: "winget install Gyan.FFmpeg", darwin: "brew install ffmpeg" };
async function locatePrograms(config, system = { env: process.env, platform: process.platform, home: homedir() }) {
  const { env } = system;
  const folders = [...searchFolders(system), ...await wingetFolders(system)];
  const ffmpeg = await locate("ffmpeg", config.ffmpegPath, [env.DSH_FFMPEG_PATH, env.FFMPEG_PATH], folders, system);
  const siblings = [path.dirname(ffmpeg), ...folders];
  return { ffmpeg, ffprobe: await locate("ffprobe", config.ffprobePath, [env.DSH_FFPROBE_PATH, env.FFPROBE_PATH], siblings, system) };
}
function installCommand(platform) {
  return INSTALL[platform] ?? "sudo apt install ffmpeg";
}
function searchFolders({ env, platform, home }) {
  const paths = platform === "win32" ? path.win32 : path.posix;
  const below = (root, ...parts) => root ? [paths.join(root, ...parts)] : [];
  const launchers = paths.join(env.ChocolateyInstall ?? "C:\\ProgramData\\chocolatey", "bin");
  const realFirst = (folder) => paths.relative(launchers, folder) === "" ? [paths.join(folder, "..", "lib", "ffmpeg", "tools", "ffmpeg", "bin"), folder] : [folder];
  const managed = platform === "win32" ? [
    ...below(env.LOCALAPPDATA, "Microsoft", "WinGet", "Links"),
    ...below(env.ProgramFiles, "WinGet", "Links"),
    ...below(env.SCOOP ?? paths.join(home, "scoop"), "apps", "ffmpeg", "current", "bin"),
    ...below(env.SCOOP ?? paths.join(home, "scoop"), "shims"),
    launchers
  ] : ["/opt/homebrew/bin", "/usr/local/bin", "/home/linuxbrew/.linuxbrew/bin"];
  return [
    ...below(env.DSH_FFMPEG_DIR),
    ...below(env.DSH_FFMPEG_DIR, "bin"),
    ...below(home, ".dsh", "tools", "ffmpeg", "bin"),
    ...below(home, ".dsh", "bin"),
    ...pathFolders(env, paths),
    ...managed
  ].filter((folder) => paths.isAbsolute(folder)).flatMap(realFirst);
}
async function wingetFolders({ env }) {
  if (!env.LOCALAPPDATA) return [];
  const children = async (folder) => {
    const names = await readdir(folder).catch(() => []);
    return names.filter((name) => /ffmpeg/i.test(name)).map((name) => path.join(folder, name));
  };
  const packages = await children(path.join(env.LOCALAPPDATA, "Microsoft", "WinGet", "Packages"));
  return (await Promise.all(packages.map(children))).flat().map((build) => path.join(build, "bin"));
}
async function locate(program, configured, named, folders, system) {
  const inFolder = (folder) => path.join(folder, executableName(program, system.platform));
  const fileOrFolder = (given = "") => {
    const place = given.replace(/^"(.*)"$/, "$1").replace(/^~(?=[/\\])/, () => system.home);
    if (path.isAbsolute(place)) return [place, executableName(place, system.platform), inFolder(place)];
    const isBareName = place !== "" && path.basename(place) === place;
    return isBareName ? folders.flatMap((folder) => [place, executableName(place, system.platform)].map((name) => path.join(folder, name))) : [];
  };
  for (const file of configured ? fileOrFolder(configured) : [...named.flatMap(fileOrFolder), ...folders.map(inFolder)]) {
    if (await isExecutable(file)) return file;
  }
  if (configured)
    throw new Error(`${program}Path in the fieldkit-video config is not a program: ${configured}. Give its full path, or remove it.`);
  const install = installCommand(system.platform);
  throw new Error(
    `${program} was not found. Ask the user to run "${install}", or to set ${program}Path for fieldkit-video. No restart is needed.`
  );
}
export {
  installCommand,
  locatePrograms,
  searchFolders
};
