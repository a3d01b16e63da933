import { parsePack } from 'cradl/content'
import { expect, it } from 'vitest'
import { faultsFrom } from './support.js'

const faultsIn = (pack) =>
  faultsFrom(() => parsePack(JSON.stringify({ version: 1, levels: {}, ...pack }), 'p')).map((fault) =>
    fault.replace(/^p:\d+:\d+: /, ''),
  )
const pilot = { name: 'Noor', icon: 'noor.png', slot: 'Modifier.Pilot' }
const source = { id: 'hum', category: 'Ambience.Bed', sound: 'hum.wav' }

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
])('refuses %j', (pack, fault) => {
  const faults = faultsIn(pack)
  expect(faults).toHaveLength(1)
  expect(faults[0]).toMatch(fault)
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
