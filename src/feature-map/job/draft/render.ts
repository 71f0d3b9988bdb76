/** Files and likely features as text, as short as it can be while every path can still be rebuilt. */
import { asName, listSome, oneLine, plural } from '../../../core/reply.ts'
import { nameOf, parentOf } from '../../../doccheck/index.ts'
import type { FeatureCandidate } from './candidates.ts'

const MAX_FILES_PER_FOLDER = 30
const MAX_TESTS_PER_FOLDER = 8
const MAX_FOLDERS = 15

export function renderCandidate(candidate: FeatureCandidate, rank: number): string {
  const { commits, files, tests, coChanged, subjects, nearestPage } = candidate
  const commitsOf = new Map(files.map(file => [file.path, file.commits]))
  const withCount = (path: string) => (commitsOf.get(path) ? `${asName(nameOf(path))} (${commitsOf.get(path)})` : asName(nameOf(path)))
  const fields = [
    ['files', byFolder([...commitsOf.keys()], withCount, MAX_FILES_PER_FOLDER)],
    ['tests', byFolder(tests, path => asName(nameOf(path)), MAX_TESTS_PER_FOLDER)],
    ['often changed with', coChanged.map(file => asName(file)).join(', ')],
    ['recent commits', subjects.map(subject => oneLine(subject, 80)).join(' | ')],
    ['nearest page', nearestPage && asName(nearestPage)],
  ]
  return [
    `${rank}. ${plural(files.length, 'file')}, ${plural(commits, 'commit')}`,
    ...fields.filter(([, text]) => text).map(([label, text]) => `   ${label}: ${text}`),
  ].join('\n')
}

function byFolder(paths: string[], describe: (path: string) => string, maxPerFolder: number): string {
  const folders = [...Map.groupBy(paths, parentOf)].map(([folder, inFolder]) => {
    const names = listSome(inFolder.map(describe), maxPerFolder)
    return `${asName(folder || '.')}/ ${names}`
  })
  return listSome(folders, MAX_FOLDERS, { separator: '; ' })
}

/** How many of `files` each folder holds, down to `depth`, largest first. */
export function countByFolder(files: string[], depth: number): string {
  const topFolders = (file: string) => parentOf(file).split('/').slice(0, depth).join('/')
  const groups = [...Map.groupBy(files, topFolders)].sort(([, a], [, b]) => b.length - a.length)
  const counts = groups.map(([folder, inFolder]) => `${asName(folder || '.')}/ ${inFolder.length}`)
  return listSome(counts, MAX_FOLDERS)
}
