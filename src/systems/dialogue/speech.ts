import { Conversation, DialogueLog, Line } from '../../components/conversation.js'
import type { Row } from '../../components/define.js'
import { Hurried, PlaybackRequest } from '../../components/playback.js'
import type { Needed } from '../../components/playback-view.js'
import { PreviewScene, type PreviewSlot } from '../../components/preview.js'
import type { Rig } from '../../rig/port.js'
import type { Core } from '../core.js'
import { guard } from '../report.js'
import { releaseNeed } from '../scene/files.js'
import { isPlaying, isSetAside, rootOf, stateOf } from '../scene/state.js'
import { defineSideTable } from '../world/side-table.js'

/** What is not plain data of one conversation. */
export interface Speech extends Row {
  /** By speaker. */
  readonly portraits: Map<string, Needed<Rig>>
  voice: Needed<unknown> | null
  /** Null unless an adapter reports it for this line. */
  voiceLevel: number | null
  /** The rig that is in the middle of a line. */
  speaking: Rig | null
}

export const Speech = defineSideTable<Speech>('Speech', {
  release(core, speech) {
    endSpeaking(core, speech)
    for (const each of [speech.voice, ...speech.portraits.values()]) if (each) releaseNeed(core, each)
  },
})

export function speechOf({ ecs }: Core, entity: number): Speech {
  return (
    ecs.get(entity, Speech) ??
    ecs.add(Speech, { entity, portraits: new Map(), voice: null, voiceLevel: null, speaking: null })
  )
}

export function endSpeaking(core: Core, speech: Speech): void {
  const rig = speech.speaking
  speech.speaking = null
  const own = [...speech.portraits.values()].some(({ load }) => load?.value === rig)
  // Any other has been disposed of.
  if (own || rig === hudPilot(core)?.rig) guard(core, 'rig', 'a speaker', () => rig?.speak?.(null))
}

/** Undefined where the portrait feature is not in use. */
export function hudPilot({ ecs, player }: Core): PreviewSlot | undefined {
  return ecs.get(player.entity, PreviewScene)?.pilot
}

export function logOf({ ecs, player }: Core): DialogueLog {
  return ecs.of(player.entity, DialogueLog)
}

export function talkOf({ ecs }: Core, { entity }: Line): Conversation {
  return ecs.of(entity, Conversation)
}

/** The lines on show, with the one that wins the screen first. */
export function linesOnShow(core: Core): Line[] {
  const { ecs } = core
  const rankOf = ({ entity }: Line): number => ecs.of(rootOf(core, entity), PlaybackRequest).rank
  const isSeen = (scene: number): boolean => !ecs.has(scene, Hurried) && !isSetAside(core, scene)
  return ecs
    .query(Line)
    .filter(({ entity, line }) => line !== 0 && isPlaying(stateOf(core, entity)) && isSeen(rootOf(core, entity)))
    .sort((a, b) => rankOf(b) - rankOf(a))
}
