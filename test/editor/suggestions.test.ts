import { expect, it } from 'vitest'
import { suggestInInk, suggestInJson } from '../../src/apps/editor/text/suggestions.js'

/** The labels offered at the bar. */
function offered(marked, suggest, names) {
  return suggest(marked.replace('|', ''), marked.indexOf('|'), names)?.options.map(({ label }) => label)
}

it.each([
  ['{ "duration": 4, "shots": [{ "time": 0, "|" }] }', ['"camera"', '"around"', '"blend"', '"ease"', '"meta"']],
  ['{ "version": 1, "|"\n "levels": {}, "meta": 1 }', expect.arrayContaining(['"speakers"'])],
  ['// A note\n{ "duration": 4, "cues": [{ "onSkip": | }] }', ['"drop"', '"fire"']],
  ['{ "levels": {}, "cutscenes": { "a": { "skippable": "|" } } }', ['true', 'false', '"seen"']],
  ['{ "duration": 4, "sounds": [{ "sound": "|" }] }', ['"a.mp3"']],
  ['{ "parts": [], "kind": | }', ['"ship"', '"prop"', '"cockpit"', '"pilot"']],
  ['{ "name": "package", | }', undefined],
])('completes %s from its schema', (text, labels) => {
  expect(offered(text, suggestInJson, ['a.mp3'])).toEqual(labels)
})

it.each([
  ['Hello\n-> d|', ['dock', 'END', 'DONE']],
  ['Hello # play: |', ['door']],
  ['Hello # speaker: M|', ['Mara']],
  ['Hello|', undefined],
  ['>>> |', expect.arrayContaining(['walk', 'travel', 'give'])],
  ['>>> show Gate\n>>> walk |', ['Player', 'Mara', 'Gate']],
  ['>>> Walk Mara |', ['to']],
  ['>>> walk Mara to 1,2 speed=3 s|', ['stop=', 'via=']],
  ['>>> fade |', ['out', 'in']],
  ['>>> play |', ['door']],
  ['>>> travel |', ['reef']],
  ['>>> sound |', ['ding', '"a b.mp3"']],
  ['>>> emote Mara |', expect.arrayContaining(['heart', 'wink'])],
  ['>>> clip Mara sit |', ['loop', 'keep']],
  ['>>> camera back ease=|', expect.arrayContaining(['ease-in'])],
  ['>>> give |', undefined],
])('completes %j in a story', (text, labels) => {
  const tables = { speakers: { Mara: {} }, cutscenes: { door: {} }, levels: { reef: {} }, effects: { ding: {} } }
  const pack = { ...tables, emotes: { wink: 'wink.png' }, commands: ['give'] }
  expect(offered(text, suggestInInk, { knots: ['dock'], pack, sounds: ['a b.mp3'] })).toEqual(labels)
})

it.each([
  ['>>> walk |', ['Player', 'Orla', '"Old Gate"']],
  ['>>> walk Orla to Player via=|', ['grid', 'Orla', '"Old Gate"']],
  ['>>> clip Orla |', ['wave']],
  ['>>> clip Player |', []],
])("completes %j with the running game's own", (text, labels) => {
  const inGame = { actors: ['Orla', 'Old Gate'], clipsOf: (actor) => (actor === 'Orla' ? ['wave'] : []) }
  expect(offered(text, suggestInInk, { knots: [], pack: {}, sounds: [], ...inGame })).toEqual(labels)
})
