import { createTestGame } from 'cradl/testing'
import { content, sequence, TICK } from './flow.js'

export const BACKGROUND = { holds: [] }
export const cue = (time, name, onSkip = 'drop') => ({ time, name, onSkip })
export const still = (binding, property, value, extra = {}) => ({
  binding,
  property,
  keys: [{ time: 0, value }],
  ...extra,
})
export const shot = (camera) => ({ cameras: [{ binding: 'Eye', ...camera }], shots: [{ time: 0, camera: 'Eye' }] })
export const says = (text, extra = {}) => ({ subtitles: [{ time: 0, duration: 2, text, ...extra }] })

/** A pack and its files. Each scene is `[the sequence's fields, the cutscene's own]`, in a file named after its id. */
export function packOf(scenes, pack = {}) {
  const entries = Object.entries(scenes)
  const cutscenes = Object.fromEntries(entries.map(([id, [, own]]) => [id, { sequence: `${id}.json`, ...own }]))
  const files = Object.fromEntries(entries.map(([id, [fields]]) => [`${id}.json`, sequence(fields)]))
  return { content: { ...content, cutscenes, ...pack }, files }
}

/** A game at 10 Hz that has done nothing yet, with the stage in its trace. */
export function gameOf(scenes, { pack, settings, files, ...options } = {}) {
  const made = packOf(scenes, pack)
  return createTestGame({
    content: made.content,
    files: { ...made.files, ...files },
    hz: 1 / TICK,
    stage: true,
    settings: { minLoadingSeconds: 0.2, loadTimeoutSeconds: 3, ...settings },
    ...options,
  })
}

/** In gameplay at the quay, with a ship, and with entities bound as Door and Gate. */
export function playingWith(scenes, options = {}) {
  const game = gameOf(scenes, options)
  game.cradl.setLoadout('skiff')
  game.spawnPawn()
  game.do({ do: 'bind', entity: 'door', name: 'Door' }, { do: 'bind', entity: 'gate', name: 'Gate' })
  game.cradl.arrive('quay', { via: 'direct' })
  game.run(1)
  return game
}

export const ends = (game) => game.eventsOf('cutsceneEnded').map(({ id, outcome }) => `${id} ${outcome}`)
export const runToEnd = (game) => game.runUntil((line) => line.events.some(({ type }) => type === 'cutsceneEnded'))
export const drivenValue = (game, name, property) => game.cradl.overrideOf(game.entity(name))?.get(property)
