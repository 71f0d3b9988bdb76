/** Secrets by name. One is looked up at each use and never kept, so that a change applies at once. */
import { dirname, join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { CredentialRef } from '@deepseek-ai/dsh-credentials'
import { profileOf } from './profile.ts'

// Anything shorter is a placeholder for a proxy that needs no key, and blanking it out would garble ordinary words.
const SHORTEST_SECRET = 8

const SOURCES: Partial<Record<string, string>> = {
  env: 'the launch environment',
  process: 'the launch environment',
  file: 'the credential file',
  'project-env': "the project's .env file",
  'user-env': "the DSH home's .env file",
}

export interface Secret {
  value: string
  /** Where it came from, in words, such as "TAVILY_API_KEY in the credential file". */
  origin: string
}

interface LaunchEnvironment {
  get(name: string): { value: string; source: string } | undefined
}

/** From the credentials service, which some profiles lack, or else from the launch environment. A blank value is none. */
export async function resolveSecret(ctx: Context, name: string): Promise<Secret | undefined> {
  const launch = ctx.get('launchEnvironment') as LaunchEnvironment | undefined
  const stored = await ctx.get('credentials')?.resolve(name as CredentialRef)
  const found = stored ?? (launch ? launch.get(name) : { value: process.env[name], source: 'env' })
  return found && toSecret(found.value, `${name} in ${SOURCES[found.source] ?? `the "${found.source}" credential store`}`)
}

export function toSecret(text: string | undefined, origin: string): Secret | undefined {
  const value = text?.trim()
  return value ? { value, origin } : undefined
}

/** Check this first: `fetch` refuses other header values with an error that quotes them. */
export function fitsHeader({ value }: Secret): boolean {
  return /^[!-~]+$/.test(value)
}

/** `text` without the secret, be it plain, JSON-escaped or URL-encoded. Redact before clipping, or a part may survive. */
export function redact(text: string, { value }: Secret): string {
  if (value.length < SHORTEST_SECRET) return text
  const spellings = [JSON.stringify(value).slice(1, -1), encodeURIComponent(value.toWellFormed()), value]
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, '[redacted]'), text)
}

export function credentialsFile(ctx: Context): string {
  return join(dirname(profileOf(ctx).homePatchFile), '.credentials.yaml')
}

/**
 * How to store a secret on this host, to follow "then". It never advises editing the credentials file:
 * its layout differs between versions, and the wrong one stops DSH from starting.
 */
export function howToStore(ctx: Context, name: string): string {
  const exporting = `set ${name} in the environment that starts DSH`
  return ctx.get('credentials') && ctx.get('connection') ? `paste it in Settings > Fieldkit, or ${exporting}` : exporting
}
