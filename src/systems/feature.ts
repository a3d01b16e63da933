import { createTables, type TablesOf } from '../components/stores.js'
import type { Row, Table } from '../components/table.js'
import type { Runtime } from './runtime.js'

/** The functions behind some actions: each takes the runtime first. */
export type ActionFunctions<Own extends Runtime, Verbs> = {
  readonly [Name in keyof Verbs]: Verbs[Name] extends (...args: infer Args) => unknown
    ? (runtime: Own, ...args: Args) => void
    : never
}

/** What a feature adds to an install. */
export interface FeatureParts {
  /** Fields and getters. */
  readonly views: object
  readonly actions: Readonly<Record<string, (runtime: never, ...args: never[]) => unknown>>
}

/** A part of CRADL that brings its own components and systems, for `use`. One that is never used is not shipped. */
export interface Feature<Api> {
  readonly name: string
  /** Never set. It carries the type of what `use` adds. */
  readonly api?: Api
  /** @internal */
  install(runtime: Runtime): FeatureParts
}

/** A runtime with a feature's tables and state. */
export type RuntimeWith<Rows, State = unknown> = Runtime & State & { readonly tables: TablesOf<Rows> }

export function extendRuntime<Rows, State extends object>(
  runtime: Runtime,
  names: readonly (keyof Rows & string)[],
  state: State,
): RuntimeWith<Rows, State> {
  const tables = createTables<Rows>(runtime.world, names)
  Object.defineProperties(runtime.tables, Object.getOwnPropertyDescriptors(tables))
  runtime.tableList.push(...Object.values<Table<Row>>(tables))
  return Object.assign(runtime, state) as RuntimeWith<Rows, State>
}
