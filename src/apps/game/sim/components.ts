/** Far more entities than the game ever holds: shots and pickups expire, and the Warden's brood is capped. */
export const CAPACITY = 4096

type Column = Float32Array

export interface Components {
  /** Angles are radians. */
  readonly Body: Record<'x' | 'y' | 'vx' | 'vy' | 'angle' | 'spin' | 'radius', Column>
  /** `flash` is 1 on a hit and fades to 0. */
  readonly Health: Record<'now' | 'max' | 'flash', Column>
  readonly Rock: Record<'shape' | 'lumen', Column>
  readonly Drone: Record<'kind' | 'cooldown' | 'homeX' | 'homeY' | 'alert' | 'side', Column>
  readonly Shot: Record<'damage' | 'life' | 'hostile', Column>
  readonly Pickup: Record<'kind' | 'life', Column>
  readonly Jammer: Record<'cooldown', Column>
  /** Removed at the end of the step, so that no query changes under a loop. */
  readonly Doomed: object
  /** Removed on travel. */
  readonly InLevel: object
}

function columns<Name extends string>(...names: Name[]): Record<Name, Column> {
  return Object.fromEntries(names.map((name) => [name, new Float32Array(CAPACITY)])) as Record<Name, Column>
}

export function createComponents(): Components {
  return {
    Body: columns('x', 'y', 'vx', 'vy', 'angle', 'spin', 'radius'),
    Health: columns('now', 'max', 'flash'),
    Rock: columns('shape', 'lumen'),
    Drone: columns('kind', 'cooldown', 'homeX', 'homeY', 'alert', 'side'),
    Shot: columns('damage', 'life', 'hostile'),
    Pickup: columns('kind', 'life'),
    Jammer: columns('cooldown'),
    Doomed: {},
    InLevel: {},
  }
}
