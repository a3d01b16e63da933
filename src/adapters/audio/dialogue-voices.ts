import type { CradlCore } from '../../cradl.js'
import type { ConversationsApi } from '../../systems/story/api.js'
import { isSound } from './decoder.js'
import type { Output } from './output.js'
import { createTrack, MAX_DRIFT_SECONDS, type Track } from './track.js'

const DUCK_SECONDS = 0.25
/** Slow, so that the music does not swell between two lines. */
const RECOVER_SECONDS = 2
/** About a syllable's rise. */
const WINDOW_SECONDS = 0.04

export interface DialogueVoices {
  sync(output: Output): void
  clear(): void
}

/** Plays the voice of each line on show, at the line's own time, and ducks the music under it. */
export function createDialogueVoices(
  cradl: CradlCore & Partial<Pick<ConversationsApi, 'dialogues' | 'setVoiceLevel'>>,
  musicUnderVoice: number,
): DialogueVoices {
  // By voice, since a change of language gives the same line another.
  let tracks = new Map<object, Track>()
  return {
    sync(output) {
      const before = tracks
      tracks = new Map()
      for (const { line, voice, elapsed, paused } of cradl.dialogues ?? []) {
        const sound = voice?.load?.value
        if (!voice || !isSound(sound)) continue
        // Read from the file, so that a mouth moves when the sound is muted or locked too.
        if (sound instanceof AudioBuffer) cradl.setVoiceLevel?.(line, paused ? 0 : loudnessAt(sound, elapsed))
        if (paused || !output.live || elapsed >= sound.duration + MAX_DRIFT_SECONDS) continue
        const track = before.get(voice) ?? createTrack(output, sound, output.channels.sfx, 1)
        before.delete(voice)
        tracks.set(voice, track)
        track.follow(elapsed, 1, cradl.settings.maxTickSeconds)
      }
      for (const track of before.values()) track.dispose()
      const speaking = tracks.size > 0 && cradl.mixer.gain.sfx > 0
      output.duck.set(speaking ? musicUnderVoice : 1, speaking ? DUCK_SECONDS : RECOVER_SECONDS)
    },
    clear() {
      for (const track of tracks.values()) track.dispose()
      tracks.clear()
    },
  }
}

const loudest = new WeakMap<AudioBuffer, number>()

/** From 0 in silence to 1 at the file's own loudest, so that a quiet recording opens a mouth as far as a loud one. */
function loudnessAt(buffer: AudioBuffer, time: number): number {
  let most = loudest.get(buffer) ?? 0
  if (!loudest.has(buffer)) {
    for (let at = 0; at < buffer.duration; at += WINDOW_SECONDS) most = Math.max(most, rootMeanSquare(buffer, at))
    loudest.set(buffer, most)
  }
  return most > 0 ? Math.min(1, rootMeanSquare(buffer, time) / most) : 0
}

function rootMeanSquare(buffer: AudioBuffer, time: number): number {
  const [from, count] = [time, WINDOW_SECONDS].map((seconds) => Math.round(seconds * buffer.sampleRate))
  let sum = 0
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    for (const sample of buffer.getChannelData(channel).subarray(from, from + count)) sum += sample * sample
  }
  return Math.sqrt(sum / count)
}
