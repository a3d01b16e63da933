import type { Scene, Steps } from 'cradl'

/** The outpost's keeper comes out through the gate. The camera cuts to whoever speaks. */
export function* welcome(scene: Scene): Steps {
  yield* scene.walk('Keeper', { x: 1.5, y: 0, z: -5.6 }, { via: [{ x: 1, y: 0, z: -7 }], speed: 2.6 })
  yield* scene.all(scene.face('Keeper', 'Player'), scene.face('Player', 'Keeper'))
  yield* scene.camera('Keeper', { zoom: 1.6 })
  yield* scene.say('Keeper', 'Nine years in the dark. Was it you who found the cells?')
  if ((yield* scene.choose(['All three.', 'They were just lying there.'])) === 0) {
    yield* scene.clip('Keeper', 'wave')
  } else {
    yield* scene.camera('Player', { zoom: 1.6 })
    yield* scene.say('Robot', 'Right outside your gate, in fact.')
    yield* scene.camera('Keeper', { zoom: 1.6 })
    yield* scene.emote('Keeper', 'sweat')
  }
  yield* scene.say('Keeper', 'Come in, before the sand does.')
}
