import type { RigDefinition } from './definition.js'
import type { Rig } from './port.js'

const NAMES_LISTED = 12

/** Why the rig cannot play the clip, if it is one of ours and has none by that name. */
export function missingClip(rig: Rig, clip: string): string | undefined {
  const { definition } = rig as { definition?: RigDefinition }
  if (!(definition?.clips instanceof Map) || definition.clips.has(clip)) return undefined
  return noSuchClip(definition.file, clip, definition.clips.keys())
}

/** Lists the clips that there are, those that start most alike first. It keeps edit distance out of a game's bundle. */
export function noSuchClip(owner: string, clip: string, known: Iterable<string>): string {
  const letters = [...clip.toLowerCase(), '\0']
  const shared = (name: string): number => letters.findIndex((letter, at) => letter !== name[at]?.toLowerCase())
  const names = [...known].sort((a, b) => shared(b) - shared(a))
  const listed = names.slice(0, NAMES_LISTED).join(', ') + (names.length > NAMES_LISTED ? ', …' : '')
  return `${owner} has no clip "${clip}". It has: ${listed || 'none'}`
}
