import { renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Config } from '../../src/tavily/config.ts'
import { insertRow, until } from '../host/index.js'
import { TAVILY_KEY } from '../host/tavily.js'

export const KEY = { value: TAVILY_KEY, origin: 'TAVILY_API_KEY in the credential file' }

/** The row's full config, always with the loopback server's address. */
export function configFor(tavily, fields = {}) {
  return Config({ ...fields, baseURL: tavily.url + (fields.baseURL ?? '') })
}

export function rowPatch(tavily, config = {}) {
  return { id: 'fieldkit-tavily', config: { baseURL: tavily.url, ...config } }
}

export function standIn(name, config) {
  return insertRow(name, join(import.meta.dirname, 'stand-ins', `${name}.ts`), config)
}

/** The host's watcher drops a save that follows another at once, and saving again takes far longer than this pause. */
export async function repatch(host, ...patch) {
  await sleep(70)
  await host.setPatch(patch)
}

/** Edits the credential file as a user would, and waits until the host has read it. */
export async function storeKey(host, key) {
  const file = join(host.home, '.credentials.yaml')
  writeFileSync(`${file}.new`, JSON.stringify({ TAVILY_API_KEY: key }), { mode: 0o600 })
  renameSync(`${file}.new`, file)
  const stored = () => host.evaluate(async ctx => (await ctx.get('credentials').resolve('TAVILY_API_KEY'))?.value)
  await until(async () => (await stored()) === key, 'the credential file to be read')
}

/** This row's lines of `/fieldkit`. */
export async function statusOf(chat) {
  return /^fieldkit-tavily\n((?: .*\n?)+)/m.exec((await chat.command('/fieldkit')).text)[1]
}
