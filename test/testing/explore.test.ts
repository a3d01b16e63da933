import { runScenario } from 'cradl/testing'
import { describe, expect, it } from 'vitest'
import { EVERY_STEP, THEMES } from '../../scripts/explore/disturbances.js'
import { EXCLUSIONS } from '../../scripts/explore/exclusions.js'
import { fingerprint } from '../../scripts/explore/fingerprint.js'
import { ONE_OUTCOME } from '../../scripts/explore/one-outcome.js'
import { quests } from '../../scripts/explore/quest.js'
import { Search } from '../../scripts/explore/search.js'
import { shrink } from '../../scripts/explore/shrink.js'
import { files, INSTALLS, newHost, OPENINGS, play, scenarioOf, stories } from '../../scripts/explore/stage.js'
import { Bookmark } from '../../src/components/bookmark.js'
import { CueCursor } from '../../src/components/timeline.js'
import { coreOf } from '../../src/create.js'
import { walkWorld } from '../../src/systems/world/walk.js'
import { formatScenario } from '../../src/testing/scenario.js'
import { actionStepOf } from '../../src/testing/steps.js'

function searchTo(depth, search) {
  for (const level of search.levels()) if (level.depth === depth || search.failure) return level
}

describe('the explorer', { timeout: 180_000 }, () => {
  it('tries every action', () => {
    const tried = new Set(EVERY_STEP.map((step) => (step.do === 'reload' ? 'restore' : actionStepOf(step.do)?.action)))
    expect(Object.keys(coreOf(newHost().cradl).installed.actions).filter((action) => !tried.has(action))).toEqual([])
  })

  it.each(INSTALLS)('finds nothing broken by any one disturbance, from any phase, under %s', (install) => {
    const search = new Search(EVERY_STEP, () => newHost({ install }))
    expect(searchTo(1, search)).toMatchObject({ depth: 1, complete: true })
    expect(search.failure).toBeNull()
    expect([...search.phases].sort()).toEqual(['fadingOut', 'loading', 'none', 'parked', 'playing', 'waiting'])
  })

  it.each(Object.entries(THEMES))('finds nothing broken by any two of: %s', (_, steps) => {
    const search = new Search(steps)
    expect(searchTo(2, search)).toMatchObject({ depth: 2, complete: true })
    expect(search.failure).toBeNull()
  })

  it.each(quests)('finds one outcome under any two interruptions of $id', (quest) => {
    const search = new Search(quest.interruptions, () => quest.newHost({ install: 'createCradl' }), quest.openings)
    expect(searchTo(2, search)).toMatchObject({ depth: 2, complete: true })
    expect(search.failure).toBeNull()
  })

  it.each([
    ['a skip loses the last cue', 'skip', ({ mail }) => mail.pending.pop()],
    [
      'a restore forgets what has fired',
      'restore',
      ({ ecs }) => ecs.query(CueCursor).map((cursor) => Object.assign(cursor, { saved: null, firesSkipped: true })),
    ],
    [
      'a story that is left loses its place',
      'arrive',
      ({ ecs }) => ecs.query(Bookmark).map(({ entity }) => ecs.despawn(entity)),
    ],
  ])('finds another outcome where %s', (_, action, damage) => {
    const fault = {
      name: 'fault',
      install: (core, cradl) => void cradl.tap(({ name }) => name === action && damage(core)),
    }
    const [quest] = quests
    const search = new Search(quest.interruptions, () => quest.newHost({ features: [fault] }), quest.openings)
    searchTo(2, search)
    expect(search.failure.broken).toEqual([expect.stringContaining(ONE_OUTCOME)])
  })

  it('finds a planted fault, and writes the shortest scenario that shows it', () => {
    // Here, a player who dies while the intro is paused is left watching it for ever.
    const faultyHost = () => {
      const host = newHost()
      host.cradl.tap((fact) => {
        const { playback, player } = host.cradl
        if (fact.name === 'setAlive' && !player.alive && playback?.pauses.size)
          host.cradl.components.PlaybackState[playback.entity].rate = Number.NaN
      })
      return host
    }
    const search = new Search([{ do: 'die' }, { do: 'pause' }, { do: 'hidePreview' }], faultyHost)
    expect(searchTo(3, search).depth).toBe(2)
    const { broken, moves } = shrink(search.failure, faultyHost)
    expect(broken).toContain('once all causes are cleared, the player has input')
    const scenario = scenarioOf(moves, 'content.json', { broken })
    expect(scenario.steps.map((step) => step.do).slice(0, 3)).toEqual(['arrive', 'pause', 'die'])
    const trace = runScenario(
      'found.json',
      (path) => (path === 'found.json' ? formatScenario(scenario) : files(path)),
      { stories },
    )
    expect(trace).toHaveLength(moves.filter((move) => move === 'tick').length)
  })

  it.each([
    ['inCombat', { do: 'reportStatus', tag: 'Status.InCombat', present: true }, ({ player }) => player.inCombat],
    ['a volume', { do: 'setVolume', channel: 'sfx', volume: 0.5 }, ({ mixer }) => mixer.volume.sfx < 1],
    ["a pause's reason", { do: 'pause', reason: 'photo' }, ({ playback }) => playback?.pauses.has('photo')],
  ])('finds a fault that is planted behind %s', (_, step, isArmed) => {
    // Here, a player who dies in that state is never given input again.
    const faultyHost = () => {
      const host = newHost()
      host.cradl.tap(({ name }) => {
        if (name !== 'setAlive' || host.cradl.player.alive || !isArmed(host.cradl)) return
        const { entity } = host.cradl.play('aside')
        host.cradl.components.PlaybackState[entity].rate = Number.NaN
      })
      return host
    }
    const search = new Search([{ do: 'pause' }, step, { do: 'die' }], faultyHost)
    expect(searchTo(3, search).depth).toBe(2)
    expect(search.failure.broken).toContain('once all causes are cleared, the player has input')
  })
})

describe('the fingerprint', () => {
  const busyHost = () =>
    play(newHost(), [
      ...OPENINGS[0],
      { do: 'arrive', level: 'dock', via: 'direct' },
      ...Array(4).fill('tick'),
      { do: 'play', cutscene: 'patrol', bindings: { Gate: 'gate' } },
      { do: 'play', cutscene: 'talk' },
      { do: 'play', cutscene: 'aside' },
      { do: 'preload', cutscene: 'ambush' },
      { do: 'hold', input: true, hud: true, ambience: true, feed: true, fade: true, loading: true },
      { do: 'setControl', control: 'key:KeyA', value: 1 },
      ...Array(3).fill('tick'),
    ])

  it('changes with every value of every component, but for its listed exclusions', () => {
    const host = busyHost()
    const before = fingerprint(host)
    const unnoticed = []
    let tried = 0
    const vary = (owner, field, place) => {
      const value = owner[field]
      // These are never changed in place, and entity ids are left out.
      if (field === 'entity' || ['definition', 'map', 'builtIn', 'binding', 'holds'].includes(field)) return
      if (value && typeof value === 'object' && !(value instanceof Set || value instanceof Map)) {
        for (const key of Object.keys(value)) vary(value, key, `${place}.${key}`)
        return
      }
      owner[field] = typeof value === 'boolean' ? !value : typeof value === 'number' ? value + 0.25 : 'changed'
      if (fingerprint(host) === before) unnoticed.push(place)
      owner[field] = value
      tried++
    }
    const rowsOf = ({ rows, parts }) => [...rows, ...parts.flatMap(rowsOf)]
    for (const [{ name }, row] of walkWorld(coreOf(host.cradl).ecs).flatMap(rowsOf)) {
      for (const field of Object.keys(row)) if (!EXCLUSIONS[name]?.[field]) vary(row, field, `${name}.${field}`)
    }
    // Taking a fingerprint saves the story, which clears that flag.
    expect(unnoticed).toEqual(['StoryState.ahead'])
    expect(tried).toBeGreaterThan(300)
  })

  it('takes in a field that is added later, and not the ids of entities', () => {
    const host = busyHost()
    const before = fingerprint(host)
    const shifted = newHost()
    shifted.entity('unknown')
    expect(fingerprint(play(shifted, OPENINGS[0]))).toBe(fingerprint(play(newHost(), OPENINGS[0])))
    host.cradl.player.stamina = 1
    expect(fingerprint(host)).not.toBe(before)
  })
})
