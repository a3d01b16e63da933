import type { Reaction, Rig } from '../rig/port.js'

/** Stands in for a rig, and remembers what it was told. */
export interface ScriptedRig extends Rig {
  readonly path: string
  readonly reactions: readonly Reaction[]
  /** How many times it was advanced. */
  readonly updates: number
  readonly disposed: boolean
}

/** Called as the runtime calls host code, so that a test can make it throw. */
export type Trap = (callback: 'loader' | 'rig' | 'release', path: string) => void

export class StubRig implements ScriptedRig {
  readonly reacts = true
  readonly reactions: Reaction[] = []
  updates = 0
  disposed = false

  constructor(
    readonly path: string,
    private readonly trap: Trap,
  ) {}

  react(reaction: Reaction): void {
    this.trap('rig', this.path)
    this.reactions.push(reaction)
  }

  advance(): void {
    this.trap('rig', this.path)
    this.updates++
  }

  dispose(): void {
    this.disposed = true
  }
}
