import { fileError } from '../../assets/text.js'
import type { InkClasses, InkObject, InkStory } from './inkjs.js'
import { type InkContainer, parseInkJson } from './json.js'
import { mapStory, type StoryMap } from './map/story-map.js'

/** What every state of one story shares. */
export interface CompiledStory {
  readonly file: string
  readonly root: InkContainer
  readonly classes: InkClasses
  /** Holds the content and the variables' first values. It is never run. */
  readonly template: InkStory
  readonly map: StoryMap
  /** Makes one of inkjs's values. `type` is its `ValueType`, which a boolean, a whole number or a text need not give. */
  create(value: unknown, type?: number): InkObject
}

/** A token of each `ValueType` from -1 on, and then the void. inkjs's bundles export none of their classes. */
const SAMPLES = [true, 0, '0.0f', { list: {} }, '^', { '^->': 'a' }, { '^var': 'a' }, 'void', null]
const TYPES: Readonly<Record<string, number>> = { boolean: -1, number: 0, string: 3, object: 6 }

/** Source is run from its JSON too, so that a built pack plays, fails and saves as its source does. */
export function readCompiled(text: string, file: string, classes: InkClasses): CompiledStory {
  try {
    const json = parseInkJson(text)
    if (!Array.isArray(json?.root)) throw new Error('it has no "root"')
    const inkVersion = classes.Story.inkVersionCurrent
    // inkjs runs these older versions as they are, and would only warn of them on the console.
    const template = new classes.Story(
      json.inkVersion >= 18 && json.inkVersion < inkVersion ? { ...json, inkVersion } : json,
    )
    const samples = new classes.Story({ inkVersion, root: SAMPLES }).mainContentContainer.content
    return {
      file,
      root: json.root,
      classes,
      template,
      map: mapStory(json, template.mainContentContainer, file),
      create: (value, type = TYPES[typeof value]) => Reflect.construct(samples[type + 1].constructor, [value]),
    }
  } catch (error) {
    throw fileError(file, `this is not a compiled ink story that can be read: ${(error as Error).message}`)
  }
}
