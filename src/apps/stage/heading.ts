import type { Cradl } from 'cradl'
import type { Container } from 'pixi.js'

/** How quickly a heading closes on what is asked, per second. */
const TURN = 10

/** Turns something that is seen from above, and points along x, to where it was last told to face. */
export class Heading {
  /** In degrees. */
  goal: number | undefined

  constructor(private readonly display: Container) {}

  /** A scene's `facing` comes first. */
  update(cradl: Cradl, entity: number): void {
    const facing = cradl.overrideOf(entity)?.get('facing')
    if (typeof facing === 'number') this.goal = facing
    if (this.goal === undefined) return
    const turn = (this.goal * Math.PI) / 180 - this.display.rotation
    this.display.rotation += Math.atan2(Math.sin(turn), Math.cos(turn)) * (1 - Math.exp(-TURN * cradl.delta))
  }
}
