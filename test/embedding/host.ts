import { setImmediate } from 'node:timers/promises'
import { addComponent, addEntity, createWorld } from 'bitecs'
import { installCradl } from 'cradl'
import { createLoader } from 'cradl/content'

export const TICK = 0.1
/** Enough for the loading screen, the intro, both fades and a little play. */
export const WHOLE_ARRIVAL = 24

const slide = (binding) => ({
  binding,
  property: 'x',
  keys: [
    { time: 0, value: -100 },
    { time: 1, value: 0 },
  ],
})
const rig = (kind) => ({ version: 1, kind, parts: [{ name: 'body', image: 'body.svg' }] })

const FILES = {
  'intro.json': {
    version: 1,
    duration: 1,
    tracks: [slide('PlayerProxy'), slide('Door')],
    cameras: [{ binding: 'Camera', follow: 'Player', lookAt: 'Door' }],
    shots: [{ time: 0, camera: 'Camera' }],
    sounds: [{ time: 0, sound: 'horn.mp3' }],
    cues: [{ time: 0.5, name: 'halfway' }],
  },
  'ship.json': rig('ship'),
  'cockpit.json': rig('cockpit'),
  'pilot.json': rig('pilot'),
}

export const content = {
  version: 1,
  levels: {
    harbor: {
      intro: { sequence: 'intro.json', cadence: 'everyEntry' },
      ambience: [{ id: 'wind', category: 'Ambience.Bed', sound: 'wind.mp3' }],
    },
    void: {},
  },
  loadouts: { skiff: { visuals: 'ship.json', cockpit: 'cockpit.json' } },
  pilots: { ida: { name: 'Ida', icon: 'ida.svg', slot: 'Modifier.Pilot', visuals: 'pilot.json' } },
}

/** The real loader over the files above, which also keeps the set of loads that are not yet released. */
export function createWatchedLoader() {
  const files = createLoader({ baseUrl: 'file:///pack/', readText: (path) => JSON.stringify(FILES[path]) })
  const open = new Set()
  const watch =
    (kind) =>
    (...args) => {
      const load = files[kind](...args)
      const release = () => {
        open.delete(load)
        load.release()
      }
      open.add(load)
      return Object.create(load, { release: { value: release } })
    }
  return { open, sequence: watch('sequence'), rig: watch('rig'), sound: watch('sound') }
}

/** Someone else's game: a world, a Transform of its own, a ship and a door. */
export function createHost() {
  const world = createWorld()
  const Transform = { x: [], y: [] }
  function spawn(x = 0) {
    const entity = addEntity(world)
    addComponent(world, entity, Transform)
    Transform.x[entity] = x
    Transform.y[entity] = 0
    return entity
  }
  return { world, Transform, spawn, ship: spawn(10), door: spawn(500) }
}

/** Installs into the host and arrives at a level with an intro. */
export function arrive(host, pawn = host.ship) {
  const { world, Transform } = host
  const cradl = installCradl(world, {
    content,
    loader: createWatchedLoader(),
    poseOf: (entity) => ({ x: Transform.x[entity], y: Transform.y[entity] }),
    settings: { minLoadingSeconds: 0.2, fadeOutSeconds: 0.2, fadeInSeconds: 0.2, loadTimeoutSeconds: 1 },
  })
  cradl.setLoadout('skiff')
  cradl.setPilot('ida')
  cradl.bind(host.door, 'Door')
  cradl.arrive('harbor', { via: 'menu' })
  cradl.possess(pawn)
  cradl.markVisualsApplied(pawn)
  return cradl
}

/** Runs frames as a host would, and gives what the player perceives on each. */
export async function play(cradl, frames, tick = () => cradl.tick(TICK)) {
  const seen = []
  for (let frame = 0; frame < frames; frame++) {
    tick(frame)
    if (cradl.preview.wantsCapture) cradl.acknowledgeCapture(cradl.preview.revision)
    const { entity: _, ...screen } = cradl.screen
    seen.push(
      structuredClone({
        ...screen,
        camera: screen.camera && [screen.camera.x, screen.camera.y],
        phase: cradl.playback?.phase ?? null,
        input: cradl.input.context,
        heard: cradl.ambience.map((source) => source.heard),
        portrait: cradl.preview.ready,
        blocked: cradl.preview.blocked,
        events: cradl.events,
      }),
    )
    await setImmediate()
  }
  return seen
}

export const IN_PLAY = { loading: false, fade: 0, hud: true, pawnVisible: true, camera: null, input: 'gameplay' }

export const EVERY_TICK = Array.from({ length: WHOLE_ARRIVAL }, (_, tick) => tick)
