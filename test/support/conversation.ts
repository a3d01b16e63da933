import { inkSource } from 'cradl/ink/source'
import { createTestGame } from 'cradl/testing'

export const STORY = 'main.ink'
const talk = { story: STORY }

export const content = {
  version: 1,
  levels: { dock: {}, reef: {} },
  cutscenes: {
    talk,
    a: { ...talk, knot: 'a' },
    b: { ...talk, knot: 'b' },
    radio: { ...talk, holds: [] },
    radioB: { ...talk, knot: 'b', holds: [] },
    door: { sequence: 'door.json', holds: [] },
    scene: { sequence: 'scene.json' },
  },
  loadouts: { skiff: { visuals: 'skiff.json' } },
  pilots: {
    ana: { name: 'Ana', icon: 'ana.svg', slot: 'Modifier.Pilot', visuals: 'ana-hud.json' },
    bo: { name: 'Bo', icon: 'bo.svg', slot: 'Modifier.Pilot', visuals: 'bo-hud.json' },
  },
  speakers: { Mara: { portrait: 'mara.json' }, Zoë: {}, Ana: { portrait: 'ana.json', pilot: 'ana' } },
  voices: { hi: 'hi.wav', bye: ['bye.ogg', 'bye.mp3'] },
  languages: {
    es: {
      subtitles: { hi: { text: 'Hola, amiga' }, bye: { speaker: 'La capitana', text: 'Adiós' }, yes: { text: 'Sí' } },
      voices: { hi: 'hola.wav' },
      speakers: { Mara: 'Marta' },
    },
  },
}

/** A game in play at 10 Hz, whose lines show at once. Its voices last a second, and its rigs note their mouths. */
export function gameWith(source, { settings, files, cutscenes, ...options } = {}) {
  const game = createTestGame({
    content: { ...content, cutscenes: { ...content.cutscenes, ...cutscenes } },
    hz: 10,
    stories: inkSource,
    files: { [STORY]: source, 'door.json': { version: 1, duration: 2 }, ...files },
    settings: { minLoadingSeconds: 0.2, loadTimeoutSeconds: 2, textSpeed: 0, ...settings },
    ...options,
  })
  const { loader } = game
  const [loadRig, loadSound] = [loader.rig.bind(loader), loader.sound.bind(loader)]
  const rigs = {}
  const requests = []
  loader.rig = (path, role) => {
    requests.push([path, role])
    const load = loadRig(path)
    if (load.value)
      rigs[path] = Object.assign(load.value, { mouth: [], speak: (level) => load.value.mouth.push(level) })
    return load
  }
  loader.sound = (path, fallbacks) => {
    requests.push([path, fallbacks])
    const load = loadSound(path)
    return Object.create(load, {
      value: { get: () => load.value && { duration: 1 } },
      release: { value: () => load.release() },
    })
  }
  game.spawnPawn()
  game.cradl.arrive('dock', { via: 'direct' })
  game.runUntil((line) => !line.loading)
  return Object.assign(game, { rigs, requests })
}

export function talking(source, { cutscene = 'talk', ...options } = {}) {
  const game = gameWith(source, options)
  game.cradl.play(cutscene)
  game.tick()
  return game
}

/** Applies each step on a tick of its own, and gives the last tick's line. A number chooses. */
export function steps(game, ...names) {
  for (const name of names) {
    game.do(typeof name === 'number' ? { do: 'choose', index: name } : { do: name })
    game.tick()
  }
  return game.now
}

export function reload(game) {
  game.do({ do: 'reload' })
  return game.runUntil((line) => !line.loading)
}

export const said = (game) => game.eventsOf('line').map(({ text }) => text)
export const ends = (game) => game.eventsOf('cutsceneEnded').map(({ id, outcome }) => `${id} ${outcome}`)
export const causeOf = (game) => game.eventsOf('cutsceneEnded').at(-1).cause
export const shown = (text, choices = [], speaker = null) => ({ speaker, text, choices })
