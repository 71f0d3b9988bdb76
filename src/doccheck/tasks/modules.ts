/** Gradle, Maven and dotnet. Their plugins define most tasks, so it is chiefly modules and projects that can be checked. */
import { words } from '../extract/reference.ts'
import { parseOptions } from '../extract/shell.ts'
import { unknown, worstOf } from '../lookups.ts'
import { nameOf, parentOf } from '../project/paths.ts'
import { lookUpIn, namesOnly, orInstalled, type Invocation, type Outcome, type TaskSystem } from './tasks.ts'

const GRADLE_VALUED = words('--tests -p --project-dir -x --exclude-task --args --console --configuration --dependency --warning-mode')
const MAVEN_VALUED = words('-pl --projects -f --file -P -s -T -rf')
const DOTNET_VALUED = words(`
  --project --startup-project -c --configuration -f --framework -o --output -r --runtime -v --verbosity --filter -l --logger --collect
  --results-directory --launch-profile`)

/** The names that `pattern` captures in a manifest, and that of its folder. */
function patternSystem(noun: string, manifests: string[], pattern: RegExp, isNamedAfterFolder: boolean): TaskSystem {
  const read: TaskSystem['read'] = async (project, file) => {
    const names = [...(await project.readOrFail(file)).matchAll(pattern)].flatMap(match => match[1]?.split(':') ?? [])
    return namesOnly(isNamedAfterFolder ? [...names, nameOf(parentOf(file))] : names)
  }
  return { noun, manifests, climbs: true, read }
}

const BUILD_FILES = ['build.gradle', 'build.gradle.kts']
const GRADLE_SETTINGS = patternSystem('module', ['settings.gradle', 'settings.gradle.kts'], /["']([\w:.-]{1,200})["']/g, false)
const GRADLE_TASKS = patternSystem('Gradle task', BUILD_FILES, /(?:\btask |tasks\.(?:register|create)(?:<\w{1,80}>)?\(["'])(\w+)/g, false)
const MAVEN_MODULES = patternSystem('Maven module', ['pom.xml'], /<artifactId>([\w.-]{1,200})</g, true)

export async function checkGradle({ project, args }: Invocation): Promise<Outcome> {
  const paths = parseOptions(args, GRADLE_VALUED).operands.map(operand => operand.split(':').filter(Boolean))
  const modules = paths
    .flatMap(path => path.slice(0, -1))
    .map(async name => {
      const lookup = await lookUpIn(project, GRADLE_SETTINGS, name)
      // Settings may compute their modules from the folders.
      const hasFolder = BUILD_FILES.some(file => project.endingIn(`${name}/${file}`).length > 0)
      return hasFolder ? orInstalled(lookup) : lookup
    })
  const tasks = paths.flatMap(path => path.slice(-1)).map(name => lookUpIn(project, GRADLE_TASKS, name).then(orInstalled))
  return { lookup: worstOf(await Promise.all([...modules, ...tasks])) }
}

export async function checkMaven({ project, args }: Invocation): Promise<Outcome> {
  const options = parseOptions(args, MAVEN_VALUED)
  const names = options.values('-pl', '--projects').flatMap(list => list.split(',').flatMap(name => name.match(/[^!:/]+(?=\/?$)/) ?? []))
  const modules = await Promise.all(names.map(name => lookUpIn(project, MAVEN_MODULES, name)))
  return { lookup: worstOf([...modules, unknown('only Maven can confirm its goals')]), requires: options.values('-f', '--file') }
}

export async function checkDotnet({ args }: Invocation): Promise<Outcome> {
  const options = parseOptions(args, DOTNET_VALUED)
  const [subcommand = '', target] = options.operands
  const takesProject = target !== undefined && /^(?:build|test|restore|publish|pack|clean)$/.test(subcommand)
  const projects = [...options.values('--project', '--startup-project'), ...(takesProject ? [target] : [])]
  // A project is given by its file or by its folder.
  return { requires: projects.map(path => (/\.(?:\w\wproj|sln[xf]?|dll)$|\/$/.test(path) ? path : `${path}/`).replaceAll('\\', '/')) }
}
