import type { EntityData } from '../../components/bookmark.js'
import { isRecord } from '../../components/saved-fields.js'
import type { Core } from '../core.js'
import { cutsceneNamed } from '../scene/presets.js'

// Version 1 had every playback as a timeline, with its wait and its conversation on the same entity.

/** Gives the entity as version 2 has it. Whatever is damaged is left for the check that follows to name. */
export function fromVersion1(core: Core, entity: EntityData): EntityData {
  if (!isRecord(entity) || !Object.values(entity).every(isRecord)) return entity
  if (entity.Player) return { ...entity, Player: playerOf(entity.Player) }
  if (entity.StoryState) return { ...entity, StoryState: { ...entity.StoryState, threads: 0, formerly: [] } }
  const isPlayback = ['PlaybackRequest', 'PlaybackState', 'Playhead', 'CueCursor'].every((name) => entity[name])
  return isPlayback ? sceneOf(core, entity) : entity
}

function playerOf({ seenOnce, ...player }: EntityData[string]): EntityData[string] {
  const intros = Array.isArray(seenOnce) && seenOnce.map((level) => `intro:${level}`)
  return { ...player, seen: intros && Array.isArray(player.completed) ? [...player.completed, ...intros] : seenOnce }
}

function sceneOf(core: Core, { Playhead, CueCursor, Wait, Conversation, ...scene }: EntityData): EntityData {
  const { rate, ...playhead } = Playhead
  const { firesSkipped, ...places } = CueCursor
  const hasStarted = places.digest !== null
  const state = { ...scene.PlaybackState, rate, signals: [], owed: hasStarted }
  const waitedFor = Wait && (Wait.story === null ? { Wait } : conversationOf(Wait, Conversation))
  const { kind, id } = scene.PlaybackRequest
  const definition = kind === 'cutscene' ? cutsceneNamed(core, id as string) : { sequence: id }
  if (definition ? definition.sequence === undefined : Wait?.story && playhead.time === 0) {
    const finished = scene.PlaybackState.finished || (!Wait && places.nextWait === 1)
    return { ...scene, PlaybackState: { ...state, finished }, ...waitedFor }
  }
  return {
    ...scene,
    PlaybackState: state,
    Playhead: { ...playhead, waiting: waitedFor !== undefined },
    CueCursor: { firesSkipped, saved: hasStarted ? places : null, gone: [], suspended: [] },
    ...(waitedFor && { Owned: { parts: [waitedFor] } }),
  }
}

function conversationOf({ story, knot }: EntityData[string], saved: EntityData[string] | undefined): EntityData {
  if (!saved) return { Conversation: { story, knot, thread: null, lost: false, upcoming: null, mood: null } }
  const { story: path, thread, lost, upcoming, mood, ...line } = saved
  return { Conversation: { story: path, knot, thread, lost, upcoming, mood }, Line: { ...line, pondered: 0 } }
}
