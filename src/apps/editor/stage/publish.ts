import type { CameraPose, CradlCore, Place, SequencePose } from 'cradl'
import type { StageView } from '../../../adapters/host/stage-view.js'
import { PLAYER, PLAYER_PROXY } from '../../../sequence/names.js'
import { castIn } from './game-cast.js'
import { type Pose, type Posed, posed, stageView } from './posed.js'

const WORLD_ORIGIN: Place = { x: 0, y: 0 }

function steady({ shake, ...camera }: CameraPose): CameraPose {
  return shake ? { ...camera, x: camera.x - shake.x, y: camera.y - shake.y, roll: camera.roll - shake.roll } : camera
}

/** Copies, since a host may hand out its live objects. */
export function homesIn<Actor>(cradl: CradlCore<Actor>, view: StageView): Map<string, Place> {
  const homes = new Map<string, Place>()
  for (const [name, actor] of castIn(cradl, view)) {
    const place = cradl.poseOf(actor)
    if (place) homes.set(name, { x: place.x, y: place.y, z: place.z, rotation: place.rotation })
  }
  return homes
}

function placesIn(homes: ReadonlyMap<string, Place>, pose: SequencePose | null | undefined): Map<string, Pose> {
  const places = new Map([...homes].map(([name, home]) => [name, { ...home, rotation: home.rotation ?? 0 }]))
  for (const values of pose?.bindings ?? []) {
    const home = homes.get(values.binding === PLAYER_PROXY ? PLAYER : values.binding) ?? WORLD_ORIGIN
    const read = (property: 'x' | 'y' | 'z' | 'rotation'): number | undefined => {
      const value = values.get(property)
      return typeof value === 'number' ? value : home[property]
    }
    places.set(values.binding, { x: read('x') ?? 0, y: read('y') ?? 0, z: read('z'), rotation: read('rotation') ?? 0 })
  }
  return places
}

/** What the handles need to know of the frame that was just drawn. `hostCamera` is the game's own. */
export function describeFrame(
  view: StageView,
  homes: ReadonlyMap<string, Place>,
  pose: SequencePose | null | undefined,
  hostCamera: CameraPose,
): Posed {
  const camera = steady(pose?.camera ?? hostCamera)
  return { camera, shown: { ...view.shownCamera() }, magnification: 1, places: placesIn(homes, pose), homes }
}

export function publish(view: StageView, frame: Posed): void {
  stageView.value = view
  posed.value = frame
}
