import { createTestGame } from 'cradl/testing'
import fc from 'fast-check'
import { EVERY_STEP } from '../../scripts/explore/disturbances.js'
import { content, files, INSTALLS, loads, OPENINGS, SETTINGS, stories } from '../../scripts/explore/stage.js'

const fate = fc.record({ fate: fc.constantFrom('finishLoad', 'failLoad', 'hangLoad'), pick: fc.nat(5) })
const tick = fc.oneof(fc.constantFrom(0, 1 / 15, 0.5, 3), fc.double({ min: 0, max: 0.8, noNaN: true }))

/** A callback of the host's that calls an action, from within whatever is running. */
const intrusion = fc.record({
  do: fc.constant('callFrom'),
  in: fc.constantFrom('observer', 'listener', 'loader', 'release', 'poseOf', 'rig'),
  step: fc.constantFrom(
    ...EVERY_STEP.filter((step) => ['arrive', 'playCutscene', 'skip', 'stop', 'seek'].includes(step.do)),
  ),
})

/** A step, the fate of some pending load, or a tick's length. */
export const anyMove = fc.oneof(
  { weight: 18, arbitrary: fc.constantFrom(...EVERY_STEP) },
  { weight: 3, arbitrary: fate },
  intrusion,
  {
    weight: 21,
    arbitrary: tick,
  },
)

const length = fc.constantFrom(0, 0.2, 1.2)
export const anySettings = fc.record({
  minLoadingSeconds: length,
  fadeOutSeconds: length,
  fadeInSeconds: length,
  ambienceFadeSeconds: length,
  minPlaceholderSeconds: length,
  holdToSkipSeconds: length,
  skipGuardSeconds: length,
  graceSeconds: length,
  musicOutlastsTravel: fc.boolean(),
  waitForVisuals: fc.boolean(),
  install: fc.constantFrom(...INSTALLS),
  versioning: fc.boolean(),
  errorObjects: fc.boolean(),
  loadTimeoutSeconds: fc.constantFrom(0, 1.6, 4),
})

/** Has each load that fails give an `Error`, as a host's own loader well may. */
function failWithErrorObjects(loader) {
  for (const kind of ['sequence', 'story', 'rig', 'sound']) {
    const start = loader[kind].bind(loader)
    loader[kind] = (...args) =>
      new Proxy(start(...args), {
        get(load, field) {
          if (field === 'release') return () => load.release()
          return field === 'error' && load.error ? new Error(load.error) : load[field]
        },
      })
  }
}

export function newFuzzGame({ install, features, versioning, errorObjects, ...settings }, beforeOpening = () => {}) {
  const game = createTestGame({
    content,
    files,
    loads,
    stories,
    install,
    features,
    versioning,
    hz: 4,
    settings: { ...SETTINGS, ...settings },
  })
  if (errorObjects) failWithErrorObjects(game.loader)
  beforeOpening(game)
  game.do(...OPENINGS[0])
  return game
}

export function perform(game, move) {
  if (typeof move === 'number') return game.tick(move)
  if (move.do) return game.do(move)
  const path = game.loader.pending[move.pick % game.loader.pending.length]
  if (path) game.do({ do: move.fate, path })
}
