import { splitSoundFiles } from '../../assets/sound-files.js'
import type { Conversation } from '../../components/conversation.js'
import { lookUp } from '../checks.js'
import { failureOf, startLoad, timeoutOf } from '../loads.js'
import type { PlaybackEntry } from '../playback/entry.js'
import { translatedVoice } from '../playback/language.js'
import { releaseNeed } from '../playback/scene-assets.js'
import { reportProblem } from '../report.js'
import { entryAt } from '../runtime.js'
import { reached } from '../timers.js'
import { type ConversationRuntime, speechOf } from './state.js'
import { idOf } from './wording.js'

export function stopVoice(runtime: ConversationRuntime, entry: PlaybackEntry): void {
  const speech = speechOf(runtime, entry)
  if (speech.voice) releaseNeed(runtime, speech.voice)
  speech.voice = null
  speech.voiceLevel = null
}

/** In place of the last line's. */
export function loadVoice(runtime: ConversationRuntime, talk: Conversation): void {
  const entry = entryAt(runtime, talk)
  const id = idOf(talk.source)
  const files = translatedVoice(runtime, id) ?? lookUp(runtime.content.voices, id)
  stopVoice(runtime, entry)
  talk.voiceWaited = 0
  if (files === undefined || !talk.voiced) return
  const { path, fallbacks } = splitSoundFiles(files)
  const load = startLoad(runtime, path, () => entry.assets.loader.sound(path, fallbacks))
  speechOf(runtime, entry).voice = { path, load }
}

/** True while the line's voice is still to come. One that fails, or is too late, is reported and left out. */
export function awaitVoice(runtime: ConversationRuntime, talk: Conversation): boolean {
  const entry = entryAt(runtime, talk)
  const { voice } = speechOf(runtime, entry)
  if (!voice?.load || voice.load.status === 'done') return false
  talk.voiceWaited += runtime.delta
  const failed = voice.load.status === 'failed'
  if (!failed && !reached(talk.voiceWaited, runtime.settings.loadTimeoutSeconds)) return true
  const cause = failed ? failureOf(voice.path, voice.load) : timeoutOf(runtime, voice.path)
  reportProblem(runtime, `A line is shown without its voice: ${cause}`)
  stopVoice(runtime, entry)
  return false
}

/** Undefined for a line with no voice, and where nothing decodes sounds. */
export function voiceSeconds(runtime: ConversationRuntime, talk: Conversation): number | undefined {
  const { voice } = speechOf(runtime, entryAt(runtime, talk))
  const seconds = (voice?.load?.value as { duration?: number } | null | undefined)?.duration
  return Number.isFinite(seconds) ? seconds : undefined
}
