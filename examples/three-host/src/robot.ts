import { AnimationMixer, MathUtils, type Object3D, Quaternion, Vector3 } from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'

const SPEED = 3
const UP = new Vector3(0, 1, 0)

/** A glTF robot, with the game's own mixer and steering. */
export async function loadRobot() {
  const { scene: model, animations } = await new GLTFLoader().loadAsync('robot.glb')
  model.traverse((part: Object3D) => {
    part.castShadow = true
  })
  model.rotation.y = Math.PI
  const mixer = new AnimationMixer(model)
  const [idle, walk] = animations.slice(0, 2).map((clip) => mixer.clipAction(clip).play())
  const heading = new Quaternion()
  walk.weight = 0

  function steer({ x, y }: { x: number; y: number }, seconds: number): void {
    model.position.x += x * SPEED * seconds
    model.position.z += y * SPEED * seconds
    if (x || y) model.quaternion.rotateTowards(heading.setFromAxisAngle(UP, Math.atan2(x, y)), 12 * seconds)
    walk.weight = MathUtils.damp(walk.weight, Math.hypot(x, y), 14, seconds)
    idle.weight = 1 - walk.weight
    mixer.update(seconds)
  }

  return { model, animations, steer }
}
