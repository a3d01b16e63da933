import type { OnScreen } from '../../components/screen.js'
import type { Subtitle } from '../../sequence/types.js'
import type { Core } from '../core.js'
import { translatedLine } from '../language/language.js'

const NONE: readonly Subtitle[] = []

/** Keeps the same objects while the words are the same, so that a view can compare by identity. */
export function showSubtitles(core: Core, pose: OnScreen['picture'] | null): void {
  const { screen } = core
  const lines = pose?.subtitle ? (pose.subtitles ?? [pose.subtitle]) : NONE
  let same = lines.length === screen.subtitles.length
  for (let index = 0; same && index < lines.length; index++) {
    same = shownLine(core, lines[index], screen.subtitles[index]) === screen.subtitles[index]
  }
  if (!same) screen.subtitles = translateAll(core, lines)
  screen.subtitle = pose?.subtitle ? (screen.subtitles.at(lines.indexOf(pose.subtitle)) ?? null) : null
}

function translateAll(core: Core, lines: readonly Subtitle[]): Subtitle[] {
  return lines.map((line, index) => shownLine(core, line, core.screen.subtitles[index]))
}

function shownLine(core: Core, line: Subtitle, shown: Subtitle | undefined): Subtitle {
  const translation = translatedLine(core, line.id)
  if (!translation) return line
  const { text, speaker = line.speaker } = translation
  return shown?.text === text && shown.speaker === speaker ? shown : { id: line.id, speaker, text }
}
