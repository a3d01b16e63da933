import { splitSoundFiles } from '../../assets/sound-files.js'
import { Line } from '../../components/conversation.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import { spokenIn, translatedVoice } from '../language/language.js'
import { failureOf, startLoad, timeoutOf } from '../loads.js'
import { reportProblem } from '../report.js'
import { loaderOf, releaseNeed } from '../scene/files.js'
import { reached } from '../timers.js'
import { Speech, speechOf } from './speech.js'
import { idOf } from './wording.js'

export function stopVoice(core: Core, entity: number): void {
  const speech = core.ecs.get(entity, Speech)
  if (!speech) return
  if (speech.voice) releaseNeed(core, speech.voice)
  speech.voice = null
  speech.voiceLevel = null
}

/** Stops the voice of the line on show for good, so that a change of language does not start it again. */
export function silence(core: Core, entity: number): void {
  const line = core.ecs.get(entity, Line)
  if (line) line.voiced = false
  stopVoice(core, entity)
}

/** In place of the last line's. */
export function loadVoice(core: Core, line: Line): void {
  const id = idOf(line.source)
  const files = translatedVoice(spokenIn(core, line.entity), id) ?? lookUp(core.content.voices, id)
  stopVoice(core, line.entity)
  line.voiceWaited = 0
  if (files === undefined || !line.voiced) return
  const { path, fallbacks } = splitSoundFiles(files)
  const load = startLoad(core, path, () => loaderOf(core, line.entity).sound(path, fallbacks))
  speechOf(core, line.entity).voice = { path, load }
}

/** True while the line's voice is still to come. One that fails, or is too late, is reported and left out. */
export function awaitVoice(core: Core, line: Line): boolean {
  const { voice } = speechOf(core, line.entity)
  if (!voice?.load || voice.load.status === 'done') return false
  line.voiceWaited += core.session.delta
  const failed = voice.load.status === 'failed'
  if (!failed && !reached(line.voiceWaited, core.settings.loadTimeoutSeconds)) return true
  const cause = failed ? failureOf(voice.path, voice.load) : timeoutOf(core, voice.path)
  reportProblem(core, `A line is shown without its voice: ${cause}`, line.entity)
  stopVoice(core, line.entity)
  return false
}

/** Undefined for a line with no voice, and where nothing decodes sounds. */
export function voiceSeconds(core: Core, { entity }: Line): number | undefined {
  const sound = speechOf(core, entity).voice?.load?.value as { duration?: number } | undefined
  return Number.isFinite(sound?.duration) ? sound?.duration : undefined
}
