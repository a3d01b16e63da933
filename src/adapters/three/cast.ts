import { addEntity, removeEntity, type World } from 'bitecs'
import type { Object3D } from 'three'
import type { CradlCore } from '../../cradl.js'

/** How an install's actors and a scene's objects stand for each other. */
export interface Cast<Actor> {
  objectOf(actor: Actor): Object3D | undefined
  /** The actor of an object that a scene has found by its name. */
  actorOf(object: Object3D): Actor
  /** The nearest actor whose object holds this one's. */
  parentOf(actor: Actor): Actor | null | undefined
  /** Lets go of what it has lent to the objects that pass the test. */
  takeBack?(isDone: (object: Object3D) => boolean): void
}

/** Each actor is its own object. */
export const OBJECTS: Cast<Object3D> = {
  objectOf: (actor) => (actor?.isObject3D ? actor : undefined),
  actorOf: (object) => object,
  parentOf: ({ parent }) => parent,
}

/** Each actor is an entity of the game's world. An object that has none, such as a bone, is lent one when it is named. */
export class Entities implements Cast<number> {
  readonly #cradl: CradlCore<number>
  readonly #world: World
  readonly #gameObjectOf: (entity: number) => Object3D | undefined
  readonly #seen = new WeakMap<Object3D, number>()
  readonly #lent = new Map<number, Object3D>()

  constructor(cradl: CradlCore<number>, objectOf: (entity: number) => Object3D | undefined) {
    this.#cradl = cradl
    this.#world = cradl.world
    this.#gameObjectOf = objectOf
  }

  objectOf(entity: number): Object3D | undefined {
    const object = this.#lent.get(entity) ?? OBJECTS.objectOf(this.#gameObjectOf(entity) as Object3D)
    if (object) this.#seen.set(object, entity)
    return object
  }

  actorOf(object: Object3D): number {
    const { pawn, bound } = this.#cradl
    const named = [...(pawn === null ? [] : [pawn]), ...bound.map(({ actor }) => actor)]
    return named.find((entity) => this.objectOf(entity) === object) ?? this.#known(object) ?? this.#lend(object)
  }

  parentOf(entity: number): number | undefined {
    for (let part = this.objectOf(entity)?.parent; part; part = part.parent) {
      const known = this.#known(part)
      if (known !== undefined) return known
    }
    return undefined
  }

  takeBack(isDone: (object: Object3D) => boolean): void {
    for (const [entity, object] of this.#lent) if (isDone(object)) removeEntity(this.#world, entity)
  }

  /** Ids are reused, so what was seen is asked again. */
  #known(object: Object3D): number | undefined {
    const entity = this.#seen.get(object)
    return entity !== undefined && this.objectOf(entity) === object ? entity : undefined
  }

  #lend(object: Object3D): number {
    const entity = addEntity(this.#world)
    this.#lent.set(entity, object)
    this.#seen.set(object, entity)
    this.#cradl.watch(entity, () => this.#lent.delete(entity))
    return entity
  }
}
