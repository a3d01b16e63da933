import type { Line } from '../../components/conversation.js'
import { PreviewReadiness } from '../../components/preview.js'
import type { Rig } from '../../rig/port.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import { failureOf, startLoad } from '../loads.js'
import { reportProblem, reportThrow } from '../report.js'
import { loaderOf, releaseNeed } from '../scene/files.js'
import { isAttended, stateOf } from '../scene/state.js'
import { endSpeaking, hudPilot, linesOnShow, speechOf, talkOf } from './speech.js'
import { voiceSeconds } from './voice.js'

/** How often a mouth opens while text appears, about as in speech. */
const SYLLABLES_A_SECOND = 5

/** The HUD's pilot, if it is in view and this is a background line of its own. */
export function hudSpeaker(core: Core, line: Line): Rig | null {
  const pilot = hudPilot(core)
  const inView =
    core.ecs.get(core.player.entity, PreviewReadiness)?.active && core.screen.hud && !isAttended(core, line.entity)
  return inView && pilot && pilot.key === lookUp(core.content.speakers, line.wording.speaker)?.pilot ? pilot.rig : null
}

export function portraitOf(core: Core, { entity, wording }: Line): Rig | null {
  return speechOf(core, entity).portraits.get(wording.speaker as string)?.load?.value ?? null
}

/** Loads, moves and lets speak the portrait of each line on show. The others cost nothing. */
export function animateSpeakers(core: Core): void {
  for (const line of linesOnShow(core)) {
    const talk = talkOf(core, line)
    const speech = speechOf(core, line.entity)
    const onHud = hudSpeaker(core, line)
    const rig = onHud ?? loadPortrait(core, line)
    if (rig !== speech.speaking) endSpeaking(core, speech)
    if (!rig) continue
    try {
      if (talk.mood?.speaker === line.wording.speaker) {
        const { name } = talk.mood
        talk.mood = null
        rig.react({ type: 'named', name })
      }
      speech.speaking = rig
      rig.speak?.(mouthLevel(core, line))
      // The portrait feature moves its own.
      if (!onHud) rig.advance(core.session.delta)
    } catch (error) {
      const portrait = speech.portraits.get(line.wording.speaker as string)
      reportThrow(core, 'rig', portrait?.path ?? "the HUD's pilot", error, line.entity)
      if (portrait) releaseNeed(core, portrait)
    }
  }
}

function loadPortrait(core: Core, line: Line): Rig | null {
  const { portraits } = speechOf(core, line.entity)
  const speaker = line.wording.speaker as string
  const path = lookUp(core.content.speakers, speaker)?.portrait
  if (path === undefined) return null
  const portrait = portraits.get(speaker) ?? {
    path,
    load: startLoad(core, path, () => loaderOf(core, line.entity).rig(path, 'pilot')),
  }
  portraits.set(speaker, portrait)
  if (portrait.load?.status === 'failed') {
    reportProblem(core, `"${speaker}" speaks without a portrait: ${failureOf(path, portrait.load)}`, line.entity)
    releaseNeed(core, portrait)
  }
  return portraitOf(core, line)
}

/** The voice's loudness while an adapter reports it, else a steady movement for as long as the text appears. */
function mouthLevel(core: Core, line: Line): number {
  const { voiceLevel } = speechOf(core, line.entity)
  if (stateOf(core, line.entity).pauses.size > 0) return 0
  if (voiceLevel !== null) return line.elapsed > (voiceSeconds(core, line) ?? Infinity) ? 0 : voiceLevel
  return line.complete ? 0 : Math.abs(Math.sin(Math.PI * SYLLABLES_A_SECOND * line.elapsed))
}
