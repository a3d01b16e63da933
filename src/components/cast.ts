import type { BindingPose, Place } from '../sequence/types.js'
import { defineComponent, type Row } from './define.js'
import type { ExitBlend } from './playback.js'
import { isName, isNumber, isRecord, isText, listOf, mapOf, orNull, shapeOf } from './saved-fields.js'

/** Who plays a binding in one scene, in place of whatever is bound under that name. */
export interface CastRole {
  /** Null once it is gone, or until the game reports it again after a restore. */
  entity: number | null
  /** The name under which to look for it then. */
  alias: string | null
  /** The game's own id for it, where actors are ids. */
  id: string | number | null
}

export interface Cast extends Row {
  readonly roles: Map<string, CastRole>
  /** The bindings that have been reported as missing. */
  readonly missing: Set<string>
  /** Where the scene's marks stood when it began to play. Null until then. */
  marks: Record<string, Place> | null
  /** Where each binding that a camera watches was last seen. */
  readonly lastSeen: Map<string, { x: number; y: number; z: number }>
}

/** The name by which scenes know one of the game's entities. */
export interface Binding extends Row {
  readonly name: string
}

/** On a host's entity that scenes were given as a binding. */
export interface Role extends Row {
  /** Keeps it alive meanwhile, as being bound does not. */
  readonly actor: unknown
  readonly scenes: Set<number>
}

/** On the player's entity. */
export interface Pawn extends Row {
  /** Keeps it alive meanwhile. */
  readonly actor: unknown
}

/** On a host's entity whose going somebody wants to hear of. */
export interface Watched extends Row {
  readonly callbacks: Set<() => void>
}

/** One scene's values on one entity. */
export interface Layer {
  readonly scene: number
  readonly rank: number
  readonly entity: number
  readonly pose: BindingPose
  /** In an exit blend: the numbers to ease to, by property. */
  easing: { readonly blend: ExitBlend; readonly live: Record<string, number | undefined> } | null
}

/** The scenes' values for an actor. Renderers prefer them to the game's own. */
export interface Override<HostActor = unknown> extends Row {
  readonly actor: HostActor
  /** All of its scenes' values, merged. */
  values: BindingPose
  /** @internal The winner first. */
  readonly layers: Layer[]
}

const isPlace = shapeOf({ x: isNumber, y: isNumber, z: isNumber })

export const Cast = defineComponent<Cast>('Cast', {
  saved: {
    roles: mapOf(shapeOf({ alias: isName, id: (id) => isName(id) || isNumber(id) })),
    marks: orNull((marks) => isRecord(marks) && Object.values(marks).every(isPlace)),
    missing: listOf(isText),
    lastSeen: mapOf(isPlace),
  },
})

export const Pawn = defineComponent<Pawn>('Pawn', { opaque: true })
export const VisualsApplied = defineComponent('VisualsApplied')
export const Binding = defineComponent<Binding>('Binding', { keysOf: ({ name }) => [name] })
export const Role = defineComponent<Role>('Role', { opaque: true })
export const Watched = defineComponent<Watched>('Watched', { opaque: true })
export const Override = defineComponent<Override>('Override', { opaque: true })
