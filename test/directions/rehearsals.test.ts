import 'cradl/pixi'
import { inkSource } from 'cradl/ink/source'
import { describe, expect, it } from 'vitest'
import { reportOnce } from '../../src/adapters/host/report-once.js'
import { Attachments } from '../../src/adapters/pixi/attachments.js'
import { directed, playing } from '../support/directed.js'

const SCENE = { story: 'main.ink' }

function rehearsing(source, options = {}, game = directed(source)) {
  const heard = []
  const playback = game.cradl.rehearse(SCENE, { onEvent: (event) => heard.push(event), ...options })
  game.tick()
  return { ...game, heard, playback }
}

describe('a rehearsal', () => {
  it('tells its own listener of all that it does and all that goes wrong, and the game of nothing', () => {
    const game = directed(`>>> walk Mom to Kitchen
>>> cue bell
>>> give potion
>>> walk Nobody to Gate
>>> play gate Door=Gate
>>> travel road
Done.`)
    const before = game.cradl.save()
    const { heard } = rehearsing('', {}, game)
    const events = []
    for (let tick = 0; tick < 30; tick++) {
      game.tick()
      events.push(...game.cradl.events)
      expect(game.cradl.save()).toEqual(before)
    }
    expect(game.cradl.dialogue.text).toBe('Done.')
    expect([game.log, game.problems, events, game.cradl.seen('gate')]).toEqual([[], [], [], false])
    expect(new Set(heard.map(({ type }) => type))).toEqual(
      new Set(['valueKept', 'cue', 'command', 'problem', 'travel', 'line']),
    )
    expect(heard.filter(({ type }) => type === 'problem').map(({ message }) => message)).toEqual([
      'main.ink:4: walk: no entity is bound as "Nobody"',
    ])
  })

  it('keeps its failure, and what an adapter reports of it, from the game', () => {
    const game = rehearsing('Hello.')
    game.cradl.reportProblem('Its own', { playback: game.playback.serial })
    game.cradl.reportProblem("The game's", { playback: game.cradl.play('scene').serial })
    game.cradl.rehearse({ story: 'gone.ink' })
    game.run(1)
    expect(game.problems).toEqual(["The game's"])
    expect(game.heard).toContainEqual({ type: 'problem', message: 'Its own' })
  })

  const fail = () => {
    throw new Error('boom')
  }
  const booms = (messages) => messages.filter((message) => message?.includes('boom')).length
  const rig = { advance() {}, scrub: fail }
  it.each([
    ['poseOf', { poseOf: (actor) => (actor.x === 100 ? fail() : actor) }],
    ['findActor', { byName: true, findActor: fail }],
    [
      'an adapter',
      {},
      ({ cradl }) => {
        const report = reportOnce(cradl)
        return () => report('boom', { playback: cradl.playbacks[0]?.serial })
      },
    ],
    [
      'a rig that is attached in Pixi',
      {},
      ({ cradl, actors }) => {
        const attachments = new Attachments(cradl, () => false)
        attachments.add(actors.Mom, { on() {} }, rig)
        const [{ clips }] = attachments.puppetsOf(actors.Mom)
        return () => clips.show([{ name: 'wave', time: 0 }], { onUndo() {} })
      },
    ],
  ])('keeps a throw of %s to itself, and the game hears of its own later', (_, options, adapter = () => () => {}) => {
    const game = directed('>>> walk Mom to Gate\nDone.', options)
    const draw = adapter(game)
    function frames() {
      for (let frame = 0; frame < 3; frame++) {
        draw()
        game.tick()
      }
    }
    for (let take = 0; take < 2; take++) {
      const { heard, playback } = rehearsing('', {}, game)
      frames()
      playback.stop()
      game.tick()
      expect(booms(heard.map(({ message }) => message))).toBeGreaterThan(0)
      expect(game.problems).toEqual([])
    }
    game.cradl.play('scene')
    frames()
    expect(booms(game.problems)).toBeGreaterThan(0)
  })

  it('goes on showing where it left an actor, and what a part kept, whatever the game does with them', () => {
    const game = rehearsing('>>> place Mom at Kitchen\n>>> play gate Door=Gate\nDone.')
    game.run(2)
    game.actors.Mom.y = 7
    game.tick()
    expect([game.shown('Mom', 'y'), game.shown('Gate', 'y'), game.actors.Gate.y]).toEqual([50, 300, 400])
  })

  it('leaves the next one, on the same tick, nothing to start from and no fade', () => {
    const game = rehearsing('>>> walk Mom to Gate stop=100\n>>> fade out\nDone.')
    game.run(9)
    game.playback.stop()
    rehearsing('', {}, game)
    expect([game.shown('Mom', 'y'), game.cradl.screen.fade]).toEqual([0, 0])
  })

  it('can be sent a signal that no other scene keeps', () => {
    const game = playing('>>> wait for open\nIn.')
    const rehearsal = game.cradl.rehearse(SCENE)
    game.tick()
    game.cradl.signal('open', { playback: rehearsal.serial })
    game.run(0.3)
    expect(game.cradl.dialogues.map(({ playback }) => playback)).toEqual([rehearsal])
  })

  it('offers a choice that is only for once each time, when a sequence waits on its story too', () => {
    const files = { 'ask.json': { version: 1, duration: 1, waits: [{ time: 0, story: 'main.ink' }] } }
    const game = directed('Well?\n* [Once.] Gone.\n-> END', { files })
    for (const definition of [SCENE, SCENE, { sequence: 'ask.json' }, { sequence: 'ask.json' }]) {
      const rehearsal = game.cradl.rehearse(definition)
      game.run(0.3)
      expect(game.cradl.dialogue.choices).toEqual(['Once.'])
      game.cradl.choose(0)
      rehearsal.stop()
    }
  })

  it('walks by itself where the game has replaced the walk', () => {
    const game = directed('>>> walk Mom to Kitchen\nDone.', { commands: { walk: () => game.log.push('walked') } })
    rehearsing('', {}, game).run(1)
    expect([game.shown('Mom', 'y'), game.log]).toEqual([50, []])
  })

  it("hides a paused scene's line, even while it has none of its own", () => {
    const game = playing('Hello.\n-> END\n== wait\n>>> wait 5\n-> END')
    game.playback.pause()
    const rehearsal = game.cradl.rehearse({ ...SCENE, knot: 'wait' })
    game.tick()
    expect(game.cradl.dialogue).toBeNull()
    rehearsal.stop()
    game.tick()
    expect(game.cradl.dialogue.text).toBe('Hello.')
  })

  it("speaks a language of its own, and leaves the player's", () => {
    const es = { subtitles: { hi: { text: 'Hola.' } } }
    const game = directed('Hello. # id: hi', { pack: { languages: { es } } })
    game.cradl.setLanguage('es')
    const textIn = (language) => rehearsing('', { language }, game).cradl.dialogue.text
    const draft = { id: 'es', value: { subtitles: { hi: { text: 'Buenas.' } } } }
    expect([textIn(draft), textIn(null), textIn(undefined)]).toEqual(['Buenas.', 'Hello.', 'Hola.'])
    expect(game.cradl.player.language).toBe('es')
  })

  it('carries out the directions that its story has passed in no time', () => {
    const script = inkSource.compile('main.ink', () => '>>> walk Mom to Gate\n>>> wait 9\nThere.')
    function createStory(host) {
      const story = script.createStory(host)
      return { ...story, next: (thread) => ({ ...story.next(thread), passed: true }) }
    }
    const loader = { story: () => ({ status: 'done', value: { ...script, createStory }, release() {} }) }
    const game = rehearsing('', { loader })
    expect([game.cradl.dialogue.text, game.shown('Mom', 'y')]).toEqual(['There.', 400])
  })
})
