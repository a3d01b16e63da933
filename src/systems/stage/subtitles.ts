import { speakerNamed } from '../../assets/story/tags.js'
import { subtitleId } from '../../assets/strings/fingerprint.js'
import { parseMarkup } from '../../common/markup.js'
import type { OnScreen, ShownSubtitle } from '../../components/screen.js'
import type { Subtitle } from '../../sequence/types.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import { type Spoken, spokenIn, translatedName, translatedText } from '../language/language.js'

const NONE: readonly Subtitle[] = []

/** How each subtitle was last shown, and what that depended on. */
const worded = new WeakMap<Subtitle, { language: unknown; content: unknown; shown: ShownSubtitle }>()

/** Keeps the same objects while the words are the same, so that a view can compare by identity. */
export function showSubtitles(core: Core, shot: Pick<OnScreen, 'scene' | 'picture'> | undefined): void {
  const { screen } = core
  const [pose, spoken] = [shot?.picture, shot && spokenIn(core, shot.scene)]
  const lines = pose?.subtitle ? (pose.subtitles ?? [pose.subtitle]) : NONE
  let same = lines.length === screen.subtitles.length
  for (let index = 0; same && index < lines.length; index++)
    same = shownLine(core, spoken, lines[index]) === screen.subtitles[index]
  if (!same) screen.subtitles = showAll(core, spoken, lines)
  screen.subtitle = pose?.subtitle ? (screen.subtitles.at(lines.indexOf(pose.subtitle)) ?? null) : null
}

function showAll(core: Core, spoken: Spoken | undefined, lines: readonly Subtitle[]): ShownSubtitle[] {
  return lines.map((line) => shownLine(core, spoken, line))
}

function shownLine(core: Core, spoken: Spoken | undefined, line: Subtitle): ShownSubtitle {
  const known = worded.get(line)
  const language = spoken?.language
  const { content } = core
  if (known && known.language === language && known.content === content) return known.shown
  const id = subtitleId(line)
  const said = translatedText(spoken, id, () => undefined) ?? line
  const { text, spans } = parseMarkup(said.text, { styles: content.styles })
  const speaker = translatedName(spoken, id, line.speaker ?? null) ?? undefined
  const speakers = content.speakers ?? {}
  const color = lookUp(speakers, speakerNamed(line.speaker ?? '', Object.keys(speakers)))?.color
  const shown = { id: line.id, speaker, text, ...(spans.length > 0 && { spans }), ...(color && { color }) }
  worded.set(line, { language, content, shown })
  return shown
}
