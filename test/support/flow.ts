import { createTestGame } from 'cradl/testing'

export const TICK = 0.1
export const INTRO = 'Cinematic.LevelIntro'
export const DEATH = 'Pilot.Preview.Block.Death'

export const track = (binding, property, from, to, extra = {}) => ({
  binding,
  property,
  keys: [
    { time: 0, value: from },
    { time: 2, value: to },
  ],
  ...extra,
})

export const sequence = (fields = {}) => ({ version: 1, duration: 2, ...fields })

const files = {
  'quay.json': sequence({
    tracks: [track('PlayerProxy', 'x', -200, 0)],
    cues: [
      { time: 0, name: 'start' },
      { time: 1, name: 'middle', onSkip: 'drop' },
      { time: 1.5, name: 'grant', onSkip: 'fire', payload: { credits: 5 } },
      { time: 2, name: 'end', onSkip: 'drop' },
    ],
  }),
  'reef.json': sequence(),
}

const pilot = (visuals, slot = 'Modifier.Pilot') => ({ name: 'Pilot', icon: 'icon.svg', slot, visuals })

export const content = {
  version: 1,
  levels: {
    quay: {
      intro: { sequence: 'quay.json' },
      ambience: [
        { id: 'surf', category: 'Ambience.Bed', sound: 'surf.wav' },
        { id: 'band', category: 'Ambience.Music', sound: 'band.wav', gain: 0.5 },
      ],
    },
    reef: { intro: { sequence: 'reef.json', cadence: 'everyEntry', skippable: false } },
    deep: {},
    hall: { music: 'waltz.wav' },
  },
  cutscenes: { duel: { sequence: 'quay.json' }, omen: { sequence: 'reef.json', skippable: false } },
  loadouts: {
    skiff: { visuals: 'skiff.json', cockpit: 'skiff-cockpit.json' },
    barge: { visuals: 'barge.json', cockpit: 'barge-cockpit.json' },
    raft: { visuals: 'raft.json' },
  },
  pilots: {
    ana: pilot('ana.json'),
    bo: pilot('bo.json'),
    ghost: pilot(undefined),
    mechanic: pilot('mechanic.json', 'Modifier.Engineer'),
  },
  languages: {
    fr: {
      subtitles: { hello: { text: 'Bonjour' }, bye: { speaker: 'Tour', text: 'Bonjour' } },
      voices: { hail: 'fr.wav' },
    },
    de: {},
  },
}

/** A fresh game at 10 Hz, with a loading screen of 0.5 s. `intro` replaces the quay's sequence. */
export function newGame({ intro, settings, ...options } = {}) {
  return createTestGame({
    content,
    hz: 1 / TICK,
    files: intro ? { ...files, 'quay.json': intro } : files,
    settings: { minLoadingSeconds: 0.5, loadTimeoutSeconds: 2, ...settings },
    ...options,
  })
}

/** A game with a pawn, a ship and a pilot, whose arrival at the quay has not been ticked yet. */
export function arriving(options = {}, via = 'menu') {
  const game = newGame(options)
  game.cradl.setLoadout('skiff')
  game.cradl.setPilot('ana')
  game.spawnPawn()
  game.cradl.arrive('quay', { via })
  return game
}

/** Stands on the intro's first frame. */
export function playingIntro(options = {}) {
  const game = arriving(options)
  game.runUntil((line) => line.intro === 'playing')
  return game
}

/** At the quay, with the ambience in and the portrait live. */
export function inGameplay(options = {}) {
  const game = arriving(options, 'direct')
  game.run(1)
  return game
}

export const runToTeardown = (game) => game.runUntil((line) => line.intro === null && !line.cutscene)
export const cues = (game) => game.eventsOf('cue').map((cue) => cue.name)
export const outcomes = (game) => game.eventsOf('introEnded').map((end) => end.outcome)
export const problems = (game) => game.eventsOf('problem').map((problem) => problem.message)
export const source = (game, id) => game.cradl.ambience.find((row) => row.id === id)

/** What `read` gives after each of the next ticks. */
export function over(game, ticks, read) {
  return Array.from({ length: ticks }, () => {
    const value = read(game.tick())
    return typeof value === 'number' ? Math.round(value * 1e6) / 1e6 : value
  })
}

export const FREE = {
  loading: false,
  intro: null,
  fade: 0,
  input: 'gameplay',
  hud: true,
  pawnVisible: true,
  proxy: null,
}
