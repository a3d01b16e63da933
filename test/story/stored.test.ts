import { readFileSync } from 'node:fs'
import { inkSource } from 'cradl/ink/source'
import { Compiler } from 'inkjs/full'
import { describe, expect, it } from 'vitest'
import { randomOf } from './random-story.js'
import stored from './stored-states.json'
import { linesOf, storyOf } from './support.js'

it('reads every feature of ink as inkjs does, when saved, edited and taken up again at each step', () => {
  // inkjs alone would read -2.0 as a whole number.
  const source = readFileSync('test/story/every-feature.ink', 'utf8').replace('-2.0', '2.5')
  // The same story in other words, so that each load has an edit to match.
  const scripts = [source, `${source}\n== spare\nUnused.\n-> END`].map((text) => inkSource.compile('a.ink', () => text))
  const reference = new Compiler(source).Compile()
  reference.BindExternalFunction('roll', (sides) => sides)
  for (let seed = 0; seed < 12; seed++) {
    const [expected, seen] = [[], []]
    let random = randomOf(seed)
    reference.ResetState()
    reference.state.storySeed = seed
    do {
      while (reference.canContinue) expected.push(reference.Continue().trim(), ...reference.currentTags)
      expected.push(...reference.currentChoices.map(({ text }) => text))
      if (reference.currentChoices[0]) reference.ChooseChoiceIndex(random.below(reference.currentChoices.length))
    } while (reference.canContinue)

    random = randomOf(seed)
    const host = { seed, functionOf: () => (sides) => sides, variableChanged() {} }
    let story = scripts[0].createStory(host)
    story.open('a')
    let shown = null
    for (let step = 0; step < 1000; step++) {
      const state = story.save()
      story = scripts[(step >> 1) % 2].createStory(host)
      story.load(state)
      expect(story.resume('a', step % 3 === 0)).toEqual({ line: shown ?? undefined, missed: [] })
      do {
        shown = story.next('a')
        if (shown) seen.push(shown.text, ...shown.tags)
      } while (shown?.text === '')
      if (shown) continue
      const choices = story.choices('a')
      seen.push(...choices.map(({ text }) => text))
      if (choices.length === 0) break
      story.choose('a', random.below(choices.length))
    }
    expect(seen.filter(Boolean)).toEqual(expected.filter(Boolean))
  }
}, 30_000)

describe.each(Object.entries(stored.states))('a stored state %s', (_, state) => {
  const patched = stored.source
    .replaceAll('shop', 'store')
    .replace('* [Rope]', '* [Lamp] -> store\n* [Rope]')
    .replace('Welcome.', 'New.\nWelcome.')

  it.each([
    ['as it was', stored.source, ['Rope', 'Chat', 'Leave']],
    ['after a patch', patched, ['Lamp', 'Rope', 'Chat', 'Leave']],
  ])('goes on %s, from its next save', (_, source, choices) => {
    const first = storyOf(stored.source)
    expect(first.load(state)).toEqual([])
    const story = storyOf(source)
    expect(story.load(state.includes('"version":1') ? first.save() : state)).toEqual([])
    linesOf(story)
    expect(
      story
        .choices('a')
        .map(({ text }) => text)
        .toSorted(),
    ).toEqual(choices.toSorted())
    story.choose(
      'a',
      story.choices('a').findIndex(({ text }) => text === 'Leave'),
    )
    expect([linesOf(story), story.get('bag')]).toEqual([['Bye after 1, with 7.', 'Outside.'], ['map']])
  })
})

it('drops a thread of version 1 whose knot is laid out anew, and keeps the variables', () => {
  const story = storyOf(stored.source.replace('Welcome.', 'New.\nWelcome.'))
  expect([story.load(stored.states['of version 1, at choices']), story.get('gold'), story.next('a')]).toEqual([
    ['a'],
    7,
    null,
  ])
})
