import { describe, expect, it } from 'vitest'
import { directed, playing } from '../support/directed.js'

const lines = (count) => Array.from({ length: count }, (_, index) => `Line ${index}.`).join('\n')
const soundsHeld = ({ loader }) => loader.held.filter((path) => path.endsWith('.mp3')).sort()
const fromKnot = (knot) => ({ pack: { cutscenes: { scene: { story: 'main.ink', knot } } } })

/** Plays the scene, and logs each sound and line. */
function heard(source, options) {
  const game = directed(source, options)
  game.cradl.on('sound', ({ sound }) => game.log.push(sound))
  game.cradl.on('line', ({ text }) => game.log.push(text))
  game.playback = game.cradl.play('scene')
  return game
}

describe("a story's sounds", () => {
  it('load with a scene that opens on them, however slow they are', () => {
    const game = heard('>>> sound door.mp3\nWho?', { loads: { 'door.mp3': { seconds: 3 } } })
    game.run(2)
    expect([game.playback.phase, game.log]).toEqual(['loading', []])
    game.run(1.2)
    expect([game.log, game.problems]).toEqual([['door.mp3', 'Who?'], []])
  })

  it('are fetched while earlier lines are read, and then cost no time', () => {
    const game = heard(`${lines(30)}\n>>> sound bell.mp3\nLast.`, { loads: { 'bell.mp3': { seconds: 2 } } })
    game.tick()
    expect([game.log, game.loader.pending]).toEqual([['Line 0.'], ['bell.mp3']])
    expect(game.finish()).toBe(30)
    expect(game.log.slice(-2)).toEqual(['bell.mp3', 'Last.'])
    expect(game.loader.held).toEqual([])
  })

  it('are found down choices, conditions, diverts, tunnels and functions, and in no other knot', () => {
    const source = `VAR wet = false
      == gate ==
      {wet: >>> sound splash.mp3}
      Which?
      * [Left] -> left
      * [Right] -> drum ->
        ~ ring()
      - >>> sound steps/{wet}.mp3
      >>> sound ding
      -> END
      == far ==
      >>> sound far.mp3
      -> END
      == left ==
      >>> Sound: "old door.mp3" & # a tag
      -> END
      == drum ==
      >>> sound drum.mp3
      ->->
      == function ring() ==
      >>> sound ring.mp3`
    const game = playing(source, { pack: { ...fromKnot('gate').pack, effects: { ding: { sound: 'ding.mp3' } } } })
    expect(soundsHeld(game)).toEqual(['drum.mp3', 'old door.mp3', 'ring.mp3', 'splash.mp3'])
  })

  it('are held only near the line on show, in a story that is all one scene', () => {
    const game = playing(Array.from({ length: 200 }, (_, at) => `${lines(5)}\n>>> sound ${at}.mp3`).join('\n'))
    const [seen, counts] = [new Set(), []]
    game.finish(() => {
      for (const path of soundsHeld(game)) seen.add(path)
      counts.push(soundsHeld(game).length)
    })
    expect(seen.size).toBe(200)
    expect(counts[0]).toBeLessThanOrEqual(10)
    expect(Math.max(...counts)).toBeLessThanOrEqual(20)
  })

  it('are fetched from the saved line after a restore, and by a preload', () => {
    const game = directed(`>>> sound first.mp3\n${lines(100)}\n>>> sound last.mp3`)
    const preload = game.cradl.preload('scene')
    game.tick()
    expect([preload.ready, soundsHeld(game)]).toEqual([true, ['first.mp3']])
    game.cradl.play('scene')
    game.tick()
    while (game.cradl.dialogue.text !== 'Line 99.') {
      game.cradl.advance()
      game.tick()
    }
    game.reload()
    game.run(0.3)
    expect(soundsHeld(game)).toEqual(['last.mp3'])
  })

  it('include its music, which is asked for without being decoded', () => {
    const game = directed('>>> music off\nOne.\n>>> music songs/sad.mp3')
    const asked = []
    game.loader.music = (path) => asked.push(path) && game.loader.sound(path)
    game.cradl.play('scene')
    game.tick()
    expect(asked).toEqual(['songs/sad.mp3'])
  })
})

describe('a sound that could not be fetched ahead', () => {
  const computed = (ending = '') => `VAR ground = "mud"\n>>> sound {ground}.mp3${ending}\nSquelch.`

  it('is waited for, through a reload too', () => {
    const game = heard(computed(), { loads: { 'mud.mp3': { seconds: 3 } } })
    game.run(2)
    expect([game.log, game.playback.waiting, game.playback.pending]).toEqual([[], true, ['mud.mp3']])
    game.reload()
    game.cradl.on('sound', ({ sound }) => game.log.push(sound))
    game.run(3.5)
    expect([game.log, game.cradl.dialogue.text, game.problems]).toEqual([['mud.mp3'], 'Squelch.', []])
  })

  it('plays under the next line with &', () => {
    const game = heard(computed(' &'), { loads: { 'mud.mp3': { seconds: 3 } } })
    game.run(1)
    expect(game.playback.pending).toEqual([])
    game.run(2.5)
    expect(game.log).toEqual(['Squelch.', 'mud.mp3'])
  })

  it('is passed by a skip', () => {
    const game = heard(`${computed()}\n* [On]`, { loads: { 'mud.mp3': { result: 'hang' } } })
    game.run(1)
    game.cradl.skip()
    game.run(1)
    expect([game.cradl.dialogue.choices, game.playback.pending]).toEqual([['On'], []])
    game.finish()
    expect([game.playback.outcome, game.log, game.problems, game.loader.held]).toEqual([
      'completed',
      ['Squelch.'],
      [],
      [],
    ])
  })

  it.each([
    ['fail', 'mud.mp3: the load was scripted to fail'],
    ['hang', 'mud.mp3: it did not load within 10 s'],
  ])('is reported once, with its line, if its load should %s', (result, cause) => {
    const game = heard(computed('\n>>> sound {ground}.mp3'), { loads: { 'mud.mp3': { result } } })
    game.run(10.5)
    expect([game.log, game.problems]).toEqual([['Squelch.'], [`main.ink:2: sound: ${cause}`]])
  })
})
