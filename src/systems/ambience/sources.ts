import type { AmbienceDefinition, LevelDefinition, SoundFiles } from '../../assets/pack.js'
import { splitSoundFiles } from '../../assets/sound-files.js'
import { Tags, tagCovers } from '../../common/tags.js'
import type { AmbienceSource } from '../../components/ambience.js'
import type { AmbienceRows } from '../../components/stores.js'
import { lookUp } from '../checks.js'
import { attach, despawnWhere, spawn } from '../entities.js'
import type { RuntimeWith } from '../feature.js'

export type AmbienceRuntime = RuntimeWith<AmbienceRows>

const DECK_ID = 'music-deck'

export function channelOf({ channel, category }: AmbienceDefinition): AmbienceSource['channel'] {
  return channel ?? (tagCovers(Tags.Music, category) ? 'music' : 'sfx')
}

export function spawnSource(runtime: AmbienceRuntime, definition: AmbienceDefinition, deck = false): AmbienceSource {
  const { tables } = runtime
  const { id, category, gain = 1, at, whenSuppressed = 'stop' } = definition
  const { path: sound, fallbacks } = splitSoundFiles(definition.sound)
  const entity = spawn(runtime)
  return attach(runtime, tables.AmbienceSource, {
    entity,
    id,
    category: category.normalize(),
    sound,
    fallbacks,
    channel: channelOf(definition),
    gain,
    at: at && { ...at },
    whenSuppressed,
    deck,
    leaving: false,
    suppressions: attach(runtime, tables.SuppressionCount, { entity, count: 0 }),
    sounding: false,
    paused: false,
    fade: 0,
    fadeTarget: 0,
    fadeRate: 0,
    crossfading: false,
    heard: 0,
    pan: 0,
  })
}

/** Crossfades the deck to a track, or to silence. The current track plays on. */
export function changeTrack(runtime: AmbienceRuntime, files: SoundFiles | null): void {
  const sound = files === null ? null : splitSoundFiles(files).path
  const whenSuppressed = lookUp(runtime.content.levels, runtime.player.level)?.musicWhenSuppressed ?? 'stop'
  const tracks = runtime.tables.AmbienceSource.rows.filter((source) => source.deck)
  const crossfading = tracks.some((track) => track.sounding)
  if (files !== null && !tracks.some((track) => track.sound === sound)) {
    spawnSource(runtime, { id: DECK_ID, category: Tags.Music, sound: files, whenSuppressed }, true).crossfading =
      crossfading
  }
  for (const track of tracks) {
    const leaving = track.sound !== sound
    if (leaving !== track.leaving) Object.assign(track, { leaving, crossfading })
    if (!leaving) track.whenSuppressed = whenSuppressed
  }
}

export function startLevelAmbience(runtime: AmbienceRuntime, { ambience = [], music }: LevelDefinition = {}): void {
  despawnWhere(runtime, runtime.tables.AmbienceSource, ({ deck }) => !(deck && runtime.settings.musicOutlastsTravel))
  for (const source of ambience) spawnSource(runtime, source)
  changeTrack(runtime, music || null)
}
