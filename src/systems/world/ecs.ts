import {
  $internal,
  addComponent,
  addEntity,
  commitRemovals,
  createWorld,
  hasComponent,
  type InternalWorld,
  removeComponent,
  removeEntity,
  type World,
} from 'bitecs'
import type { Component, Row } from '../../components/define.js'
import { Owned } from '../../components/owned.js'
import { isAlive } from './is-alive.js'
import { Store } from './store.js'

const NOBODY: ReadonlySet<never> = new Set()

/** What the store needs of the install around it. */
export interface Surroundings {
  /** Is handed to each component's `release`. */
  readonly core: unknown
  observerThrew(subject: string, error: unknown): void
}

/**
 * One instance's components in a bitECS world. The world may be the game's own, whose observers run inside each change and
 * may throw, and which may remove any entity at any time. When it removes one of ours, the data stays readable until
 * `settle`, so that no system has the floor taken from under it.
 */
export class Ecs {
  /** @internal In the order of their first use. */
  readonly stores: Store[] = []
  private readonly byId: (Store | undefined)[] = []
  /** Our entities that the game has removed, or taken a component from. Their ids may be the game's by now. */
  private readonly lost = new Set<number>()
  private readonly leaving = new Set<number>()
  private readonly owned: Store<Owned>

  /** @internal */
  constructor(
    public world: World,
    private readonly around: Surroundings,
  ) {
    this.owned = this.store(Owned)
  }

  /** The rows of every entity that has the component, oldest first. It is the same array until one comes or goes. */
  query<Data extends Row>(component: Component<Data>): readonly Data[] {
    return this.store(component).rows
  }

  get<Data extends Row>(entity: number | null | undefined, component: Component<Data>): Data | undefined {
    return entity == null ? undefined : this.store(component).data[entity]
  }

  /** For a component that the entity is known to have. */
  of<Data extends Row>(entity: number, component: Component<Data>): Data {
    return this.store(component).data[entity] as Data
  }

  has(entity: number, component: Component): boolean {
    return this.store(component).data[entity] !== undefined
  }

  /** False once the row has been removed, whatever has its entity's id by now. */
  holds<Data extends Row>(component: Component<Data>, row: Data): boolean {
    return this.get(row.entity, component) === row
  }

  /** The rows that the component's `keysOf` files under the key, oldest first. */
  find<Data extends Row>(component: Component<Data>, key: unknown): ReadonlySet<Data> {
    return this.store(component).byKey.get(key) ?? NOBODY
  }

  /** Puts the row on its entity, in place of any that is there. */
  add<Data extends Row>(component: Component<Data>, row: NoInfer<Data>): Data {
    const store = this.store(component)
    // The data goes in first, because the game's onAdd observer runs inside addComponent.
    store.write(row)
    if (component.aside || this.lost.has(row.entity) || !isAlive(this.world, row.entity)) return row
    try {
      addComponent(this.world, row.entity, store.data)
    } catch (error) {
      this.around.observerThrew('an added component', error)
    }
    return row
  }

  remove(entity: number, component: Component): void {
    const store = this.store(component)
    if (!this.drop(entity, store) || !hasComponent(this.world, entity, store.data)) return
    try {
      if (isAlive(this.world, entity)) removeComponent(this.world, entity, store.data)
    } catch (error) {
      this.around.observerThrew('a removed component', error)
    }
  }

  /** Calls back before each row of the component goes, however it goes. */
  onRemove<Data extends Row>(component: Component<Data>, callback: (row: Data) => void): void {
    this.store(component).onRemove.push(callback)
  }

  /** Makes an entity, which goes when its owner does. */
  spawn(owner: number | null = null, lasting = false): number {
    const entity = this.freshId()
    if (owner !== null) this.of(owner, Owned).parts.push(entity)
    return this.add(Owned, { entity, owner, parts: [], lasting }).entity
  }

  /** Removes an entity and all that it owns. Every row is released while its fellows can still be read. */
  despawn(entity: number): void {
    if (this.leaving.has(entity)) return
    this.leaving.add(entity)
    const stores = this.storesOn(entity)
    for (const store of stores) this.release(store, entity)
    for (const part of this.owned.data[entity]?.parts.toReversed() ?? []) this.despawn(part)
    this.disown(entity)
    this.takeOut(entity, stores)
    this.leaving.delete(entity)
  }

  /** Lets an entity outlive its owner. */
  disown(entity: number): void {
    const owned = this.owned.data[entity]
    if (!owned || owned.owner === null) return
    const { parts } = this.of(owned.owner, Owned)
    parts.splice(parts.lastIndexOf(entity), 1)
    owned.owner = null
  }

  /** The rows of a component on the entities that this one owns. */
  partsOf<Data extends Row>(entity: number, component: Component<Data>): Data[] {
    return this.of(entity, Owned).parts.flatMap((part) => this.get(part, component) ?? [])
  }

  /** @internal An id for a new entity, which is not that of a lost one whose data is still here. */
  freshId(): number {
    const entity = addEntity(this.world)
    if (!this.lost.has(entity)) return entity
    const other = this.freshId()
    this.removeFromWorld(entity)
    return other
  }

  /** @internal */
  isLost(entity: number): boolean {
    return this.lost.size > 0 && this.lost.has(entity)
  }

  /** @internal Catches up with what the game has done to the world. `resetWorld` and `deleteWorld` tell no observer. */
  settle(): void {
    const internal = (this.world as InternalWorld)[$internal]
    if (!internal?.componentMap.has(this.owned.data)) this.startOver(internal ? this.world : createWorld())
    for (const entity of this.lost) {
      if (this.owned.data[entity]?.lasting) this.respawn(entity)
      else this.despawn(entity)
    }
  }

  /** @internal Not within an action, which a game may call from its own loop over a query. */
  commit(): void {
    commitRemovals(this.world)
  }

  /** @internal */
  dispose(): void {
    for (const { entity } of this.query(Owned)) if (this.has(entity, Owned)) this.despawn(entity)
    for (const { rows, component } of this.stores) for (const { entity } of rows) this.remove(entity, component)
    for (const store of this.stores) store.dispose(this.world)
  }

  /** @internal */
  store<Data extends Row>(component: Component<Data>): Store<Data> {
    return (this.byId[component.id] ?? this.register(component)) as unknown as Store<Data>
  }

  private register(component: Component): Store {
    const store = new Store(this.world, component)
    this.byId[component.id] = store
    this.stores.push(store)
    if (component.release) store.onRemove.push((row) => component.release?.(this.around.core, row))
    this.mount(store)
    return store
  }

  /** This runs inside bitECS, so it changes nothing in the world. */
  private mount(store: Store): void {
    store.mount(this.world, (entity) => {
      if (this.has(entity, Owned)) this.lost.add(entity)
      // An entity that is being removed still has its components.
      else if (hasComponent(this.world, entity, store.data)) for (const each of this.stores) this.drop(entity, each)
      else this.drop(entity, store)
    })
  }

  private startOver(world: World): void {
    this.world = world
    for (const store of this.stores) this.mount(store)
    // By its values, since a versioned id makes an array very long.
    const rowsOf = ({ data }: Pick<Store, 'data'>): Row[] => Object.values(data).filter((row) => row !== undefined)
    for (const { entity } of rowsOf(this.owned)) this.lost.add(entity)
    for (const store of this.stores)
      for (const { entity } of rowsOf(store)) if (!this.lost.has(entity)) this.drop(entity, store)
  }

  private respawn(entity: number): void {
    const stores = this.storesOn(entity)
    const rows = stores.map(({ data }) => data[entity] as Row)
    this.takeOut(entity, stores)
    const fresh = this.freshId()
    for (const [index, row] of rows.entries()) this.add(stores[index].component, Object.assign(row, { entity: fresh }))
  }

  private storesOn(entity: number): Store[] {
    return this.stores.filter(({ data }) => data[entity])
  }

  private release({ data, onRemove }: Store, entity: number): void {
    for (const callback of onRemove) if (data[entity]) callback(data[entity])
  }

  private drop(entity: number, store: Store): boolean {
    if (!store.data[entity]) return false
    this.release(store, entity)
    store.erase(entity)
    return true
  }

  private takeOut(entity: number, stores: readonly Store[]): void {
    const stillOurs = !this.lost.delete(entity) || stores.some(({ data }) => hasComponent(this.world, entity, data))
    for (const store of stores) store.erase(entity)
    if (stillOurs) this.removeFromWorld(entity)
  }

  private removeFromWorld(entity: number): void {
    // A throwing observer cuts the removal short, but is not called again, so the next try gets further.
    while (isAlive(this.world, entity)) {
      try {
        removeEntity(this.world, entity)
        return
      } catch (error) {
        this.around.observerThrew('a removed entity', error)
      }
    }
  }
}
