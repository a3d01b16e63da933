import type { Cradl, Load, Rig } from 'cradl'
import type { LevelId, Place } from '../sim/levels.js'
import { populate } from '../sim/populate.js'
import { newProgress, type Progress } from '../sim/progress.js'
import { createSim, type Sim } from '../sim/sim.js'
import type { Line } from './script.js'

const PROBLEM_SECONDS = 15

export type Menu = 'title' | 'pause' | 'settings' | 'restart' | 'hangar' | 'dialogue' | 'wrecked' | 'ending'

/** A fade to black, and what happens once it is there. */
export type Transition = { readonly kind: 'travel'; readonly to: LevelId } | { readonly kind: 'respawn' }

export interface Toast {
  readonly title: string
  readonly detail: string
  readonly until: number
}

/** A run of the game: the gameplay, CRADL, and the screens between them. It needs no browser. */
export interface Game {
  readonly cradl: Cradl
  readonly sim: Sim
  readonly progress: Progress
  /** The open screens. The last is on top. */
  menus: readonly Menu[]
  /** The dialogue's lines that are still to be read. */
  lines: readonly Line[]
  transition: Transition | null
  /** The place that `use` would act on. */
  nearby: Place | null
  toast: Toast | null
  /** What went wrong, for the player to read and dismiss. */
  problems: readonly string[]
  /** Seconds of flight since the last new problem. */
  problemsAge: number
  /** The pawn's ship. Null in the lifepod. */
  visuals: Load<Rig> | null
  dressed: boolean
  deadFor: number
  /** Counts arrivals, so that a view can tell when to start afresh. */
  arrivals: number
  /** The names of the rules in `holds.ts` that are in force. */
  readonly held: Set<string>
}

export function createGame(cradl: Cradl): Game {
  const progress = newProgress()
  const sim = createSim(cradl.world, progress)
  populate(sim, 'anchorage')
  cradl.possess(sim.ship.entity)
  return {
    cradl,
    sim,
    progress,
    menus: ['title'],
    lines: [],
    transition: null,
    nearby: null,
    toast: null,
    problems: [],
    problemsAge: 0,
    visuals: null,
    dressed: false,
    deadFor: 0,
    arrivals: 0,
    held: new Set(),
  }
}

export function openMenu(game: Game, menu: Menu): void {
  game.menus = [...game.menus, menu]
}

export function closeMenu(game: Game): void {
  game.menus = game.menus.slice(0, -1)
}

export function announce(game: Game, title: string, detail: string): void {
  game.toast = { title, detail, until: game.cradl.time + 3.5 }
}

export function reportProblem(game: Game, message: string): void {
  if (game.problems.includes(message)) return
  game.problems = [...game.problems, message]
  game.problemsAge = 0
}

/** A gamepad cannot reach the button that dismisses them, so problems also go by themselves. */
export function ageProblems(game: Game, seconds: number): void {
  game.problemsAge += seconds
  if (game.problems.length && game.problemsAge > PROBLEM_SECONDS) game.problems = []
}
