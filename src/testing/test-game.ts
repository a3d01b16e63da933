import type { World } from 'bitecs'
import type { CradlEvent, EventOf } from '../components/events.js'
import type { Cradl } from '../cradl.js'
import { checkPositive } from '../systems/checks.js'
import { Host, type HostOptions } from './host.js'
import { awaitPromise, clearingSteps } from './invariants/promise.js'
import { DEFAULT_HZ, tickCount } from './scenario.js'
import type { ScriptedLoader } from './scripted-loader.js'
import type { Step } from './steps.js'
import { type TraceLine, traceLine } from './trace.js'

export interface TestGameOptions extends HostOptions {
  /** Ticks in a second. Default: 60. */
  readonly hz?: number
  /** Adds `stage` to each line of the trace. Default: false. */
  readonly stage?: boolean
}

/** A headless game in a world of its own. Any tick that breaks an invariant throws. */
export interface TestGame {
  /** This and `world` are new after the step `reload`. */
  readonly cradl: Cradl
  readonly world: World
  readonly loader: ScriptedLoader
  /** A line for each tick so far. */
  readonly trace: readonly TraceLine[]
  /** The last of them. */
  readonly now: TraceLine
  /** The entity that steps know by this name, `pawn` by default. It is made when there is none. */
  entity(name?: string): number
  /** Possesses the entity `pawn` and reports its visuals as applied. */
  spawnPawn(): number
  /** Applies scenario steps now. */
  do(...steps: Step[]): void
  /** Runs one tick, of 1 / hz unless told. */
  tick(seconds?: number): TraceLine
  run(seconds: number): TraceLine
  /** Ticks until a line matches. Throws if none has within `limitSeconds`, 60 by default. */
  runUntil(matches: (line: TraceLine) => boolean, limitSeconds?: number): TraceLine
  /** Every event of the type so far. */
  eventsOf<Type extends CradlEvent['type']>(type: Type): EventOf<Type>[]
  /** Clears the game's holds, pauses and death, and throws unless the player then gets the game back in bounded time. */
  checkPromise(): void
}

export function createTestGame({ hz = DEFAULT_HZ, stage, ...options }: TestGameOptions): TestGame {
  checkPositive('hz', hz)
  const host = new Host(options)
  const trace: TraceLine[] = []
  let t = 0
  const game: TestGame = {
    get cradl() {
      return host.cradl
    },
    get world() {
      return host.world
    },
    loader: host.loader,
    trace,
    get now() {
      return trace.at(-1) ?? traceLine(host.cradl, t, { stage })
    },
    entity: (name) => host.entity(name),
    spawnPawn() {
      game.do({ do: 'possess' }, { do: 'visualsApplied' })
      return host.entity()
    },
    do(...steps) {
      for (const step of steps) host.apply(step)
    },
    tick(seconds = 1 / hz) {
      host.tick(seconds)
      trace.push(traceLine(host.cradl, t, { stage }))
      t += seconds
      host.invariants.check()
      return game.now
    },
    run(seconds) {
      for (let left = tickCount({ seconds, hz }); left > 0; left--) game.tick()
      return game.now
    },
    runUntil(matches, limitSeconds = 60) {
      for (let left = tickCount({ seconds: limitSeconds, hz }); left > 0; left--) {
        if (matches(game.tick())) return game.now
      }
      throw new Error(`No tick matched within ${limitSeconds} s. The last was ${JSON.stringify(game.now)}`)
    },
    eventsOf: <Type extends CradlEvent['type']>(type: Type) =>
      trace.flatMap((line) => line.events.filter((event): event is EventOf<Type> => event.type === type)),
    checkPromise() {
      game.do(...clearingSteps(host))
      const broken = awaitPromise(host, 1 / hz, () => game.tick())
      if (broken.length > 0) throw new Error(`CRADL broke its promise:\n${broken.join('\n')}`)
    },
  }
  return game
}
