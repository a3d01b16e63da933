import type { Conversation } from '../../components/conversation.js'
import type { Rig } from '../../rig/port.js'
import { lookUp } from '../checks.js'
import { failureOf, startLoad } from '../loads.js'
import type { PlaybackEntry } from '../playback/entry.js'
import { releaseNeed } from '../playback/scene-assets.js'
import type { PortraitState } from '../portrait/state.js'
import { guard, reportProblem, reportThrow } from '../report.js'
import { entryAt } from '../runtime.js'
import { type ConversationRuntime, conversationsOnShow, isInBackground, speechOf } from './state.js'
import { voiceSeconds } from './voice.js'

/** How often a mouth opens while text appears, about as in speech. */
const SYLLABLES_A_SECOND = 5

/** Set only where the portrait feature is in use. */
const portraitStateOf = (runtime: ConversationRuntime): Partial<PortraitState> => runtime as Partial<PortraitState>

/** The HUD's pilot, if it is in view and this is a background line of its own. */
export function hudSpeaker(runtime: ConversationRuntime, talk: Conversation): Rig | null {
  const { scene, preview } = portraitStateOf(runtime)
  const pilot = lookUp(runtime.content.speakers, talk.wording.speaker)?.pilot
  const inView = preview?.active && runtime.screen.hud && isInBackground(entryAt(runtime, talk))
  return inView && scene && scene.pilot.key === pilot ? scene.pilot.rig : null
}

export function portraitOf(runtime: ConversationRuntime, talk: Conversation): Rig | null {
  const { portraits } = speechOf(runtime, entryAt(runtime, talk))
  return portraits.get(talk.wording.speaker as string)?.load?.value ?? null
}

export function endSpeaking(runtime: ConversationRuntime, entry: PlaybackEntry): void {
  const speech = speechOf(runtime, entry)
  const rig = speech.speaking
  speech.speaking = null
  const own = [...speech.portraits.values()].some(({ load }) => load?.value === rig)
  // Any other has been disposed of.
  if (own || rig === portraitStateOf(runtime).scene?.pilot.rig)
    guard(runtime, 'rig', 'a speaker', () => rig?.speak?.(null))
}

/** Loads, moves and lets speak the portrait of each line on show. The others cost nothing. */
export function animateSpeakers(runtime: ConversationRuntime): void {
  if (runtime.tables.Conversation.rows.length === 0) return
  for (const talk of conversationsOnShow(runtime)) {
    const entry = entryAt(runtime, talk)
    const speech = speechOf(runtime, entry)
    const onHud = hudSpeaker(runtime, talk)
    const rig = onHud ?? loadPortrait(runtime, talk)
    if (rig !== speech.speaking) endSpeaking(runtime, entry)
    if (!rig) continue
    try {
      if (talk.mood?.speaker === talk.wording.speaker) {
        const { name } = talk.mood
        talk.mood = null
        rig.react({ type: 'named', name })
      }
      speech.speaking = rig
      rig.speak?.(mouthLevel(runtime, talk))
      // The portrait feature moves its own.
      if (!onHud) rig.advance(runtime.delta)
    } catch (error) {
      const portrait = speech.portraits.get(talk.wording.speaker as string)
      reportThrow(runtime, 'rig', portrait?.path ?? "the HUD's pilot", error)
      if (portrait) releaseNeed(runtime, portrait)
    }
  }
}

function loadPortrait(runtime: ConversationRuntime, talk: Conversation): Rig | null {
  const entry = entryAt(runtime, talk)
  const { portraits } = speechOf(runtime, entry)
  const speaker = talk.wording.speaker as string
  const path = lookUp(runtime.content.speakers, speaker)?.portrait
  if (path === undefined) return null
  const portrait = portraits.get(speaker) ?? {
    path,
    load: startLoad(runtime, path, () => entry.assets.loader.rig(path, 'pilot')),
  }
  portraits.set(speaker, portrait)
  if (portrait.load?.status === 'failed') {
    reportProblem(runtime, `"${speaker}" speaks without a portrait: ${failureOf(path, portrait.load)}`)
    releaseNeed(runtime, portrait)
  }
  return portraitOf(runtime, talk)
}

/** The voice's loudness while an adapter reports it, else a steady movement for as long as the text appears. */
function mouthLevel(runtime: ConversationRuntime, talk: Conversation): number {
  const entry = entryAt(runtime, talk)
  const { voiceLevel } = speechOf(runtime, entry)
  if (entry.playhead.pauses.size > 0) return 0
  if (voiceLevel !== null) return talk.elapsed > (voiceSeconds(runtime, talk) ?? Infinity) ? 0 : voiceLevel
  return talk.complete ? 0 : Math.abs(Math.sin(Math.PI * SYLLABLES_A_SECOND * talk.elapsed))
}
