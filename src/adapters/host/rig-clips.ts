import { ensure } from '../../common/maps.js'
import type { RigDefinition } from '../../rig/definition.js'
import { FileRig } from '../../rig/file-rig.js'
import { missingClip } from '../../rig/missing-clip.js'
import type { Rig } from '../../rig/port.js'
import type { Clips } from './puppet.js'

const NO_NAMES: readonly string[] = []
const names = new WeakMap<RigDefinition, readonly string[]>()

/** A rig's clips. One of a host's own kind does not list them, and is asked for any. `idleTime` runs beneath them. */
export function rigClips(rig: Rig, idleTime: () => number): Clips {
  const definition = rig instanceof FileRig ? rig.definition : undefined
  return {
    names: () => (definition ? ensure(names, definition, () => [...definition.clips.keys()]) : NO_NAMES),
    whyNot: (name) => missingClip(rig, name),
    secondsOf: (name) => definition?.clips.get(name)?.duration,
    show: ([{ name, time }]) => rig.scrub?.(idleTime(), name, time),
  }
}
