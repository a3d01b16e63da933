import { mediaKindNamed } from '../../../assets/validate/media-kind.js'
import { relativePath } from '../sequence/file-names.js'
import { clipsInGame, gameCast } from '../stage/game-cast.js'
import { knotsOf } from '../state/catalog.js'
import { files, pack } from '../state/pack.js'
import type { StoryNames } from './suggestions.js'

/** All that a story can name: in its own files, in the pack, and in the running game. */
export function namesFor(story: string): StoryNames {
  const sounds = files.value.filter((file) => mediaKindNamed(file) === 'sound').map((file) => relativePath(story, file))
  return { knots: knotsOf(story), pack: pack.value, sounds, actors: [...gameCast().keys()], clipsOf: clipsInGame }
}
