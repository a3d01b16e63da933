import { TAG_PATTERN, Tags, tagCovers } from '../common/tags.js'
import type { FaultAtPath } from './fault.js'
import { isRecord } from './fields.js'
import { didYouMean } from './nearest.js'
import { type Found, keysAt, select, selectValues } from './select.js'

const HOLD_WORDS = ['input', 'hud', 'ambience']
export const HOLDS = ['levels.*.intro.holds.*', 'cutscenes.*.holds.*']

/** What a schema cannot see, since it takes several fields of a pack together. Any shape is safe to pass. */
export function checkPack(pack: unknown): FaultAtPath[] {
  return [
    ...repeatedSources(pack),
    ...selectValues(pack, 'cutscenes.*').flatMap(cutsceneFaults),
    ...selectValues(pack, 'levels.*.intro')
      .filter(({ value }) => isBackground(value))
      .map(({ path }) => ({
        path: [...path, 'holds'],
        cause: 'an intro plays in the foreground, so it must hold "input"',
      })),
    ...unknownHolds(pack),
    ...unknownIn(pack, 'pilots', 'speakers.*.pilot', 'pilot'),
    ...unknownIn(pack, 'effects', 'speakers.*.blip', 'effect'),
  ]
}

export function isBackground(scene: unknown): boolean {
  return isRecord(scene) && Array.isArray(scene.holds) && !scene.holds.includes('input')
}

export function categoriesOf(pack: unknown): string[] {
  return select(pack, 'levels.*.ambience.*.category').map(({ text }) => text)
}

function repeatedSources(pack: unknown): FaultAtPath[] {
  const firsts = new Map<string, string | number>()
  return select(pack, 'levels.*.ambience.*.id').flatMap(({ path, text }) => {
    const [, level, , index] = path
    const key = JSON.stringify([level, text])
    const first = firsts.get(key) ?? index
    firsts.set(key, first)
    return first === index
      ? []
      : [{ path, cause: `the id ${JSON.stringify(text)} is already taken by ambience[${first}]` }]
  })
}

function cutsceneFaults({ path, value }: Found): FaultAtPath[] {
  if (!isRecord(value)) return []
  const [hasSequence, hasStory] = [value.sequence !== undefined, value.story !== undefined]
  const rules: [broken: unknown, field: string, cause: string][] = [
    [!hasSequence && !hasStory, 'sequence', '"sequence" is missing: a cutscene names a "sequence" or a "story"'],
    [
      hasSequence && hasStory,
      'story',
      'a cutscene names a "sequence" or a "story", not both. To talk during a sequence, give the sequence "waits"',
    ],
    [value.knot !== undefined && !hasStory, 'knot', 'a knot is a place in a story, and this cutscene names no "story"'],
    [value.loop === true && hasStory, 'loop', 'only a sequence can loop. A story repeats itself with a divert'],
    [
      value.loop === true && !hasStory && !isBackground(value),
      'loop',
      'only a cutscene in the background can loop, or the player would never be free. Give it "holds" without "input", such as []',
    ],
  ]
  return rules.filter(([broken]) => broken).map(([, field, cause]) => ({ path: [...path, field], cause }))
}

/** A host may add sources of any category, so a tag of several names passes. A single word is a slip. */
function unknownHolds(pack: unknown): FaultAtPath[] {
  const categories = [Tags.Ambience, ...categoriesOf(pack)]
  return HOLDS.flatMap((pattern) => select(pack, pattern))
    .filter(({ text }) => TAG_PATTERN.test(text) && !text.includes('.') && !HOLD_WORDS.includes(text))
    .filter(({ text }) => !categories.some((category) => tagCovers(text, category)))
    .map(({ path, text }) => ({
      path,
      cause: `expected "input", "hud", "ambience" or an ambience category such as "Ambience.Bed", found ${JSON.stringify(text)}${didYouMean(text, HOLD_WORDS)}`,
    }))
}

function unknownIn(pack: unknown, table: string, uses: string, noun: string): FaultAtPath[] {
  const ids = keysAt(pack, `${table}.*`)
  return select(pack, uses)
    .filter(({ text }) => !ids.includes(text))
    .map(({ path, text }) => ({
      path,
      cause: `the pack has no ${noun} ${JSON.stringify(text)}${didYouMean(text, ids)}`,
    }))
}
