import { compileInk } from 'cradl/ink/source'
import { expect, it } from 'vitest'
import { rig, sequence } from '../content/support.js'
import { packWith } from './support.js'

const lines = (...all) => `${all.join('\n')}\n`
const warningsIn = (story, pack, files) => {
  const { faults, warnings } = packWith(story, pack, files).validate()
  expect(faults).toEqual([])
  return warnings
}

it.each([
  ['Hi. # cue a', 'the tag "# cue a" does nothing. Did you mean "# cue: a"?'],
  ['Hi. # id=a', 'Did you mean "# id: a"?'],
  ['Hi. # speakr: Mara', 'Did you mean "# speaker: Mara"?'],
  ['Hi. # cue:', 'needs a value'],
  ['* [Hi # timer: soon] -> END', 'needs seconds'],
  ['Marra: Hello', 'the pack has no speaker "Marra". Did you mean "Mara"?'],
  ...['>>', '> > >', '＞＞＞'].map((marks) => [`${marks} wait 1`, 'A direction begins with ">>>"']),
  ['>>> face Elder left\nElder: Stop!\nElder: Now.', 'story.ink:2: the pack has no speaker "Elder", so the name shows'],
  ['Mara: <b>Hello', 'its markup is broken: <b> is never closed'],
  ['Hi. # speaker: Marra', 'the pack has no speaker "Marra". Did you mean "Mara"?'],
  ['Mara: Oh! # mood: suprised', 'no portrait of the pack has the mood "suprised". Did you mean "surprised"?'],
  ['A. # id: a\nB. # id: a', 'story.ink:2: the id "a" is already that of story.ink:1'],
  ['{true: Thanks.|Get lost.} # id: a', 'the id "a" stands for more than one text: it holds alternatives'],
  ['A <>\nb. # id: a', 'story.ink:2: the id "a" stands for more than one text'],
  ['* [Soup] # id: b\n- -> END', 'the id "b" is on no text. A choice\'s goes inside its brackets'],
])('warns of %j', (story, cause) => {
  const face = rig('pilot', {
    clips: { gasp: { duration: 1, tracks: [] } },
    reactions: [{ on: 'named', name: 'Surprised', play: 'gasp' }],
  })
  expect(warningsIn(lines(story), { speakers: { Mara: { portrait: 'mara.json' } } }, { 'mara.json': face })).toEqual([
    expect.stringContaining(cause),
  ])
})

it("is silent about letter case, and about a game's own tags", () => {
  const tags = [
    'CUE: a',
    'Speaker: MARA',
    'time: night',
    'vid: a',
    'CLEAR',
    'music: x',
    'play it again: 1',
    'due: 3',
    'mood: {1}',
  ]
  expect(
    warningsIn(
      lines(
        'mara: <color={1}>Hi</color>.',
        '<b>Hi <>',
        'there</b>.',
        'Note: this is narration.',
        'Mara2: Hi.',
        ...tags.map((tag) => `Hi. # ${tag}`),
      ),
    ),
  ).toEqual([])
})

it("checks Inky's export for the web when it is named by itself", () => {
  const exported = `var storyContent = ${compileInk('a.ink', () => 'Hi.')};`
  expect(packWith('', {}, { 'story.js': exported }).validate('story.js')).toEqual({ faults: [], warnings: [] })
})

it('warns of what cannot be translated only once there is a language', () => {
  const story = lines('Hi.', '{&A|B}', '>>> wait 1', 'Hey. # id: hey-{1}', "* 'A wager!'[] I said. # id: a", '- -> END')
  expect(warningsIn(story)).toEqual([])
  expect(warningsIn(story, { languages: { es: {} } })).toEqual([
    expect.stringContaining('story.ink:1: this line has no id'),
    expect.stringContaining('story.ink:2: this cannot be translated: it holds alternatives'),
    expect.stringContaining('story.ink:5: this choice has no id inside its brackets'),
  ])
})

it("checks a language's file", () => {
  const story = lines('VAR name = ""', 'Hi, {name}. # id: hi', 'Bye. # id: bye', 'So. # id: so')
  const subtitles = {
    hi: { text: 'Hola.' },
    bye: { text: 'Adiós', from: 'old' },
    cut: { text: 'Ya', from: 'old' },
    bey: { text: 'Ya' },
  }
  const language = { version: 1, subtitles, voices: { hi: 'hi.mp3' }, word: {} }
  const pack = packWith(
    story,
    { languages: { es: 'es/es.json', fr: 'fr.json', de: 'a.json' } },
    { 'es/es.json': language, 'a.json': sequence() },
  )
  expect(pack.validate()).toEqual({
    faults: [
      expect.stringContaining('languages.fr: "fr.json" does not exist'),
      expect.stringContaining('languages.de: "a.json" is a sequence, where a language is needed'),
      expect.stringMatching(/^es\/es.json:15: subtitles.bey: no sequence or story .* Did you mean "bye"/),
      expect.stringContaining('voices.hi: "hi.mp3" does not exist'),
      expect.stringContaining('unknown key "word". Did you mean "words"?'),
    ],
    warnings: [
      'es/es.json:5: subtitles.hi.text: it has lost {name}',
      'es/es.json:8: subtitles.bye.text: this translation is stale: its source has changed',
      expect.stringContaining('subtitles.cut: no sequence or story'),
      'story.ink:4: the language "es" has no text for the line "so"',
    ],
  })
  expect(pack.validate('es/es.json').faults).toHaveLength(2)
})

it('counts the lines that a language lacks, past the first twenty', () => {
  const story = lines(...Array.from({ length: 50 }, (_, index) => `Line ${index}. # id: l${index}`))
  const warnings = warningsIn(story, { languages: { es: { subtitles: {} } } })
  expect([warnings.length, warnings.at(-1)]).toEqual([20, expect.stringContaining('(and 30 more like it)')])
})
