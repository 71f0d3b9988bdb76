/** The package managers that a project uses, each with its evidence. */
import { isSample, packageManagers, upFrom, type Project } from '../../../doccheck/index.ts'

const MANIFESTS = {
  'Cargo.toml': 'cargo',
  'go.mod': 'go',
  Gemfile: 'bundler',
  'composer.json': 'composer',
  gradlew: './gradlew',
  'pom.xml': 'maven',
  'mix.exs': 'mix',
  'Package.swift': 'swift',
  'pubspec.yaml': 'pub',
  'deno.json': 'deno',
}
const PYTHON_LOCKFILES = { 'uv.lock': 'uv', 'poetry.lock': 'poetry', 'pdm.lock': 'pdm', 'Pipfile.lock': 'pipenv' }
const PYTHON_SETTINGS = /^\[+tool\.(uv|poetry|pdm)[.\]]/m
const PYTHON_MANAGER_RUN = /(?:^|[\s@;&(])(uv|poetry|pdm|pipenv|hatch) (?:run|sync|install|pip)\b/
const PIP_FILES = { 'requirements.txt': 'pip', 'pyproject.toml': 'pip', 'setup.py': 'pip' }

type Evidence = [manager: string, source: string]

/** The commands of one task file or CI job. */
export interface CommandSource {
  file: string
  commands: string[]
}

export async function findManagers(project: Project, here: string, sources: CommandSource[]): Promise<string[]> {
  const subfolders = project.children(here).filter(path => project.isFolder(path) && !isSample(`${path}/`))
  const folders = [...upFrom(here), ...subfolders]
  const node = await Promise.all(folders.map(folder => packageManagers(project, folder)))
  const evidence: Evidence[] = [
    ...(await pythonManagers(project, folders, sources)),
    ...node.flatMap(managers => [...managers]),
    ...byFileName(project, folders, MANIFESTS),
  ]
  const byManager = Map.groupBy(evidence, ([manager]) => manager)
  return [...byManager].map(([manager, [first]]) => `${manager} (${first?.[1]})`)
}

/** Any Python project can be installed with pip, so it is named only where nothing points at another manager. */
async function pythonManagers(project: Project, folders: string[], sources: CommandSource[]): Promise<Evidence[]> {
  const evidence = byFileName(project, folders, PYTHON_LOCKFILES)
  for (const file of filesIn(project, folders, 'pyproject.toml')) {
    const [, manager] = PYTHON_SETTINGS.exec(await project.read(file)) ?? []
    if (manager) evidence.push([manager, file])
  }
  for (const { file, commands } of sources) {
    const [, manager] = PYTHON_MANAGER_RUN.exec(commands.join('\n')) ?? []
    if (manager) evidence.push([manager, `run by ${file}`])
  }
  return evidence.length > 0 ? evidence : byFileName(project, folders, PIP_FILES)
}

function byFileName(project: Project, folders: string[], managers: Record<string, string>): Evidence[] {
  return folders.flatMap(folder =>
    Object.entries(managers).flatMap(([name, manager]) => filesIn(project, [folder], name).map((file): Evidence => [manager, file])),
  )
}

function filesIn(project: Project, folders: string[], name: string): string[] {
  return folders.map(folder => (folder === '' ? name : `${folder}/${name}`)).filter(file => project.has(file))
}
