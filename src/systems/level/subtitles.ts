import type { SequencePose, Subtitle } from '../../sequence/types.js'
import { translatedLine } from '../playback/language.js'
import type { Runtime } from '../runtime.js'

const NONE: readonly Subtitle[] = []

/** Keeps the same objects while the words are the same, so that a view can compare by identity. */
export function showSubtitles(runtime: Runtime, pose: SequencePose | null): void {
  const { screen } = runtime
  const lines = pose?.subtitle ? (pose.subtitles ?? [pose.subtitle]) : NONE
  let same = lines.length === screen.subtitles.length
  for (let index = 0; same && index < lines.length; index++) {
    same = shownLine(runtime, lines[index], screen.subtitles[index]) === screen.subtitles[index]
  }
  if (!same) screen.subtitles = translateAll(runtime, lines)
  screen.subtitle = pose?.subtitle ? (screen.subtitles.at(lines.indexOf(pose.subtitle)) ?? null) : null
}

function translateAll(runtime: Runtime, lines: readonly Subtitle[]): Subtitle[] {
  return lines.map((line, index) => shownLine(runtime, line, runtime.screen.subtitles[index]))
}

function shownLine(runtime: Runtime, line: Subtitle, shown: Subtitle | undefined): Subtitle {
  const translation = translatedLine(runtime, line.id)
  if (!translation) return line
  const { text, speaker = line.speaker } = translation
  return shown?.text === text && shown.speaker === speaker ? shown : { id: line.id, speaker, text }
}
