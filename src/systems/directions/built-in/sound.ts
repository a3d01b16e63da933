import { resolvePath } from '../../../assets/paths.js'
import { Conversation } from '../../../components/conversation.js'
import { Owned } from '../../../components/owned.js'
import { lookUp } from '../../checks.js'
import { playSceneMusic } from '../music.js'
import type { DirectionKind, Stage } from '../stage.js'

/** As in a sequence, a path is relative to the file that names it. */
function pathOf({ core: { ecs }, direction }: Stage, file: string): string {
  return resolvePath(ecs.of(ecs.of(direction.entity, Owned).owner as number, Conversation).story, file)
}

export const sound: DirectionKind<{ file: string }> = {
  forms: ['FILE'],
  does: "Plays a file, or one of the pack's effects, and goes on at once",
  start(stage, { file }) {
    const isEffect = lookUp(stage.core.content.effects, file) !== undefined
    if (!stage.unwatched) stage.raise({ type: 'sound', sound: isEffect ? file : pathOf(stage, file) })
    return {}
  },
}

export const music: DirectionKind<{ file?: string }> = {
  forms: ['off', 'FILE'],
  does: 'Changes the music, which is heard through the scene and plays on after it',
  start(stage, { file }) {
    stage.blocking.music = file === undefined ? null : pathOf(stage, file)
    if (stage.unwatched !== 'leave') playSceneMusic(stage.core, stage.blocking)
    return {}
  },
}
