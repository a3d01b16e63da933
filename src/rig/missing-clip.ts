import type { RigDefinition } from './definition.js'
import type { Rig } from './port.js'

const NAMES_LISTED = 12

/** Why the rig cannot play the clip, if it is one of ours and has none by that name. */
export function missingClip(rig: Rig, clip: string): string | undefined {
  const { definition } = rig as { definition?: Partial<RigDefinition> }
  if (!(definition?.clips instanceof Map) || definition.clips.has(clip)) return undefined
  // Longest shared start first, so that the name that was meant is among those listed.
  const shared = (name: string): number =>
    [...clip.toLowerCase(), '\0'].findIndex((c, at) => c !== name[at]?.toLowerCase())
  const names = [...definition.clips.keys()].sort((a, b) => shared(b) - shared(a))
  const listed = names.slice(0, NAMES_LISTED).join(', ') + (names.length > NAMES_LISTED ? ', …' : '')
  return `${definition.file} has no clip "${clip}". It has: ${listed || 'none'}`
}
