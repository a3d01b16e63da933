import { describe, expect, it } from 'vitest'
import { diskSource } from '../../src/adapters/node/disk.js'
import { validateOnDisk } from '../../src/adapters/node/validate.js'
import { folderWith, starterFile } from '../content/support.js'

const PACK = {
  version: 1,
  levels: { road: {} },
  cutscenes: { scene: { story: 'story/main.ink' } },
  commands: ['Give'],
  effects: { ding: { sound: 'bell.mp3' } },
  emotes: { wink: 'wink.svg' },
}

function validate(story, pack = {}) {
  const folder = folderWith({
    'content.json': { ...PACK, ...pack },
    'story/main.ink': story,
    'bell.mp3': starterFile('sounds/beacon.mp3'),
    'wink.svg': starterFile('ships/kite.svg'),
  })
  const { faults, warnings } = validateOnDisk(['content.json'], diskSource(folder))
  return [...faults, ...warnings].map(({ file, line, cause }) => `${file}:${line}: ${cause}`)
}

const WRONG = {
  'wlak Mom to Gate': 'there is no direction "wlak". Did you mean "walk"?',
  'gvie potion': 'there is no direction "gvie". Did you mean "give"?',
  'explode Gate': `there is no direction "explode". If it is the game's own, list it in the pack's "commands"`,
  constructor: 'there is no direction "constructor"',
  '': '>>> needs the name of a direction',
  'walk Mom Gate': 'walk: expected walk ACTOR to PLACE',
  'walk {who} Gate': 'walk: expected walk ACTOR to PLACE',
  'walk Mom to Gate sped=2': 'Did you mean "speed"?',
  'walk Mom to Gate speed=0': 'walk: "0" must be a number above 0',
  'wait soon': 'wait: "soon" must be a number of seconds',
  'play scnee': 'play: the pack has no cutscene "scnee". Did you mean "scene"?',
  'travel raod': 'travel: the pack has no level "raod". Did you mean "road"?',
  'emote Mom hart': 'emote: the pack has no emote "hart". Did you mean "heart"?',
  'sound dign': 'sound: the pack has no effect "dign". Did you mean "ding"?',
  'sound ../bel.mp3': 'sound: "../bel.mp3" does not exist. Did you mean "../bell.mp3"?',
  'music ../wink.svg': 'music: "../wink.svg" is an image, where a sound is needed',
  'wait 1 <>': 'glue joins this direction',
  'give potion -> next': 'a divert joins this direction',
}

describe('validate', () => {
  it.each(['\n', '\r\n'])('finds each wrong direction on its line, where lines end in %j', (end) => {
    const lines = [
      '\uFEFFVAR who = "Mom"',
      ...Object.keys(WRONG).map((text) => `>>> ${text}`),
      '== next',
      'Bye.',
      '-> END',
    ]
    const found = validate(lines.join(end))
    expect(found.map((fault) => fault.split(': ')[0])).toEqual(
      Object.keys(WRONG).map((_, index) => `story/main.ink:${index + 2}`),
    )
    expect(found).toEqual(Object.values(WRONG).map((cause) => expect.stringContaining(cause)))
  })

  it('passes what is right, what the story computes and what a script may define', () => {
    const story = `VAR n = 1
      VAR way = "out"
      >>> Walk: "Old Man" to 1,2 via=3,4;Gate stop={n} &
      >>> walk Mom to {n},{n} {n > 0: speed=2 stop=1}
      >>> fade {way}
      >>> tween Mom alpha {n} ease={way}
      >>> {way} Mom
      >>> GIVE potion 2 any=thing
      >>> sound ding
      >>> sound ../bell.mp3
      >>> music off
      >>> emote Mom wink
      >>> play scene Door=Gate
      >>> play script.fight
      >>> travel {way}
      {">>>"} is only shown. # play: script.fight
      + [Go] >>> wait 1
      - >>> travel road
      -> END`
    expect(validate(story, { voices: { 'script.hello': 'bell.mp3' } })).toEqual([])
  })

  it('looks into conditions', () => {
    expect(validate('VAR n = 1\n{n > 0: >>> shwo Mom}\n{n:\n- 1: >>> hide\n}')).toEqual([
      expect.stringMatching(/ink:2: .*"show"/),
      expect.stringMatching(/ink:4: hide: expected/),
    ])
  })
})
