import { resolvePath } from '../../../assets/paths.js'
import { Conversation } from '../../../components/conversation.js'
import { Owned } from '../../../components/owned.js'
import type { Needed } from '../../../components/playback-view.js'
import { failureOf, timeoutOf } from '../../loads.js'
import { releaseNeed } from '../../scene/files.js'
import { reached } from '../../timers.js'
import { playSceneMusic } from '../music.js'
import { awaitSound, fetchSounds, stopAwaitingSounds } from '../sounds-ahead.js'
import type { DirectionKind, Stage } from '../stage.js'

function conversationOf({ core: { ecs }, direction }: Stage): Conversation {
  return ecs.of(ecs.of(direction.entity, Owned).owner as number, Conversation)
}

/** Undefined for one of the pack's effects. */
function fileOf(stage: Stage): Needed<unknown> | undefined {
  return fetchSounds(stage.core, conversationOf(stage), [stage.direction.call])[0]
}

/** Plays the sound, unless its file is still to come. A file that fails or is too late is reported once, and left out. */
function playIfHere(stage: Stage, written: string): boolean {
  const { core, direction } = stage
  const file = fileOf(stage)
  if (!file || file.load?.status === 'done') stage.raise({ type: 'sound', sound: file?.path ?? written })
  else if (file.load) {
    const failed = file.load.status === 'failed'
    if (!failed && !reached(direction.elapsed, core.settings.loadTimeoutSeconds)) {
      if (direction.awaited) awaitSound(core, conversationOf(stage), file)
      return false
    }
    const cause = failed ? failureOf(file.path, file.load) : timeoutOf(core, file.path)
    releaseNeed(core, file)
    throw new Error(cause)
  }
  return true
}

export const sound: DirectionKind<{ file: string }, { file: string }> = {
  forms: ['FILE'],
  does: "Plays a file, or one of the pack's effects, and goes on at once",
  // A file that could not be fetched in time is waited for, as a line's voice is, so that it is heard in its place.
  start: (stage, { file }) => ({ file, seconds: stage.unwatched || playIfHere(stage, file) ? 0 : null }),
  endedAgo: (stage, { file }) => (playIfHere(stage, file) ? 0 : undefined),
  finish: (stage) => void stopAwaitingSounds(stage.core, conversationOf(stage)),
}

export const music: DirectionKind<{ file?: string }> = {
  forms: ['off', 'FILE'],
  does: 'Changes the music, which is heard through the scene and plays on after it',
  start(stage, { file }) {
    // As in a sequence, a path is relative to the file that names it.
    stage.blocking.music = file === undefined ? null : resolvePath(conversationOf(stage).story, file)
    if (stage.unwatched !== 'leave') playSceneMusic(stage.core, stage.blocking)
    return {}
  },
}
