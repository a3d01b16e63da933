import type { DirectionCall } from '../assets/story/port.js'
import type { PlaceName } from '../assets/story/signature.js'
import type { CameraPose, PropertyValue } from '../sequence/types.js'
import { defineComponent, type Row } from './define.js'
import {
  isCount,
  isFlag,
  isName,
  isNumber,
  isRecord,
  isText,
  isTime,
  listOf,
  mapOf,
  orNull,
  shapeOf,
} from './saved-fields.js'

/** The runner of one stage direction or command. Its conversation owns it, and lets its time pass. */
export interface Direction extends Row {
  /** Its own among all directions, also after a restore. */
  readonly id: string
  readonly call: DirectionCall
  /** The story's file and line. */
  readonly at: string
  /** True when the game's own command carries it out. */
  readonly command: boolean
  /** True when its story stands still until it is done. */
  awaited: boolean
  /** What its `start` gave. Null until then. */
  state: object | null
  /** The actor, and the properties without which it has nothing left to do. */
  claims: { readonly actor: string; readonly properties: readonly string[] } | null
  elapsed: number
  /** Null until it is known how long it lasts. */
  seconds: number | null
}

/** What directions have made of one actor. */
export interface ActorBlocking {
  readonly values: Record<string, PropertyValue>
  /** By property: the id of the direction that drives it. */
  readonly owners: Record<string, string>
  /** By property that has been handed to the game: what the game had then. It shows until that changes. */
  readonly handed: Record<string, PropertyValue | null>
  /** The axes among `values` that a sequence has left in the actor's parent's space. Directions use the world's. */
  readonly inParent: string[]
  clip: { readonly name: string; time: number; readonly loopSeconds: number | null } | null
  /** A jump, on top of wherever it stands. */
  lift: { readonly by: number; readonly ground: number } | null
}

export interface DirectedCamera {
  /** Null for the game's own. */
  readonly target: PlaceName | null
  readonly zoom: number | null
  readonly from: CameraPose | null
  /** How far it has come from there, 0 to 1. */
  share: number
}

/** Where a scene's directions have put the actors, the camera and the light. The scene owns it. */
export interface Blocking extends Row {
  readonly actors: Map<string, ActorBlocking>
  camera: DirectedCamera | null
  fade: number
  /** The track that a direction has asked for. */
  music: string | null
  /** This tick's shake, in pixels. */
  shake: { readonly x: number; readonly y: number } | null
}

const isActorBlocking = shapeOf({
  values: isRecord,
  owners: isRecord,
  handed: isRecord,
  inParent: listOf(isText),
  clip: orNull(shapeOf({ name: isText, time: isTime, loopSeconds: orNull(isTime) })),
  lift: orNull(shapeOf({ by: isNumber, ground: isNumber })),
})

export const Direction = defineComponent<Direction>('Direction', {
  keysOf: ({ id }) => [id],
  saved: {
    id: isText,
    call: shapeOf({ name: isText, args: listOf(isText), named: isRecord }),
    at: isText,
    command: isFlag,
    awaited: isFlag,
    state: orNull(isRecord),
    claims: orNull(shapeOf({ actor: isText, properties: listOf(isText) })),
    elapsed: isTime,
    seconds: orNull(isTime),
  },
})

export const Blocking = defineComponent<Blocking>('Blocking', {
  blank: () => ({ actors: new Map(), shake: null }),
  saved: {
    actors: mapOf(isActorBlocking),
    camera: orNull(shapeOf({ zoom: orNull(isNumber), from: orNull(isRecord), share: isNumber })),
    fade: isTime,
    music: isName,
    shake: null,
  },
})

/** On a scene whose skip waits for a file, and goes on when that has come. */
export const Skipping = defineComponent('Skipping', { saved: {} })

/** On a conversation that has given directions. */
export interface Directed extends Row {
  /** How many, so that each has an id of its own. */
  count: number
  /** Seconds of this tick that are still to pass, once a command's handler has run. */
  unspent: number
}

export const Directed = defineComponent<Directed>('Directed', {
  blank: () => ({ unspent: 0 }),
  saved: { count: isCount, unspent: null },
})
