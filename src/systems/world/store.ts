import { noCommit, observe, onRemove, query, type World } from 'bitecs'
import { ensure } from '../../common/maps.js'
import type { Component, Row } from '../../components/define.js'

/**
 * bitECS cannot unregister a component, and each takes a mask bit for good. So a disposed store leaves its emptied array
 * here, for the next install on that world.
 */
const spares = new WeakMap<World, Map<Component, unknown[][]>>()

function sparesOf(world: World, component: Component): unknown[][] {
  const byComponent = ensure(spares, world, () => new Map<Component, unknown[][]>())
  return ensure(byComponent, component, () => [])
}

const NO_KEYS: readonly never[] = []

/** One install's data for one component, and its kept query. */
export class Store<Data extends Row = Row> {
  /** By entity. This array is what bitECS knows as the component. */
  data: (Data | undefined)[]
  readonly byKey = new Map<unknown, Set<Data>>()
  /** Is called before a row goes. */
  readonly onRemove: ((row: Data) => void)[] = []
  /** Rises whenever a row comes or goes. */
  revision = 0
  /** By entity: the revision at which its row came. */
  private readonly since: number[] = []
  /** bitECS's own live result, since each call of `query()` costs a microsecond and a kilobyte. */
  private members: readonly number[] = []
  private inOrder: readonly Data[] | null = null
  private unobserve = (): void => {}

  constructor(
    world: World,
    readonly component: Component<Data>,
  ) {
    this.data = (sparesOf(world, component).pop() ?? []) as Data[]
  }

  /** Starts following a world, or one that was reset. */
  mount(world: World, onLost: (entity: number) => void): void {
    if (this.component.aside) return
    this.unobserve()
    this.unobserve = observe(world, onRemove(this.data), (entity: number) => {
      if (this.data[entity]) onLost(entity)
    })
    this.members = query(world, [this.data], noCommit) as readonly number[]
  }

  /** The query's rows, oldest first. bitECS reorders its result on removal, so this is a copy, made after a change. */
  get rows(): readonly Data[] {
    if (this.inOrder) return this.inOrder
    const rows: Data[] = []
    for (const entity of this.members) if (this.data[entity]) rows.push(this.data[entity])
    if (rows.length > 1) rows.sort((a, b) => this.since[a.entity] - this.since[b.entity])
    this.inOrder = rows
    return rows
  }

  write(row: Data): void {
    this.erase(row.entity)
    this.data[row.entity] = row
    this.since[row.entity] = ++this.revision
    this.inOrder = null
    for (const key of this.component.keysOf?.(row) ?? NO_KEYS) ensure(this.byKey, key, () => new Set()).add(row)
  }

  erase(entity: number): void {
    const row = this.data[entity]
    if (!row) return
    this.data[entity] = undefined
    this.revision++
    this.inOrder = null
    for (const key of this.component.keysOf?.(row) ?? NO_KEYS) {
      const rows = this.byKey.get(key)
      if (rows?.delete(row) && rows.size === 0) this.byKey.delete(key)
    }
  }

  dispose(world: World): void {
    this.unobserve()
    this.data.length = 0
    if (!this.component.aside) sparesOf(world, this.component).push(this.data)
    this.data = []
    this.inOrder = null
    this.byKey.clear()
  }
}
