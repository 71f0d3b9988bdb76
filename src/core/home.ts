import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** As DSH resolves it. Jobs and the command line have no host to ask. */
export function dshHome(): string {
  return folderFrom(process.env.DSH_HOME) ?? join(homedir(), '.dsh')
}

/** The only place outside a project that the bundle writes to. */
export function fieldkitHome(): string {
  return join(dshHome(), 'fieldkit')
}

export function modelsFolder(): string {
  return folderFrom(process.env.FIELDKIT_MODELS) ?? join(fieldkitHome(), 'models')
}

/** How a user starts our command line. Installing the bundle puts it on the `PATH` of the profile only. */
export function commandLine(): string {
  const profile = /\/profiles\/([\w.-]+)\/node_modules\//.exec(import.meta.url)?.[1]
  return profile === undefined ? 'dsh-fieldkit' : `dsh plugin --profile ${profile} exec dsh-fieldkit`
}

function folderFrom(variable: string | undefined): string | undefined {
  if (!variable?.trim()) return undefined
  return resolve(variable.replace(/^~(?=$|[/\\])/, () => homedir()))
}
