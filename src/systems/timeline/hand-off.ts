import { PlaybackState } from '../../components/playback.js'
import { PLAYER_PROXY } from '../../sequence/names.js'
import type { Core } from '../core.js'
import { Reel } from '../stage/reel.js'

/** The stretch of sequence time over which the proxy's last speed is measured. */
const SPEED_SECONDS = 1e-3

/** Notes where the proxy is on the last frame, whether or not that was reached. */
export function noteHandOff({ ecs, session }: Core, scene: number): void {
  const staged = ecs.get(scene, Reel)?.staged
  const proxy = staged?.pose.bindings.find(({ binding }) => binding === PLAYER_PROXY)
  if (!staged || !proxy) return
  const { pose, host, sequence } = staged
  const home = host.locate(PLAYER_PROXY)
  const placeAt = (time: number): number[] => {
    pose.sampleAt({ time }, host)
    return (['x', 'y', 'rotation'] as const).map((property) => Number(proxy.get(property) ?? home?.[property] ?? 0))
  }
  const [[x0, y0], [x, y, rotation]] = [
    placeAt(Math.max(0, sequence.duration - SPEED_SECONDS)),
    placeAt(sequence.duration),
  ]
  const perSecond = ecs.of(scene, PlaybackState).rate / SPEED_SECONDS
  session.handOff = { x, y, rotation, vx: (x - x0) * perSecond, vy: (y - y0) * perSecond }
}
