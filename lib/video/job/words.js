// src/video/job/words.ts
import { messageOf } from "../../core/errors.js";
import { listSome, oneLine } from "../../core/reply.js";
import { languageName } from "../shared/language.js";
import { sourceOf } from "./ffmpeg/probe.js";
import { fileCandidate, holdsDialogue, languagesOf, listCandidates, trackName } from "./subtitles/candidates.js";
var MAX_COMPARED = 3;
var MAX_LISTED = 8;
async function findWords(media, { choice, sidecars }, signal) {
  const soundTrack = chooseSoundTrack(media.audioStreams, choice);
  const candidates = await listCandidates(media, sidecars, soundTrack ? languagesOf(soundTrack) : []);
  const problems = [];
  const named = namedCandidate(media, candidates, choice);
  const subtitles = named ? { name: named.name, cues: (await named.read(signal)).cues } : await chooseSubtitles(eligible(candidates, soundTrack, choice), problems, signal);
  const { language } = choice;
  if (subtitles && language && !named && !candidates.find(({ name }) => name === subtitles.name)?.languages.includes(language)) {
    problems.push(`No subtitles are labelled ${languageName(language)}.`);
  }
  if (!subtitles && media.subtitleStreams.some((stream) => !stream.isText)) problems.push("Its subtitle tracks are pictures, not text.");
  const heardTrack = subtitles ? void 0 : soundTrack;
  const otherSubtitles = candidates.filter(({ name }) => name !== subtitles?.name).map(({ name }) => name);
  const otherSound = media.audioStreams.filter((stream) => heardTrack && stream !== heardTrack).map(trackName);
  return {
    subtitles,
    sound: heardTrack && { source: sourceOf(media), stream: heardTrack.index, durationMs: media.containerDurationMs },
    problems,
    alternatives: [
      ...listLine("Other subtitles", otherSubtitles, "intent.track, intent.language or subtitles"),
      ...listLine(`The sound is ${heardTrack && trackName(heardTrack)}. Other sound`, otherSound, "intent.track")
    ]
  };
}
function listLine(label, names, argument) {
  return names.length > 0 ? [`${label}: ${listSome(names, MAX_LISTED)}. Pick with ${argument}.`] : [];
}
function chooseSoundTrack(streams, { track, language }) {
  const dialogue = streams.filter(holdsDialogue).sort((a, b) => Number(b.isDefault ?? false) - Number(a.isDefault ?? false));
  const inLanguage = dialogue.find((stream) => language !== void 0 && languagesOf(stream).includes(language));
  return streams.find((stream) => stream.index === track) ?? inLanguage ?? dialogue[0] ?? streams[0];
}
function namedCandidate(media, candidates, { file, track }) {
  if (file !== void 0) return fileCandidate(file);
  if (track === void 0 || media.audioStreams.some((stream) => stream.index === track)) return void 0;
  const named = candidates.find((candidate) => candidate.track === track);
  if (named) return named;
  const usable = [...candidates.flatMap((candidate) => candidate.track ?? []), ...media.audioStreams.map((stream) => stream.index)];
  const remedy = usable.length > 0 ? `Those are ${listSome(usable.sort((a, b) => a - b).map(String), 30)}` : "It has none";
  throw new Error(`Track ${track} of ${sourceOf(media).label} is neither text subtitles nor sound. ${remedy}.`);
}
function eligible(candidates, soundTrack, { track, language }) {
  if (track !== void 0) return [];
  const dialogue = candidates.filter((candidate) => candidate.isDialogue);
  const lastResort = soundTrack ? [] : candidates;
  if (language === void 0) return soundTrack ? dialogue : [...candidates];
  const labelled = dialogue.filter(({ languages }) => languages.includes(language));
  const unlabelled = dialogue.filter(({ languages }) => languages.length === 0);
  const isSpoken = soundTrack !== void 0 && languagesOf(soundTrack).includes(language);
  return [.../* @__PURE__ */ new Set([...labelled, ...unlabelled, ...isSpoken ? [] : dialogue, ...lastResort])];
}
async function chooseSubtitles(ranked, problems, signal) {
  const usable = [];
  for (const candidate of ranked) {
    const [first] = usable;
    if (first && (usable.length === MAX_COMPARED || !areAlike(first.candidate, candidate))) continue;
    try {
      const { cues, isScrolling } = await candidate.read(signal);
      const shownMs = cues.reduce((sum, cue) => sum + cue.endMs - cue.startMs + 1, 0);
      if (!isScrolling) usable.push({ name: candidate.name, cues, candidate, shownMs });
    } catch (error) {
      signal.throwIfAborted();
      if (problems.length < MAX_COMPARED) problems.push(oneLine(messageOf(error), 200));
    }
  }
  const fullestMs = Math.max(...usable.map(({ shownMs }) => shownMs));
  const chosen = usable.find(({ shownMs }) => shownMs > fullestMs / 2);
  return chosen && { name: chosen.name, cues: chosen.cues };
}
function areAlike(a, b) {
  const isSameKind = a.track === void 0 === (b.track === void 0) && a.isDialogue === b.isDialogue;
  return isSameKind && a.languages.join() === b.languages.join();
}
export {
  findWords
};
