import { parsePack } from 'cradl/content'
import { expect, it } from 'vitest'
import { faultsFrom } from './support.js'

const faultsIn = (pack) =>
  faultsFrom(() => parsePack(JSON.stringify({ version: 1, levels: {}, ...pack }), 'p')).map((fault) =>
    fault.replace(/^p:\d+:\d+: /, ''),
  )
const pilot = { name: 'Noor', icon: 'noor.png', slot: 'Modifier.Pilot' }
const source = { id: 'hum', category: 'Ambience.Bed', sound: 'hum.wav' }

const cutscene = (a) => ({ cutscenes: { a } })

it('returns a pack as it is written, with any meta', () => {
  const pack = {
    $schema: 'x',
    version: 1,
    meta: [null],
    levels: { bare: {}, dock: { ambience: [{ ...source, meta: { any: 1 } }] } },
    pilots: { pilot },
  }
  expect(parsePack(JSON.stringify(pack))).toStrictEqual(pack)
})

it.each([
  [{ version: undefined }, 'version: "version" is missing: expected 1'],
  [{ loadout: {} }, 'loadout: unknown key "loadout". Did you mean "loadouts"?'],
  [
    { levels: { a: { colour: 1 } } },
    'levels.a.colour: unknown key "colour". The keys allowed here are name, intro, ambience, music,',
  ],
  [{ levels: [] }, 'levels: expected an object, found a list'],
  [{ levels: { '': {} } }, 'levels[""]: must not be empty'],
  [
    { levels: { 'a.b': { intro: { sequence: 'a', cadence: 'everyentry' } } } },
    /^levels\["a.b"\].intro.cadence: .* Did you mean "everyEntry"/,
  ],
  [
    { levels: { a: { ambience: [source, source] } } },
    'levels.a.ambience[1].id: the id "hum" is already taken by ambience[0]',
  ],
  [{ levels: { a: { ambience: [{ ...source, category: 'Ambience.' }] } } }, 'is not a well-formed tag'],
  [{ levels: { a: { ambience: [{ ...source, gain: -1 }] } } }, 'gain: must be at least 0, found -1'],
  [{ levels: { a: { music: 'sounds\\a.mp3' } } }, 'separate folders with "/"'],
  [{ levels: { a: { music: 'C:/a.mp3' } } }, 'must be relative'],
  [{ pilots: { a: { ...pilot, name: ' ' } } }, 'pilots.a.name: must not be empty'],
  [{ pilots: { a: { ...pilot, icon: undefined } } }, 'pilots.a.icon: "icon" is missing'],
  [{ pilots: { a: { ...pilot, slot: 'Modifiers.Pilot' } } }, 'must be a tag under "Modifier"'],
  [{ pilots: { a: { ...pilot, slot: 'Modifier' } } }, 'must be a tag under "Modifier"'],
  [cutscene({}), 'cutscenes.a.sequence: "sequence" is missing: a cutscene names a "sequence" or a "story"'],
  [cutscene({ sequence: 'a', story: 'b' }), 'not both'],
  [cutscene({ sequence: 'a', knot: 'b' }), 'cutscenes.a.knot: a knot is a place in a story'],
  [cutscene({ sequence: 'a', loop: true }), 'only a cutscene in the background can loop'],
  [cutscene({ story: 'a', loop: true, holds: [] }), 'only a sequence can loop'],
  [cutscene({ sequence: 'a', holds: ['HUD'] }), /holds\[0\]: expected "input", .* Did you mean "hud"/],
  [cutscene({ sequence: 'a', exit: 'fad' }), 'or { "blend": seconds }, found "fad". Did you mean "fade"?'],
  [cutscene({ sequence: 'a', exit: 1 }), 'exit: expected "fade", "cut" or { "blend": seconds }, found 1'],
  [cutscene({ sequence: 'a', exit: { blend: '1' } }), 'exit.blend: expected a number, found "1"'],
  [cutscene({ sequence: 'a', skippable: 'sean' }), 'expected true, false or "seen", found "sean". Did you mean'],
  [{ levels: { a: { intro: { sequence: 'a', holds: ['hud'] } } } }, 'intro.holds: an intro plays in the foreground'],
  [{ levels: { a: { musicWhenSuppressed: 0.25 } } }, 'expected "stop", "pause" or { "duck": 0.25 }, found 0.25'],
  [{ levels: { a: { musicWhenSuppressed: { duck: 2 } } } }, 'duck: must be at most 1, found 2'],
  [{ levels: { a: { music: [] } } }, 'music: must not be empty'],
  [{ levels: { a: { music: ['a.ogg', 3] } } }, 'music[1]: expected text, found 3'],
  [{ effects: { a: {} } }, "effects.a.sound: is missing: expected a sound file's path, or a list of them"],
  [{ pilots: { noor: pilot }, speakers: { N: { pilot: 'Noor' } } }, 'no pilot "Noor". Did you mean "noor"?'],
])('refuses %j', (pack, fault) => {
  const faults = faultsIn(pack)
  expect(faults).toHaveLength(1)
  expect(faults[0]).toMatch(fault)
})

it('accepts holds, loops, exits, stories and languages', () => {
  const cutscenes = {
    boss: { sequence: 'boss.json', holds: ['input', 'Ambience.Bed'], exit: { blend: 1 }, skippable: 'seen' },
    door: { sequence: 'door.json', holds: [] },
    patrol: { sequence: 'patrol.json', holds: [], loop: true },
    dock: { story: 'main.ink', knot: 'dock' },
  }
  const languages = { es: { files: { 'intro.vtt': 'intro.es.srt' } } }
  expect(faultsIn({ cutscenes, languages, speakers: { Mara: { portrait: 'mara.json' }, Radio: {} } })).toEqual([])
})

it('lets two levels use one source id', () => {
  expect(faultsIn({ levels: { a: { ambience: [source] }, b: { ambience: [source] } } })).toEqual([])
})

it('refuses a repeated key, which would lose a level in silence', () => {
  expect(faultsFrom(() => parsePack('{"version": 1, "levels": {\n"a": {},\n"a": {}}}'))).toEqual([
    'content.json:3:1: levels.a: this key is already on line 2, and only one can count',
  ])
})

it('keeps and checks an id of __proto__, which zod passes over', () => {
  const pack = (level) => `{"version": 1, "levels": {"__proto__": ${level}, "constructor": {}}}`
  expect(Object.keys(parsePack(pack('{}')).levels)).toEqual(['__proto__', 'constructor'])
  expect(() => parsePack(pack('{"name": 3}'))).toThrow('levels.__proto__.name: expected text, found 3')
})

it('lists the first faults when there are more than zod can gather', () => {
  const faults = faultsIn({ levels: { a: { ambience: Array(70_000).fill({}) } } })
  expect(faults.slice(0, 2)).toEqual([
    expect.stringContaining('too many faults'),
    expect.stringContaining('ambience[0].id'),
  ])
})

it('reads a pack without levels as having none', () => {
  expect(parsePack('{ "version": 1, "commands": ["give"] }')).toEqual({ version: 1, commands: ['give'], levels: {} })
})

it('composes the accents of names, and leaves those of paths', () => {
  const [apart, joined] = ['e\u0301', '\u00e9']
  const pack = { version: 1, emotes: { [apart]: `${apart}.png` }, renamed: { story: apart }, commands: [apart] }
  expect(parsePack(JSON.stringify(pack))).toMatchObject({
    emotes: { [joined]: `${apart}.png` },
    renamed: { story: joined },
    commands: [joined],
  })
})

it("refuses a blip that is none of the pack's effects", () => {
  const pack = { version: 1, speakers: { Mom: { blip: 'bep' } }, effects: { beep: { sound: 'beep.mp3' } } }
  expect(() => parsePack(JSON.stringify(pack))).toThrow('the pack has no effect "bep". Did you mean "beep"?')
})
