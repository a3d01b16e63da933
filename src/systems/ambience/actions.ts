import type { AmbienceDefinition, SoundFiles } from '../../assets/pack.js'
import type { VolumeChannel } from '../../components/ambience.js'
import type { HoldOptions } from '../action-types.js'
import { checkChoice, checkFlag, checkName, checkNumber, checkTag } from '../checks.js'
import { attach } from '../entities.js'
import { newHold, releaseHostHolds } from '../holds.js'
import type { Runtime } from '../runtime.js'
import { channelOf, checkSource, spawnSource, spawnTrack } from './sources.js'

export function suppressAmbience(runtime: Runtime, category: string, reason: string, options?: HoldOptions): void {
  checkTag('category', category)
  checkTag('reason', reason)
  const { AmbienceSuppression } = runtime.tables
  const same = AmbienceSuppression.rows.find(
    (hold) => hold.owner === 'host' && hold.reason === reason && hold.category === category,
  )
  if (same) same.outlastsTravel = options?.outlastsTravel === true
  else attach(runtime, AmbienceSuppression, { ...newHold(runtime, 'host', reason, options), category })
}

export function releaseAmbience(runtime: Runtime, reason: string): void {
  checkTag('reason', reason)
  releaseHostHolds(runtime, runtime.tables.AmbienceSuppression, reason)
}

export function addAmbience(runtime: Runtime, definition: AmbienceDefinition): void {
  checkSource(definition)
  const { id, sound, category, gain = 1, at } = definition
  const channel = channelOf(definition)
  removeAmbience(runtime, id)
  const same = runtime.tables.AmbienceSource.rows.find(
    (source) =>
      !source.deck &&
      source.id === id &&
      source.sound === sound &&
      source.category === category &&
      source.channel === channel,
  )
  if (same) Object.assign(same, { leaving: false, gain, at: at && { ...at } })
  else spawnSource(runtime, definition)
}

export function removeAmbience({ tables }: Runtime, id: string): void {
  for (const source of tables.AmbienceSource.rows) if (!source.deck && source.id === id) source.leaving = true
}

export function playMusic(runtime: Runtime, files: SoundFiles | null): void {
  const sound = files as string | null
  if (sound !== null) checkName('sound', sound)
  const tracks = runtime.tables.AmbienceSource.rows.filter((source) => source.deck)
  const crossfading = tracks.some((track) => track.sounding)
  if (sound !== null && !tracks.some((track) => track.sound === sound))
    spawnTrack(runtime, sound).crossfading = crossfading
  for (const track of tracks) {
    const leaving = track.sound !== sound
    if (leaving !== track.leaving) Object.assign(track, { leaving, crossfading })
  }
}

export function setVolume(runtime: Runtime, channel: VolumeChannel, volume: number): void {
  checkChoice('channel', channel, Object.keys(runtime.mixer.volume))
  checkNumber('volume', volume, 0, 1)
  runtime.mixer.volume[channel] = volume
  mix(runtime)
}

export function setMuted(runtime: Runtime, channel: VolumeChannel, muted: boolean): void {
  checkChoice('channel', channel, Object.keys(runtime.mixer.muted))
  checkFlag('muted', muted)
  runtime.mixer.muted[channel] = muted
  mix(runtime)
}

function mix({ mixer: { volume, muted, gain } }: Runtime): void {
  const main = muted.main ? 0 : volume.main
  gain.music = muted.music ? 0 : main * volume.music
  gain.sfx = muted.sfx ? 0 : main * volume.sfx
}
