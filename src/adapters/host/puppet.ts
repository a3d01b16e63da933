import type { BindingPose, Place, PropertyValue } from '../../sequence/types.js'
import type { Edits } from './edits.js'

/** All that an engine says about one of its objects: how to read it and how to write it. */
export interface Puppet {
  /** Undefined if the object has no such property. `x`, `y` and `z` are in its parent's space. */
  property(name: string): Property | undefined
  readonly clips?: Clips
  /** Undefined while its parent's space is the world's. */
  space?(): Space | undefined
  /** A flat picture faces by its clips, and by this. */
  readonly mirror?: Property<boolean>
  /** A solid faces by turning to this heading. */
  readonly heading?: Property<number>
  /** Called before its writes, and after them. */
  begin?(edits: Edits): void
  end?(edits: Edits): void
}

export interface Property<Value extends PropertyValue = PropertyValue> {
  /** Where several values mean the same, as angles do, it gives the one nearest to what is `shown`. */
  read(shown?: BindingPose): Value
  write(value: Value, edits: Edits): void
  /** A colour's number cannot be eased as one. */
  readonly isColor?: boolean
}

export interface Space {
  toWorld(place: Place): Place
  fromWorld(place: Place): Place
}

/** A clip at one moment. */
export interface ClipLayer {
  name: string
  time: number
  /** Its share of the pose. What the layers leave is the game's own animation. */
  weight: number
}

/** On its first frame; as the clip itself says, which may be to loop or to end; or looping, whatever it says. */
export type Keeping = 'still' | 'own' | 'loop'

export interface Clips {
  /** Whether it can show several at once. */
  readonly blends?: boolean
  /** The object's own, from which one is picked by heading. The same array for as long as they are the same. */
  names(): readonly string[]
  /** Undefined if it can play the clip. */
  whyNot(name: string): string | undefined
  /** The length of one pass. */
  secondsOf(name: string): number | undefined
  /** The speed, in world units a second, at which the clip's feet keep to the ground. Undefined if it has none. */
  paceOf?(name: string): number | undefined
  show(layers: readonly ClipLayer[], edits: Edits): void
  /**
   * Leaves the object playing the clip. One that cannot loop it by itself is left on one frame, and gives a test of
   * whether it is still as it was left. The loop is shown for as long as it is.
   */
  keep?(name: string, how: Keeping): (() => boolean) | undefined
  /** The one that the game itself has it play. */
  playing?(): string | undefined
}
