import { createTestGame } from 'cradl/testing'

export const content = {
  version: 1,
  levels: {
    harbor: {
      intro: { sequence: 'intro.json' },
      music: 'theme.mp3',
      ambience: [
        { id: 'wind', category: 'Ambience.Bed', sound: 'wind.mp3' },
        { id: 'buoy', category: 'Ambience.Machine', sound: 'buoy.mp3', at: { x: 900, y: 0, radius: 300 } },
      ],
    },
    void: {},
  },
  loadouts: { skiff: { visuals: 'ship.json', cockpit: 'cockpit.json' } },
  pilots: { ida: { name: 'Ida', icon: 'ida.svg', slot: 'Modifier.Pilot', visuals: 'ida.json' } },
  cutscenes: { storm: { sequence: 'intro.json', skippable: false } },
}

export const files = {
  'intro.json': {
    version: 1,
    duration: 6,
    tracks: [{ binding: 'PlayerProxy', property: 'x', keys: [{ time: 0, value: 0 }] }],
  },
}

export function createGame(options = {}) {
  return createTestGame({ content, files, hz: 10, settings: { minLoadingSeconds: 1 }, ...options })
}

export function arrive(game, via = 'menu') {
  game.cradl.setLoadout('skiff')
  game.cradl.setPilot('ida')
  game.cradl.arrive('harbor', { via })
  return game
}

export function inPlay(options = {}) {
  const game = arrive(createGame(options), 'direct')
  game.spawnPawn()
  game.run(4)
  return game
}
