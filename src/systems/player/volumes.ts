import type { VolumeChannel } from '../../components/ambience.js'
import { checkChoice, checkFlag, checkNumber } from '../checks.js'
import type { Core } from '../core.js'

export function setVolume(core: Core, channel: VolumeChannel, volume: number): void {
  checkChoice('channel', channel, Object.keys(core.mixer.volume))
  checkNumber('volume', volume, 0, 1)
  core.mixer.volume[channel] = volume
  mix(core)
}

export function setMuted(core: Core, channel: VolumeChannel, muted: boolean): void {
  checkChoice('channel', channel, Object.keys(core.mixer.muted))
  checkFlag('muted', muted)
  core.mixer.muted[channel] = muted
  mix(core)
}

function mix({ mixer: { volume, muted, gain } }: Core): void {
  const main = muted.main ? 0 : volume.main
  gain.music = muted.music ? 0 : main * volume.music
  gain.sfx = muted.sfx ? 0 : main * volume.sfx
}
