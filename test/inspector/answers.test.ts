import { conversations, createCradl } from 'cradl'
import { createLoader } from 'cradl/content'
import { inkSource } from 'cradl/ink/source'
import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { describeConversations } from '../../src/adapters/inspector/conversations.js'
import { listHolds } from '../../src/adapters/inspector/holds.js'
import { explainMovement } from '../../src/adapters/inspector/movement.js'
import { describeBackground, describePlayback } from '../../src/adapters/inspector/playback.js'
import { explainPortrait } from '../../src/adapters/inspector/portrait.js'
import { explainSound, listSources } from '../../src/adapters/inspector/sound.js'
import { arrive, createGame, inPlay } from './scene.js'

describe("why can't I move?", () => {
  it('names every cause at once, with its owner and age', () => {
    const game = arrive(createGame())
    game.do({ do: 'holdLoading', reason: 'Patch' })
    game.cradl.setAlive(false)
    game.run(0.5)

    expect(explainMovement(game.cradl)).toEqual({
      state: 'held',
      verdict: 'Held',
      reasons: [
        'The loading screen is held by the intro (Cinematic.LevelIntro, 0.5 s).',
        'The loading screen is held by the host (Patch, 0.5 s).',
        'The loading screen stays up for at least 0.6 s more.',
        'Input is held by the intro (Cinematic.LevelIntro, 0.5 s).',
        'The player is not alive. The host has yet to call setAlive(true).',
      ],
    })
  })

  it('points at the host when input is live and nothing could move', () => {
    const game = arrive(createGame(), 'direct')
    game.run(2)
    expect(explainMovement(game.cradl).reasons).toEqual([
      'Input is live, but the host has yet to call possess().',
      'No control has been reported yet.',
    ])

    game.spawnPawn()
    game.cradl.setControl('key:KeyD', 1)
    game.tick()
    expect(explainMovement(game.cradl)).toMatchObject({ state: 'clear', reasons: ['Down now: moveRight.'] })
  })
})

describe('why is it silent?', () => {
  it('counts the suppressions on each source, and blames only those that match one', () => {
    const game = inPlay()
    game.cradl.suppressAmbience('Ambience', 'Menu')
    game.cradl.suppressAmbience('Ambience.Music', 'Boss')
    game.cradl.suppressAmbience('Ambience.Rain', 'Indoors')
    game.run(1)

    expect(explainSound(game.cradl, true).reasons).toEqual([
      'Ambience is suppressed by the host (Menu, 1.0 s).',
      'Ambience.Music is suppressed by the host (Boss, 1.0 s).',
    ])
    const counts = listSources(game.cradl).map(({ category, count, state }) => `${category} ${count} ${state}`)
    expect(counts.sort()).toEqual([
      'Ambience.Bed 1 suppressed',
      'Ambience.Machine 1 suppressed',
      'Ambience.Music 2 suppressed',
    ])
  })

  it('tells mutes, volumes, distance and the autoplay lock apart', () => {
    const game = inPlay()
    game.cradl.setMuted('music', true)
    game.tick()
    expect(explainSound(game.cradl, false)).toEqual({
      state: 'partly',
      verdict: '1 of 3 audible',
      reasons: [
        'The browser may hold all sound back until the first click or key.',
        'The music channel is muted.',
        "buoy is out of the listener's range.",
      ],
    })

    game.cradl.setVolume('main', 0)
    game.tick()
    expect(explainSound(game.cradl, true)).toMatchObject({
      state: 'held',
      reasons: ['The music channel is muted.', 'The main volume is 0.'],
    })
  })
})

describe('the portrait', () => {
  it('says what readiness waits for, until it waits for nothing', () => {
    const game = arrive(createGame({ autoCapture: false, loads: { 'ida.json': { result: 'hang' } } }), 'direct')
    game.tick()
    expect(explainPortrait(game.cradl).reasons).toEqual(['Waiting for a pawn.'])

    game.spawnPawn()
    game.run(0.2)
    expect(explainPortrait(game.cradl).reasons).toEqual([
      'Loading the pilot, ida.json (0.1 s).',
      'Waiting for the renderer to capture the scene.',
      expect.stringMatching(/^The placeholder has to be seen for 0\.\d s more\.$/),
    ])

    game.loader.settle('ida.json', 'ok')
    game.run(2)
    game.do({ do: 'acknowledgeCapture' })
    game.tick()
    expect(explainPortrait(game.cradl)).toEqual({ state: 'clear', verdict: 'Live', reasons: [] })
  })

  it("lists the feed's reasons", () => {
    const game = inPlay()
    game.cradl.blockFeed('Jammer')
    game.run(1)
    game.cradl.setAlive(false)
    game.tick()

    expect(explainPortrait(game.cradl)).toMatchObject({
      verdict: 'Feed blocked',
      reasons: [
        'The feed is blocked by the host (Jammer, 1.1 s).',
        'The feed is blocked by the runtime (Pilot.Preview.Block.Death, 0.0 s).',
      ],
    })
  })
})

it('follows an intro through its phases', () => {
  const game = arrive(createGame({ loads: { 'ship.json': { seconds: 0.3 } } }))
  const notesAfterTick = () => game.tick() && describePlayback(game.cradl).notes

  expect(notesAfterTick()).toEqual(['Waiting for the host to call possess().', 'Deadline in 10.0 s.'])
  game.do({ do: 'possess' })
  expect(notesAfterTick()[0]).toBe('Waiting for the host to call markVisualsApplied().')
  game.do({ do: 'visualsApplied' })
  expect(notesAfterTick()[0]).toBe('Loading ship.json.')
  game.runUntil(({ intro }) => intro === 'parked')
  expect(notesAfterTick()).toEqual(['Starts when the loading screen is down.'])
  game.runUntil(({ introTime }) => introTime === 3)
  game.cradl.pause('Menu')
  game.cradl.play('storm')
  game.tick()
  expect(describePlayback(game.cradl)).toEqual({
    title: 'Intro: harbor',
    phase: 'playing',
    clock: '3.0 / 6.0 s',
    progress: expect.closeTo(0.5),
    notes: ['Paused: Menu.', 'Next: storm.'],
  })
})

it('lists every kind of hold', () => {
  const game = inPlay()
  const { cradl } = game
  game.do({ do: 'holdLoading', reason: 'Patch' })
  cradl.beginCinematic('Cinematic.Shop')
  game.do({ do: 'hideHud', reason: 'Photo', outlastsTravel: true })
  cradl.suppressAmbience('Ambience.Bed', 'Indoors')
  game.do({ do: 'holdFade', reason: 'Death', seconds: 0 })
  cradl.blockFeed('Jammer')
  game.run(2)

  expect(listHolds(cradl).map((hold) => Object.values(hold).join(' | '))).toEqual([
    'loading | Patch | host | 2.0 s | ',
    'input | Cinematic.Shop | host | 2.0 s | ',
    'HUD | Photo | host | 2.0 s | outlasts travel',
    'ambience | Indoors | host | 2.0 s | covers Ambience.Bed',
    'fade | Death | host | 2.0 s | 100% black',
    'feed | Jammer | host | 2.0 s | ',
  ])
})

it('agrees with the runtime on every tick, and never says "held" without saying why', () => {
  const steps = fc.constantFrom(
    ...['possess', 'visualsApplied', 'removePawn', 'skip', 'die', 'respawn', 'pause', 'resume'].map((name) => ({
      do: name,
    })),
    ...['holdLoading', 'releaseLoading', 'hideHud', 'showHud', 'releaseAmbience'].map((name) => ({
      do: name,
      reason: 'Menu',
    })),
    ...['beginCinematic', 'endCinematic'].map((name) => ({ do: name, tag: 'Cinematic.Shop' })),
    ...['harbor', 'void'].map((level) => ({ do: 'arrive', level, via: 'travel' })),
    { do: 'suppressAmbience', category: 'Ambience', reason: 'Menu' },
    { do: 'setPilot', pilot: null },
    { do: 'hidePreview' },
    { do: 'showPreview' },
  )
  const agrees = fc.property(fc.array(fc.tuple(steps, fc.nat(8)), { minLength: 10 }), (script) => {
    const game = arrive(createGame())
    for (const [step, ticks] of script) {
      game.do(step)
      for (let tick = 0; tick <= ticks; tick++) {
        const line = game.tick()
        const answers = [explainMovement(game.cradl), explainSound(game.cradl, true), explainPortrait(game.cradl)]
        const held = [line.input !== 'gameplay', game.cradl.ambience.every(({ heard }) => !heard), !line.preview.ready]
        expect(answers.map(({ state }) => state === 'held')).toEqual(held)
        expect(answers.filter(({ state, reasons }) => state !== 'clear' && reasons.length === 0)).toEqual([])
      }
    }
  })
  fc.assert(agrees, { seed: 1, numRuns: 40 })
})

describe('in an install of createCradl, with no portrait or ambience', () => {
  const hold = (name) => ({ binding: name, property: 'x', keys: [{ time: 0, value: 0 }] })
  const files = {
    'door.json': { version: 1, duration: 1, tracks: [hold('Door')] },
    'gate.json': {
      version: 1,
      duration: 3,
      waits: [
        { time: 1, signal: 'open', timeout: 5 },
        { time: 2, story: 'a.ink', knot: 'ask' },
      ],
    },
    'a.ink': '== ask ==\nMara: Well? # mood: sad\n+ [Yes]\n+ [No]\n- -> END',
  }
  const content = {
    version: 1,
    levels: {},
    cutscenes: { door: { sequence: 'door.json', holds: [], loop: true }, gate: { sequence: 'gate.json' } },
    speakers: { Mara: {} },
  }

  async function install() {
    const readText = (path) => (typeof files[path] === 'string' ? files[path] : JSON.stringify(files[path]))
    const loader = createLoader({ baseUrl: 'https://game.test/', readText })
    const cradl = createCradl({ content, loader, settings: { textSpeed: 0 } }).use(conversations(inkSource))
    const until = (reached) => vi.waitUntil(() => cradl.tick(0.1) ?? reached(), { interval: 1, timeout: 30_000 })
    return { cradl, until }
  }

  it('lists background playbacks, and counts those that do not fit', async () => {
    const { cradl, until } = await install()
    const doors = Array.from({ length: 20 }, () => cradl.play('door', { bindings: { Door: {} } }))
    await until(() => doors[0].lap === 1)
    const { count, listed } = describeBackground(cradl)
    expect([count, listed.length, listed[0].title, listed[0].notes]).toEqual([20, 12, 'door', ['Lap 2.']])
    expect([describePlayback(cradl), listHolds(cradl), listSources(cradl)]).toEqual([null, [], []])
    expect(explainSound(cradl, true).reasons).toEqual(['There is no ambience source.'])
  })

  it('says what a wait and a conversation need', async () => {
    const { cradl, until } = await install()
    const gate = cradl.play('gate')
    await until(() => gate.waiting)
    expect(describePlayback(cradl).notes).toEqual([
      expect.stringMatching(/^Waits for the host to call signal\("open"\), for [45]\.\d s more\.$/),
    ])
    cradl.signal('open')
    await until(() => cradl.dialogue?.complete)
    expect(describePlayback(cradl).notes).toEqual(['Waits for the conversation a.ink, ask.'])
    expect(describeConversations(cradl)).toEqual([
      {
        title: 'Conversation: gate',
        state: 'waits for a choice',
        notes: ['Mara: Well?', 'Choice 0: Yes', 'Choice 1: No', 'Tags: mood: sad'],
      },
    ])
  })
})
