import type { PlaceName, Signature } from '../../assets/story/signature.js'
import { removeItem } from '../../common/lists.js'
import { revealed } from '../../common/names.js'
import { Cast } from '../../components/cast.js'
import { type ActorBlocking, type Blocking, Direction } from '../../components/direction.js'
import type { CradlEvent } from '../../components/events.js'
import type { Haste } from '../../components/playback.js'
import { PLAYER } from '../../sequence/names.js'
import type { KeptValue, Place, PropertyValue } from '../../sequence/types.js'
import type { Core } from '../core.js'
import { sceneOf } from '../scene/state.js'
import { raise } from '../scene/ticket.js'
import { findActor } from '../stage/roles.js'
import { isPawn } from '../timeline/pass-over.js'
import { actorOf } from '../world/actors.js'
import { type DirectedActor, performerIn, relist, type Troupe, troupeOf } from './blocking.js'
import { entityIn, gameValue, placeIn, valueIn } from './places.js'

/**
 * One kind of direction. Its state is JSON data and what it shows depends on the time alone, so it can be skipped, saved
 * and restored at any moment. A throw is reported with the story's line, and the scene goes on without it.
 */
// biome-ignore lint/suspicious/noExplicitAny: the table holds every kind, and `readArguments` vouches for each one's.
export interface DirectionKind<Args = any, State extends object = any> extends Signature {
  /** `seconds` is how long it lasts: 0 if left out, and null for as long as `endedAgo` says. */
  start(stage: Stage, args: Args): State & { readonly seconds?: number | null }
  show?(stage: Stage, state: State, elapsed: number): void
  /** Hands over what it leaves. False if it cannot end yet. */
  finish?(stage: Stage, state: State): boolean | undefined
  /** For one that lasts until something happens: how long before the end of this tick that was. Undefined until then. */
  endedAgo?(stage: Stage, state: State): number | undefined
  /** True while it has more to do within this tick. The story's seconds then pass in a further round. */
  needsRound?(stage: Stage, seconds: number): boolean
  /** Runs behind the loading screen, when a save or a bookmark had it under way. */
  resume?(stage: Stage, state: State): void
  /** True when the game takes over. A skip then stops at it, an arrival short of it, and `&` does nothing. */
  interrupts?(stage: Stage): boolean
}

/** All that a direction can read and do. */
export class Stage {
  readonly troupe: Troupe
  /** Those that have lost all their properties to the direction that is starting. */
  readonly ousted: Direction[] = []

  constructor(
    readonly core: Core,
    /** The one that is being carried out. */
    public direction: Direction,
    readonly unwatched?: Haste,
  ) {
    this.troupe = troupeOf(core, sceneOf(core, direction.entity))
  }

  get blocking(): Blocking {
    return this.troupe.blocking
  }

  raise(event: CradlEvent): void {
    raise(this.core, this.direction.entity, event)
  }

  /** The host's actor. Throws if nobody plays the binding. */
  actorOf(binding: string): unknown {
    const cast = this.core.ecs.of(this.troupe.entity, Cast)
    findActor(this.core, cast, binding)
    const entity = entityIn(this.core, this.troupe, binding)
    if (entity !== undefined) return actorOf(this.core, entity)
    cast.missing.add(binding)
    throw new Error(binding === PLAYER ? 'no pawn is possessed' : `no entity is bound as "${revealed(binding)}"`)
  }

  /** In the world. */
  placeOf(name: PlaceName): Place {
    if (typeof name === 'string') this.actorOf(name)
    const place = placeIn(this.core, this.troupe, name)
    if (!place) throw new Error(`poseOf does not say where "${name}" stands`)
    return place
  }

  valueOf(actor: string, property: string): PropertyValue | undefined {
    return valueIn(this.core, this.troupe, actor, property)
  }

  /** Takes properties over from earlier directions. Losing those of `also` does not end this one. */
  claim(actor: string, properties: readonly string[], also: readonly string[] = []): void {
    const { owners, handed } = this.#performer(actor).pose.blocking
    const rivals = new Set([...properties, ...also].map((property) => owners[property]))
    this.direction.claims = { actor, properties }
    for (const property of [...properties, ...also]) {
      owners[property] = this.direction.id
      delete handed[property]
    }
    for (const rival of [...rivals].flatMap((id) => [...this.core.ecs.find(Direction, id)])) {
      if (rival.claims?.properties.every((property) => owners[property] !== rival.id)) this.ousted.push(rival)
    }
  }

  /** The actor's blocking, unless a later direction has taken the property over. */
  driven(actor: string, property: string): ActorBlocking | undefined {
    const { blocking } = this.#performer(actor).pose
    return blocking.owners[property] === this.direction.id ? blocking : undefined
  }

  show(actor: string, property: string, value: PropertyValue | undefined): void {
    const performer = this.#performer(actor)
    const { owners, values, inParent } = performer.pose.blocking
    if (owners[property] !== this.direction.id || value === undefined) return
    removeItem(inParent, property)
    const isNew = values[property] === undefined
    values[property] = value
    if (isNew) relist(this.core, performer)
  }

  /** Stops showing a property that is not for the game to keep. */
  clear(actor: string, property: string): void {
    delete this.driven(actor, property)?.values[property]
    this.changed(actor)
  }

  /** Hands a value to the game. It shows until the game has taken it. */
  keep(actor: string, property: string, value: PropertyValue | undefined, how?: Pick<KeptValue, 'loop'>): void {
    if (value === undefined || !this.driven(actor, property)) return
    if (this.unwatched === 'leave' && isPawn(this.core, this.troupe.entity, actor)) return
    if (property !== 'clip') this.hold(actor, property, value)
    this.raise({ type: 'valueKept', binding: actor, property, value, ...how })
  }

  /** Shows a value that the game has been handed. */
  hold(actor: string, property: string, value: PropertyValue, inParent = false): void {
    // Only a part of this scene may have named it so far.
    findActor(this.core, this.core.ecs.of(this.troupe.entity, Cast), actor)
    const { blocking } = this.#performer(actor).pose
    blocking.values[property] = value
    removeItem(blocking.inParent, property)
    if (inParent) blocking.inParent.push(property)
    // First, since the game answers in the space of what is shown.
    this.changed(actor)
    blocking.handed[property] = gameValue(this.core, entityIn(this.core, this.troupe, actor), property) ?? null
  }

  /** Call it after a change to an actor's blocking, other than of a value that shows already. */
  changed(actor: string): void {
    relist(this.core, this.#performer(actor))
    this.troupe.watched.add(this.#performer(actor))
  }

  #performer(actor: string): DirectedActor {
    return performerIn(this.core, this.troupe, actor)
  }
}
