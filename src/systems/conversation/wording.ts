import type { StoryLine } from '../../assets/story/port.js'
import { tagValue } from '../../assets/story/tags.js'
import type { Wording } from '../../components/conversation.js'
import { lookUp } from '../checks.js'
import { languageOf, translatedLine } from '../playback/language.js'
import type { Runtime } from '../runtime.js'

/** The values of the line's tags of that name. Accents are composed, as they are in a pack. */
export function tagValues({ tags }: StoryLine, name: string): string[] {
  return tags.flatMap((tag) => tagValue(tag, name)?.normalize() || [])
}

export function idOf(line: StoryLine): string | undefined {
  return tagValues(line, 'id')[0]
}

/** Parts `Mara: Hello` where Mara is one of the pack's speakers. CJK text has a colon of its own. */
export function splitSpeaker({ content }: Runtime, line: StoryLine): Pick<Wording, 'speaker' | 'text'> {
  const [prefix, rest] = line.text.split(/[:：](.*)/s)
  const name = prefix.trim().normalize()
  const named = rest !== undefined && lookUp(content.speakers, name) !== undefined
  return { speaker: tagValues(line, 'speaker')[0] ?? (named ? name : null), text: (named ? rest : line.text).trim() }
}

export function wordingOf(runtime: Runtime, line: StoryLine): Wording {
  const { speaker, text } = splitSpeaker(runtime, line)
  const translated = translatedLine(runtime, idOf(line))
  const name = translated?.speaker ?? lookUp(languageOf(runtime)?.speakers, speaker) ?? speaker
  return { speaker, name, text: translated?.text ?? text }
}

export function choiceText(runtime: Runtime, choice: StoryLine): string {
  return translatedLine(runtime, idOf(choice))?.text ?? choice.text
}
