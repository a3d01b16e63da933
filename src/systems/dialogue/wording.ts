import type { StoryLine } from '../../assets/story/port.js'
import { splitSpeaker as splitAmong, tagValues } from '../../assets/story/tags.js'
import { parseMarkup, type StyledText } from '../../common/markup.js'
import { Conversation, type Wording } from '../../components/conversation.js'
import type { Core } from '../core.js'
import { spokenIn, translatedName, translatedText } from '../language/language.js'
import { storyFileOf } from '../story/story-file.js'

type Said = Pick<StoryLine, 'text' | 'printed'>

export function idOf(line: StoryLine): string | undefined {
  return tagValues(line.tags, 'id')[0]
}

export function splitSpeaker({ content }: Core, line: StoryLine): ReturnType<typeof splitAmong> {
  return splitAmong(line, Object.keys(content.speakers ?? {}))
}

/** A line of that entity's conversation, in the player's language. */
export function wordingOf(core: Core, line: StoryLine, entity: number): Wording {
  const written = splitSpeaker(core, line)
  const { speaker } = written
  let said: Said | undefined = translated(core, line, entity)
  // Where the story prints its speaker, as in `{who}: Hi`, a translation starts with that name too.
  if (said && line.printed?.[0]?.[0] === 0) said = splitSpeaker(core, { ...said, tags: [] })
  return {
    speaker,
    name: translatedName(spokenIn(core, entity), idOf(line), speaker),
    ...styled(core, said ?? written),
  }
}

export function choiceWording(core: Core, choice: StoryLine, entity: number): StyledText {
  return styled(core, translated(core, choice, entity) ?? choice)
}

/** `{1}` is the first value that the line printed, and any other name one of its story's variables. */
function translated(core: Core, line: StoryLine, entity: number): Said | undefined {
  return translatedText(spokenIn(core, entity), idOf(line), (name) => {
    const range = line.printed?.[Number(name) - 1]
    const talk = core.ecs.get(entity, Conversation)
    return range ? line.text.slice(...range) : talk && storyFileOf(core, talk.story, entity).story?.get(name)
  })
}

function styled({ content }: Core, { text: source, printed }: Said): StyledText {
  const { text, spans } = parseMarkup(source, { styles: content.styles, printed })
  return { text, spans }
}
