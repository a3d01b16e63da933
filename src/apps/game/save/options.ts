import { type Cradl, type InputMap, Tags } from 'cradl'
import * as z from 'zod/mini'
import { conversationInput, INPUT_MAP } from '../flow/controls.js'
import type { SlotFormat } from './slot.js'

export const CHANNELS = ['main', 'music', 'sfx'] as const

const level = z.object({ volume: z.number().check(z.gte(0), z.lte(1)), muted: z.boolean() })
const control = z.string().check(z.regex(/^(key|pointer|pad|touch):\S+$/))

const schema = z.object({
  main: level,
  music: level,
  sfx: level,
  subtitles: z.boolean(),
  subtitleSize: z._default(z.enum(['small', 'medium', 'large']), 'medium'),
  subtitleBacking: z._default(z.boolean(), true),
  language: z.enum(['en', 'es']),
  portrait: z.boolean(),
  holdToSkip: z.boolean(),
  motion: z.enum(['system', 'reduced', 'full']),
  /** Controls by action, in contexts by name. An action that is left out has its default. */
  bindings: z.record(z.string(), z.record(z.string(), z.array(control))),
})

/** The player's settings. */
export type Options = z.infer<typeof schema>

export const OPTIONS_FORMAT: SlotFormat<Options> = { key: 'lantern-run.settings', name: 'settings', version: 1, schema }

export const DEFAULT_OPTIONS: Options = {
  main: { volume: 0.8, muted: false },
  music: { volume: 0.8, muted: false },
  sfx: { volume: 0.8, muted: false },
  subtitles: true,
  subtitleSize: 'medium',
  subtitleBacking: true,
  language: 'en',
  portrait: true,
  holdToSkip: false,
  motion: 'system',
  bindings: {},
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]))
}

export function bindingsOf(map: InputMap): Options['bindings'] {
  return mapValues(map, (actions) => mapValues(actions, ({ controls }) => [...controls]))
}

export function applyOptions(cradl: Cradl, options: Options): void {
  for (const channel of CHANNELS) {
    cradl.setVolume(channel, options[channel].volume)
    cradl.setMuted(channel, options[channel].muted)
  }
  cradl.setLanguage(options.language === 'en' ? null : options.language)
  cradl.configure({ holdToSkipSeconds: options.holdToSkip ? 0.7 : 0 })
  const map = mapValues(INPUT_MAP, (actions, context) =>
    mapValues(actions, (binding, action) => ({
      ...binding,
      controls: options.bindings[context]?.[action] ?? binding.controls,
    })),
  )
  cradl.setInputMap({ ...map, [Tags.Conversation]: conversationInput(map) })
}
