import { defineComponent, type Row } from './define.js'
import { isFlag, isRecord } from './saved-fields.js'

/** One entity as JSON data, by the names of its components. Under `Owned.parts` are the entities that it owns. */
export type EntityData = Record<string, Readonly<Record<string, unknown>>>

/** Keeps the place of a scene that was left unfinished, for its next play. */
export interface Bookmark extends Row {
  readonly scene: EntityData
  /** True when it could not go on through no doing of the game's. The next restore then tries it again too. */
  readonly owed: boolean
}

/** What a save had that no feature in use reads. It stays in later saves. */
export interface Unread extends Row {
  readonly data: EntityData
}

export const Bookmark = defineComponent<Bookmark>('Bookmark', { saved: { scene: isRecord, owed: isFlag } })
/** On an entity whose data has been taken, to go on with later. */
export const Shelved = defineComponent('Shelved', { saved: {} })
export const Unread = defineComponent<Unread>('Unread')

export function partsIn({ Owned }: EntityData): readonly EntityData[] {
  return (Owned?.parts as EntityData[] | undefined) ?? []
}
