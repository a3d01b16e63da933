import type { AmbienceDefinition, LevelDefinition, SoundFiles } from '../../assets/pack.js'
import { splitSoundFiles } from '../../assets/sound-files.js'
import { Tags, tagCovers } from '../../common/tags.js'
import { AmbienceSource, SuppressionCount } from '../../components/ambience.js'
import { asName, asTag, lookUp } from '../checks.js'
import type { Core } from '../core.js'

const DECK_ID = 'music-deck'

export function channelOf({ channel, category }: AmbienceDefinition): AmbienceSource['channel'] {
  return channel ?? (tagCovers(Tags.Music, category) ? 'music' : 'sfx')
}

export function spawnSource(core: Core, definition: AmbienceDefinition, deck = false): AmbienceSource {
  const { ecs } = core
  const { id, category, gain = 1, at, whenSuppressed = 'stop' } = definition
  const { path: sound, fallbacks } = splitSoundFiles(definition.sound)
  const entity = ecs.spawn()
  return ecs.add(AmbienceSource, {
    entity,
    id: asName('ambience id', id),
    category: asTag('category', category),
    sound,
    fallbacks,
    channel: channelOf(definition),
    gain,
    at: at && { ...at },
    whenSuppressed,
    deck,
    leaving: false,
    suppressions: ecs.add(SuppressionCount, { entity, count: 0 }),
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
export function changeTrack(core: Core, files: SoundFiles | null): void {
  const sound = files === null ? null : splitSoundFiles(files).path
  const whenSuppressed = lookUp(core.content.levels, core.player.level)?.musicWhenSuppressed ?? 'stop'
  const tracks = core.ecs.query(AmbienceSource).filter((source) => source.deck)
  const crossfading = tracks.some((track) => track.sounding)
  if (files !== null && !tracks.some((track) => track.sound === sound)) {
    spawnSource(core, { id: DECK_ID, category: Tags.Music, sound: files, whenSuppressed }, true).crossfading =
      crossfading
  }
  for (const track of tracks) {
    const leaving = track.sound !== sound
    if (leaving !== track.leaving) Object.assign(track, { leaving, crossfading })
    if (!leaving) track.whenSuppressed = whenSuppressed
  }
}

export function startLevelAmbience(core: Core, { ambience = [], music }: LevelDefinition = {}): void {
  for (const { entity, deck } of core.ecs.query(AmbienceSource)) {
    if (!(deck && core.settings.musicOutlastsTravel)) core.ecs.despawn(entity)
  }
  for (const source of ambience) spawnSource(core, source)
  changeTrack(core, music || null)
}
