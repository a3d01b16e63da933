import type { CutsceneDefinition, Load, Sequence } from 'cradl'
import { landingOf } from '../stage/landing.js'
import type { Stage } from '../stage/stage.js'
import { levelBindingsOf, spotAround } from '../stage/stand-ins.js'

export function isBackground({ holds }: CutsceneDefinition): boolean {
  return holds !== undefined && !holds.includes('input')
}

interface Reading {
  readonly loads: readonly (Load<Sequence> | undefined)[]
  /** Given the first of them. A sequence that failed is left for the runtime to report. */
  readonly prepare?: (sequence: Sequence | undefined) => void
  readonly start: () => void
}

/** Starts arrivals and cutscenes. It reads their sequences first, to set the stage as a host would have. */
export class SceneStarter {
  readonly #readings: Reading[] = []

  constructor(private readonly stage: Stage) {}

  arrive(id: string, via: 'menu' | 'direct'): void {
    const { cradl, ship } = this.stage
    const { levels, cutscenes = {} } = cradl.content
    // An intro waits for a pawn, which gives the stand-ins time to be bound.
    cradl.arrive(id, { via })
    // Any story may start a background cutscene, so theirs are there from the start.
    const background = Object.values(cutscenes).filter(isBackground)
    const scenes = via === 'menu' ? [levels[id].intro, ...background] : [undefined, ...background]
    this.#readings.push({
      loads: scenes.map((scene) => this.#load(scene?.sequence)),
      prepare: (intro) => ship.place(landingOf(intro) ?? { x: 0, y: 0 }),
      start: () => cradl.possess(ship.entity),
    })
  }

  play(id: string): void {
    const { cradl } = this.stage
    this.#readings.push({ loads: [this.#load(cradl.content.cutscenes?.[id].sequence)], start: () => cradl.play(id) })
  }

  update(): void {
    const [reading] = this.#readings
    if (!reading || reading.loads.some((load) => load?.status === 'pending')) return
    this.#readings.shift()
    const { standIns, ship } = this.stage
    reading.prepare?.(reading.loads[0]?.value)
    for (const name of reading.loads.flatMap((load) => (load?.value ? levelBindingsOf(load.value) : []))) {
      const { names } = standIns
      if (!names.includes(name)) standIns.place(name, spotAround(ship.display, names.length))
    }
    reading.start()
    for (const load of reading.loads) load?.release()
  }

  #load(path: string | undefined): Load<Sequence> | undefined {
    return path === undefined ? undefined : this.stage.cradl.loader.sequence(path)
  }
}
