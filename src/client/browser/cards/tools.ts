/** How each of our tools is named in the conversation, and what a call of it asked for. */
import { fileName } from '../format.ts'
import type { IconName } from '../icons.tsx'
import type { Text } from '../text/en.ts'
import { intentOf, type Args } from './call.ts'

interface Tool {
  icon: IconName
  title: keyof Text['tools']
  asked?(args: Args, text: Text): (string | undefined)[]
}

const string = (value: unknown) => (typeof value === 'string' && value !== '' ? value : undefined)
const inQuotes = (value: unknown) => string(value) && `“${string(value)}”`

function askedOfVideo(args: Args): (string | undefined)[] {
  return [fileName(string(args.video_path) ?? ''), inQuotes(intentOf(args).query)]
}

function askedOfMap({ topic, file, page, section, sub }: Args, text: Text): (string | undefined)[] {
  const place = [page, section, sub].map(string).filter(Boolean).join(' › ')
  const asked = [inQuotes(topic), string(file), place].filter(Boolean)
  return asked.length > 0 ? asked : [text.map.index]
}

export const TOOLS: Partial<Record<string, Tool>> = {
  'dsh-pf-stream': { icon: 'video', title: 'video', asked: askedOfVideo },
  plugin_scout: { icon: 'search', title: 'scout', asked: args => [string(args.task)] },
  feature_map: { icon: 'map', title: 'map', asked: askedOfMap },
  feature_map_check: { icon: 'check', title: 'mapCheck', asked: (args, text) => [string(args.since) && text.since(String(args.since))] },
  feature_map_init: { icon: 'file', title: 'mapInit' },
  feature_map_adopt: { icon: 'file', title: 'mapAdopt' },
  feature_map_regen: { icon: 'file', title: 'mapRegen' },
  agents_md: { icon: 'check', title: 'agentsMd', asked: args => [string(args.action), string(args.file)] },
}
