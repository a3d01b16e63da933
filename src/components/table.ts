import { addComponent, observe, onRemove, removeComponent, type World } from 'bitecs'
import { ensure } from '../common/maps.js'

export interface Row {
  readonly entity: number
}

/** A bitECS component whose data is one record for each entity: `Component[entity]`. */
export type Component<Data> = readonly (Data | undefined)[]

/**
 * bitECS cannot unregister a component, and each takes a mask bit for good. So a disposed table leaves its emptied
 * component here, for the next install on that world.
 */
const spares = new WeakMap<World, Map<string, unknown[][]>>()

function sparesOf(world: World, name: string): unknown[][] {
  const byName = ensure(spares, world, () => new Map<string, unknown[][]>())
  return ensure(byName, name, () => [])
}

/** Searches from both ends, since items mostly leave oldest first or newest first. */
export function removeItem<Item>(items: Item[], item: Item): void {
  for (let low = 0, high = items.length - 1; low <= high; low++, high--) {
    if (items[high] === item) return void items.splice(high, 1)
    if (items[low] === item) return void (low === 0 ? items.shift() : items.splice(low, 1))
  }
}

/**
 * A component beside its cached query. `query()` allocates and reorders on removal, so systems walk `rows`, which an
 * observer keeps true and in order of arrival, whoever removes the entity.
 */
export class Table<Data extends Row> {
  readonly component: Component<Data>
  readonly rows: readonly Data[] = []
  /** Set on every change of membership. The one system that depends on it clears it. */
  changed = false
  /** Our own record of the rows, since a host may write to `component`. */
  private readonly byEntity: (Data | undefined)[] = []
  private unobserve = (): void => {}

  constructor(
    private world: World,
    readonly name: string,
  ) {
    this.component = (sparesOf(world, name).pop() ?? []) as Component<Data>
    this.mount(world)
  }

  /** Is replaced, to learn of a row that went with its entity, or that a host removed. */
  onLost(_row: Data): void {}

  /** Starts observing a world, or one that was reset. */
  mount(world: World): void {
    this.world = world
    this.unobserve()
    this.unobserve = observe(world, onRemove(this.component), (entity: number) => this.lose(entity))
  }

  get(entity: number): Data | undefined {
    return this.byEntity[entity]
  }

  add(row: Data): void {
    // The data goes in first, because a host's onAdd observer runs inside addComponent.
    this.forget(row.entity)
    this.write(row.entity, row)
    ;(this.rows as Data[]).push(row)
    addComponent(this.world, row.entity, this.component)
  }

  remove(entity: number): void {
    if (this.forget(entity)) removeComponent(this.world, entity, this.component)
  }

  /** Drops the row and leaves the world alone. */
  forget(entity: number): Data | undefined {
    const row = this.byEntity[entity]
    if (!row) return undefined
    this.write(entity, undefined)
    removeItem(this.rows as Data[], row)
    return row
  }

  lose(entity: number): void {
    const row = this.forget(entity)
    if (row) this.onLost(row)
  }

  dispose(): void {
    this.unobserve()
    ;(this.component as unknown[]).length = 0
    sparesOf(this.world, this.name).push(this.component as unknown[])
  }

  private write(entity: number, row: Data | undefined): void {
    this.byEntity[entity] = row
    ;(this.component as (Data | undefined)[])[entity] = row
    this.changed = true
  }
}

/** Lets a row be read with fields that live in a side table. They are no part of its data. */
export function withLinks<Data extends object, Side extends object, Key extends keyof Side>(
  row: Data,
  side: Side,
  ...keys: Key[]
): Data & Pick<Side, Key> {
  for (const key of keys) {
    Object.defineProperty(row, key, {
      get: () => side[key],
      set(value) {
        side[key] = value
      },
    })
  }
  return row as Data & Pick<Side, Key>
}
