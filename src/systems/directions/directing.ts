import type { Row } from '../../components/define.js'
import { defineSideTable } from '../world/side-table.js'
import type { CommandHandler, RouteOf } from './api.js'

export interface Command {
  readonly handler: CommandHandler
  readonly gameplay: boolean
}

/** On the local player's entity: what the game has given for directions to call. */
export interface Directing extends Row {
  readonly commands: Map<string, Command>
  routeOf: RouteOf<unknown> | null
}

export const Directing = defineSideTable<Directing>('Directing')
