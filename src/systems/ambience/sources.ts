import type { AmbienceDefinition, LevelDefinition } from '../../assets/pack.js'
import { Tags, tagCovers } from '../../common/tags.js'
import type { AmbienceSource } from '../../components/ambience.js'
import { checkChoice, checkName, checkNumber, checkPositive, checkTag } from '../checks.js'
import { attach, despawnWhere, spawn } from '../entities.js'
import type { Runtime } from '../runtime.js'

const DECK_ID = 'music-deck'

export function checkSource({ id, category, sound, gain = 1, channel = 'sfx', at }: AmbienceDefinition): void {
  checkName('ambience id', id)
  checkTag('category', category)
  checkName('sound', sound as string)
  checkNumber('gain', gain, 0)
  checkChoice('channel', channel, ['music', 'sfx'])
  if (!at) return
  checkNumber('x', at.x)
  checkNumber('y', at.y)
  checkPositive('radius', at.radius)
}

export function channelOf({ channel, category }: AmbienceDefinition): AmbienceSource['channel'] {
  return channel ?? (tagCovers(Tags.Music, category) ? 'music' : 'sfx')
}

export function spawnSource(runtime: Runtime, definition: AmbienceDefinition, deck = false): AmbienceSource {
  const { tables } = runtime
  const { id, category, sound, gain = 1, at } = definition
  const entity = spawn(runtime)
  return attach(runtime, tables.AmbienceSource, {
    entity,
    id,
    category,
    sound: sound as string,
    channel: channelOf(definition),
    gain,
    at: at && { ...at },
    deck,
    leaving: false,
    suppressions: attach(runtime, tables.SuppressionCount, { entity, count: 0 }),
    sounding: false,
    fade: 0,
    fadeRate: 0,
    crossfading: false,
    heard: 0,
    pan: 0,
  })
}

export function spawnTrack(runtime: Runtime, sound: string): AmbienceSource {
  return spawnSource(runtime, { id: DECK_ID, category: Tags.Music, sound }, true)
}

export function startLevelAmbience(runtime: Runtime, { ambience = [], music }: LevelDefinition): void {
  despawnWhere(runtime, runtime.tables.AmbienceSource)
  for (const source of ambience) spawnSource(runtime, source)
  if (music) spawnTrack(runtime, music as string)
}
