import type { Check } from './saved-fields.js'

/** The data of one component on one entity. */
export interface Row {
  readonly entity: number
}

/** For every field: its check, or null where a restore works it out afresh. A new field does not compile until listed. */
export type SavedFields<Data> = { readonly [Field in Exclude<keyof Data, 'entity'>]-?: Check | null }

export interface ComponentOptions<Data> {
  /** What a save holds of it. `true` is every field, which must then be JSON data. */
  readonly saved?: true | SavedFields<Data>
  /** Gives the fields that are not saved, for a restore. */
  blank?(): Partial<Data>
  /** Files each row under keys that do not change, for `ecs.find`. */
  keysOf?(row: Data): readonly unknown[]
  /** True when it holds loads, rigs, callbacks or entity ids, so that the walk over component data passes it by. */
  readonly opaque?: boolean
}

/** Names a component. Each instance keeps its own data for it, because two worlds issue the same entity ids. */
export interface Component<Data extends Row = Row> extends Omit<ComponentOptions<Data>, 'saved'> {
  readonly id: number
  readonly name: string
  readonly saved?: true | Readonly<Record<string, Check | null>>
  /** @internal A side table: kept by entity like a component, but unknown to bitECS. */
  readonly aside?: boolean
  /** @internal Gives back what the row took, however it goes. */
  release?(core: unknown, row: Data): void
}

let defined = 0

export function defineComponent<Data extends Row = Row>(
  name: string,
  options: ComponentOptions<Data> = {},
): Component<Data> {
  return { id: defined++, name, ...options }
}

/** An instance's data for some components, by their names. Query them with bitECS, and read `Component[entity]`. */
export type ComponentsOf<Rows> = { readonly [Name in keyof Rows]: readonly (Readonly<Rows[Name]> | undefined)[] }
