import type { StoryLine } from '../../assets/story/port.js'
import { splitSpeaker as splitAmong, tagValues } from '../../assets/story/tags.js'
import type { Wording } from '../../components/conversation.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import { languageOf, translatedLine } from '../language/language.js'

export function idOf(line: StoryLine): string | undefined {
  return tagValues(line.tags, 'id')[0]
}

export function splitSpeaker({ content }: Core, line: StoryLine): Pick<Wording, 'speaker' | 'text'> {
  return splitAmong(line, Object.keys(content.speakers ?? {}))
}

export function wordingOf(core: Core, line: StoryLine): Wording {
  const { speaker, text } = splitSpeaker(core, line)
  const translated = translatedLine(core, idOf(line))
  const name = translated?.speaker ?? lookUp(languageOf(core)?.speakers, speaker) ?? speaker
  return { speaker, name, text: translated?.text ?? text }
}

export function choiceText(core: Core, choice: StoryLine): string {
  return translatedLine(core, idOf(choice))?.text ?? choice.text
}
