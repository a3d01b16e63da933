import type { Cradl, Load, Point, Sequence } from 'cradl'
import type { Ship } from '../stage/ship.js'
import type { Landmarks } from './landmarks.js'

/** Starts arrivals and cutscenes. It reads each sequence first, to set the stage as a host would have. */
export class Director {
  readonly #cradl: Cradl
  readonly #ship: Ship
  readonly #landmarks: Landmarks
  #reading: { readonly load: Load<Sequence>; readonly start: (sequence?: Sequence) => void } | undefined

  constructor(cradl: Cradl, ship: Ship, landmarks: Landmarks) {
    this.#cradl = cradl
    this.#ship = ship
    this.#landmarks = landmarks
  }

  arrive(id: string, via: 'menu' | 'direct'): void {
    const level = this.#cradl.content.levels[id]
    this.#cradl.setAlive(true)
    // An intro waits for a pawn, which gives the stand-ins time to be bound.
    this.#cradl.unpossess()
    this.#cradl.arrive(id, { via })
    this.#landmarks.enter(level)
    this.#read(via === 'menu' ? level.intro?.sequence : undefined, (sequence) => {
      const { rotation, ...point } = landingOf(sequence)
      this.#ship.place(point, rotation)
      this.#cradl.possess(this.#ship.entity)
    })
  }

  playCutscene(id: string): void {
    if (!this.#reading) this.#read(this.#cradl.content.cutscenes?.[id].sequence, () => this.#cradl.playCutscene(id))
  }

  update(): void {
    if (!this.#reading || this.#reading.load.status === 'pending') return
    const { load, start } = this.#reading
    this.#reading = undefined
    // A sequence that failed is left for the runtime to report.
    if (load.value) this.#landmarks.standInFor(load.value)
    start(load.value)
    load.release()
  }

  #read(path: string | undefined, start: (sequence?: Sequence) => void): void {
    this.#reading?.load.release()
    this.#reading = path === undefined ? undefined : { load: this.#cradl.loader.sequence(path), start }
    if (path === undefined) start()
  }
}

/** Where the proxy ends up, so that the real ship takes over from there. */
function landingOf(sequence: Sequence | undefined): Point & { readonly rotation: number } {
  const pose = sequence?.createPose()
  pose?.sample(sequence?.duration ?? 0, () => undefined)
  const proxy = pose?.bindings.find(({ binding }) => binding === 'PlayerProxy')
  const value = (property: string): number => Number(proxy?.get(property)) || 0
  return { x: value('x'), y: value('y'), rotation: value('rotation') }
}
