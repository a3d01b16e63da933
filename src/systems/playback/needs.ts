import type { IntroPlayback, Needed, PlaybackRig } from '../../components/playback.js'
import type { Sequence } from '../../sequence/types.js'
import { failureOf, releaseLoad, startLoad, timeoutOf } from '../loads.js'
import { reportProblem } from '../report.js'
import type { Runtime } from '../runtime.js'
import { livePlayback, takeLoadingHold } from './begin-playback.js'
import { dismissCast } from './cast.js'
import { voicedPath } from './language.js'
import { PROXY } from './names.js'

/** Starts loading the proxy, the props and the sounds that the sequence calls for. */
export function requestNeeds(runtime: Runtime, playback: IntroPlayback, sequence: Sequence): void {
  requestProxy(runtime, playback, sequence)
  for (const { binding, rig } of sequence.props) playback.rigs.push(requestRig(runtime, binding, rig, null))
  playback.sounds = sequence.sounds.map((sound) => {
    const path = voicedPath(runtime, sound)
    return { ...sound, path, load: startLoad(runtime, path, () => runtime.loader.sound(path)) }
  })
}

function requestProxy(runtime: Runtime, playback: IntroPlayback, sequence: Sequence): void {
  const { loadout } = runtime.player
  const definition = loadout === null ? undefined : runtime.content.loadouts?.[loadout]
  if (definition && sequence.bindings.includes(PROXY)) {
    playback.rigs.push(requestRig(runtime, PROXY, definition.visuals, loadout))
  }
}

function requestRig(runtime: Runtime, binding: string, path: string, loadout: string | null): PlaybackRig {
  const role = loadout === null ? 'prop' : 'ship'
  return { binding, loadout, path, load: startLoad(runtime, path, () => runtime.loader.rig(path, role)) }
}

/** Until it plays, a playback wears the latest loadout: a parked one goes back to loading. */
export function supersedeProxy(runtime: Runtime): void {
  const playback = livePlayback(runtime)
  if (!playback?.sequence?.bindings.includes(PROXY)) return
  if (playback.phase === 'parked') {
    dismissCast(runtime, playback)
    takeLoadingHold(runtime, playback)
    playback.phase = 'loading'
  }
  if (playback.phase !== 'loading') return
  for (const rig of playback.rigs) if (rig.binding === PROXY) releaseNeed(runtime, rig)
  playback.rigs = playback.rigs.filter((rig) => rig.binding !== PROXY)
  requestProxy(runtime, playback, playback.sequence)
}

/** Reports and drops what failed, and at the deadline what is still loading. True if anything is left to wait for. */
export function pollNeeds(runtime: Runtime, playback: IntroPlayback, late: boolean): boolean {
  let waiting = false
  for (const need of needsOf(playback)) {
    if (!need.load || need.load.status === 'done') continue
    const failed = need.load.status === 'failed'
    if (failed || late) {
      const cause = failed ? failureOf(need.path, need.load) : timeoutOf(runtime, need.path)
      reportProblem(runtime, `The ${playback.kind} plays without ${cause}`)
      releaseNeed(runtime, need)
    } else {
      waiting = true
    }
  }
  return waiting
}

export function needsOf(playback: IntroPlayback): Needed<unknown>[] {
  return [...playback.rigs, ...playback.sounds]
}

export function releaseNeed(runtime: Runtime, need: Needed<unknown>): void {
  const { load } = need
  need.load = null
  releaseLoad(runtime, need.path, load)
}
