import { takeOf } from '../../../adapters/host/repertoire.js'
import { mediaKindNamed } from '../../../assets/validate/media-kind.js'
import { relativePath } from '../sequence/file-names.js'
import { game } from '../stage/game.js'
import { clipsInGame, gameCast } from '../stage/game-cast.js'
import { knotsOf } from '../state/catalog.js'
import { files, pack } from '../state/pack.js'
import type { StoryNames } from './suggestions.js'

/** With `attack` for `attack-up` and `attack-side`, which a sprite plays by the way that it faces. */
export function withActions(clips: readonly string[]): string[] {
  const actions = clips.map(takeOf).flatMap(({ words, heading }) => (heading === undefined ? [] : words.join('-')))
  return [...new Set([...actions.filter(Boolean), ...clips])]
}

/** A model turns, so its `WalkLeft` is a clip of its own. */
const clipsOf = (actor: string): readonly string[] =>
  game?.view.shownCamera().z === undefined ? withActions(clipsInGame(actor)) : clipsInGame(actor)

/** All that a story can name: in its own files, in the pack, and in the running game. */
export function namesFor(story: string): StoryNames {
  const sounds = files.value.filter((file) => mediaKindNamed(file) === 'sound').map((file) => relativePath(story, file))
  return { knots: knotsOf(story), pack: pack.value, sounds, actors: [...gameCast().keys()], clipsOf }
}
