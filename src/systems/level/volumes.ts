import type { VolumeChannel } from '../../components/ambience.js'
import { checkChoice, checkFlag, checkNumber } from '../checks.js'
import type { Runtime } from '../runtime.js'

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
