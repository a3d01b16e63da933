import { describe, expect, it } from 'vitest'
import { signalAwaitedBy } from '../../src/apps/stage/waits.js'
import { directionsIn } from '../../src/assets/story/direction.js'
import { readArguments } from '../../src/assets/story/signature.js'
import { DIRECTIONS } from '../../src/systems/directions/table.js'
import { scene } from '../../src/systems/scripts/scene.js'
import { playing } from './script-support.js'

const SAME = {
  'walk Mom to 1,2 speed=3 stop=4 via=Gate;5,6,7 &': scene.walk(
    'Mom',
    { x: 1, y: 2 },
    { speed: 3, stop: 4, via: ['Gate', { x: 5, y: 6, z: 7 }], background: true },
  ),
  'face "Old Man" left': scene.face('Old Man', 'left'),
  'place Mom at Gate': scene.place('Mom', 'Gate'),
  'show Mom': scene.show('Mom'),
  'hide Mom': scene.hide('Mom'),
  'tween Mom alpha 0 over=1 ease=ease-in': scene.tween('Mom', 'alpha', 0, { over: 1, ease: 'ease-in' }),
  'clip Mom sit loop keep': scene.clip('Mom', 'sit', { loop: true, keep: true }),
  'jump Mom height=2': scene.jump('Mom', { height: 2 }),
  'emote Mom heart': scene.emote('Mom', 'heart'),
  'camera back over=1 zoom=2 ease=linear': scene.camera('back', { over: 1, zoom: 2, ease: 'linear' }),
  'shake amount=1 over=2': scene.shake({ amount: 1, over: 2 }),
  'fade out over=0': scene.fade('out', { over: 0 }),
  'sound a.mp3': scene.sound('a.mp3'),
  'music off': scene.music('off'),
  'cue open': scene.cue('open'),
  wait: scene.wait(),
  'wait 0': scene.wait(0),
  'wait for bell timeout=2': scene.waitFor('bell', { timeout: 2 }),
  'play gate Door=North': scene.play('gate', { Door: 'North', Window: undefined }),
  'travel road': scene.travel('road'),
}

describe("a script's directions", () => {
  it('are those of ink, with every option of each', () => {
    const calls = Object.entries(SAME).map(([text, steps]) => {
      const [call] = steps.next().value.line.directions
      expect([call]).toEqual(directionsIn({ text: `>>> ${text}`, tags: [] }))
      return [call.name, Object.keys(readArguments(call, DIRECTIONS[call.name]))]
    })
    for (const [name, { options = {}, flags = [] }] of Object.entries(DIRECTIONS)) {
      const used = calls.filter(([own]) => own === name).flatMap(([, keys]) => [name, ...keys])
      const wanted = [name, ...flags, ...Object.keys(options).map((key) => (key === '*' ? 'others' : key))]
      expect(used).toEqual(expect.arrayContaining(wanted))
    }
  })

  it('start together under all, and are all waited for, across a reload too', () => {
    function* script(scene) {
      yield* scene.all(scene.walk('Mom', 'Kitchen', { speed: 50 }), scene.all(scene.wait(2), scene.cue('go')))
      yield* scene.say('Done.')
    }
    const first = playing(script)
    expect([first.cradl.overrideOf(first.actors.Mom).get('y') > 0, first.eventsOf('cue').length]).toEqual([true, 1])
    const second = playing(script, { saved: first.cradl.save() })
    second.tick(10)
    expect([second.shown, second.eventsOf('valueKept')]).toMatchObject([null, [{ value: 0 }, { value: 50 }, {}]])
    second.tick(10)
    expect([second.shown, second.eventsOf('cue'), second.problems]).toEqual([['Done.'], [], []])
  })

  it('report a fault with the script, and go on', () => {
    const game = playing(function* (scene) {
      yield* scene.walk('Mom', 'Kitchen', { speed: -1 })
      yield* scene.say('Still here.')
    })
    expect([game.shown, game.problems]).toEqual([['Still here.'], [expect.stringMatching(/script "talk".*walk.*-1/)]])
  })

  it.each([
    ['one is new on the way', 'sword A potion S', 'potion sword'],
    ['one has other arguments', 'A elixir S', 'potion'],
    ['one has moved ahead', 'A S potion B', 'potion'],
    ['one is repeated ahead', 'A potion S potion B', 'potion potion'],
  ])('call each command once after an edit, when %s', (_name, edited, given) => {
    const bag = []
    const before = (cradl) => cradl.command('give', ({ args, named }) => void bag.push(args[0].repeat(named.count)))
    const scriptOf = (outline) =>
      function* (scene) {
        for (const word of outline.split(' '))
          yield* word.length > 1 ? scene.command('Give', word, { count: 1 }) : scene.say(word)
      }
    const first = playing(scriptOf('A potion S'), { before })
    first.do('advance')
    const second = playing(scriptOf(edited), { before, saved: first.cradl.save() })
    expect(second.shown).toEqual(['S'])
    second.do('advance', 'advance')
    expect([bag.join(' '), second.ends]).toEqual([given, ['completed']])
  })
})

it('shows the tools which signal a script waits for', () => {
  const game = playing(function* (scene) {
    yield* scene.waitFor('bell')
    yield* scene.say('Rung.')
  })
  expect(signalAwaitedBy(game.cradl, game.cradl.playback)).toBe('bell')
  game.cradl.signal('bell')
  game.tick(2)
  expect([signalAwaitedBy(game.cradl, game.cradl.playback), game.shown]).toEqual([undefined, ['Rung.']])
})
