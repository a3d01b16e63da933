import type Phaser from 'phaser'
import type { Playback } from '../../components/playback-view.js'
import type { CradlCore } from '../../cradl.js'
import { type Drawable, isGameObject, type PhaserActor } from './options.js'

const STATIC_BODY = 1

/** Brings an Arcade body to where its object has been put. Matter's is the object's own position. */
export function moveBody(object: Drawable, axis: 'x' | 'y', by: number): void {
  const body = object.body as Phaser.Physics.Arcade.Body | Phaser.Physics.Arcade.StaticBody | null
  if (!body || !('physicsType' in body)) return
  if (body.physicsType !== STATIC_BODY) body.updateFromGameObject()
  else body[axis] += by
  body.updateCenter()
}

/** Takes the object's body out of its world, and returns what puts it back. */
function suspend(object: Drawable): () => void {
  const { body } = object
  if (body && 'enable' in body) {
    const { enable } = body
    body.enable = false
    return () => {
      body.enable ||= enable
    }
  }
  const world = object.scene.matter?.world
  const matterBody = body as MatterJS.BodyType
  if (!world?.has(matterBody)) return () => {}
  world.remove(matterBody)
  return () => {
    if (object.scene && object.body === body) world.add(matterBody)
  }
}

/** Rests the bodies of the objects that the foreground playback moves, which would else drift and collide unseen. */
export class SuspendedBodies {
  readonly #cradl: CradlCore<PhaserActor>
  readonly #resumes = new Map<Drawable, () => void>()

  constructor(cradl: CradlCore<PhaserActor>) {
    this.#cradl = cradl
  }

  update(): void {
    const { playback, overrides } = this.#cradl
    if (this.#resumes.size > 0) this.#resumes.forEach(this.#resumeIfFree)
    if (!playback) return
    for (let index = 0; index < overrides.length; index++) {
      const { actor } = overrides[index]
      if (!isGameObject(actor) || !actor.body || this.#resumes.has(actor)) continue
      if (this.#isMoved(actor)) this.#resumes.set(actor, suspend(actor))
    }
  }

  resumeAll(): void {
    for (const resume of this.#resumes.values()) resume()
    this.#resumes.clear()
  }

  #isMoved(object: Drawable): boolean {
    const values = this.#cradl.overrideOf(object)
    if (!values || !(values.properties.includes('x') || values.properties.includes('y'))) return false
    const { playback, playbacks } = this.#cradl
    const names = (one: Playback<PhaserActor>): boolean => one.sequence?.bindings.includes(values.binding) ?? false
    // What no sequence names is moved by a direction.
    return playback !== null && (names(playback) || !playbacks.some(names))
  }

  readonly #resumeIfFree = (resume: () => void, object: Drawable): void => {
    if (this.#isMoved(object)) return
    this.#resumes.delete(object)
    resume()
  }
}
