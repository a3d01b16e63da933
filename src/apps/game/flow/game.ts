import type { ConversationsApi, Cradl, Load, Rig, SaveData, ScriptsApi } from 'cradl'
import type { LevelId, Place } from '../sim/levels.js'
import type { Stage } from '../sim/objective.js'
import { populate } from '../sim/populate.js'
import { newProgress, type Progress } from '../sim/progress.js'
import { createSim, type Sim } from '../sim/sim.js'
import { defineScripts } from './scripts.js'

const PROBLEM_SECONDS = 15

export type Menu = 'title' | 'pause' | 'settings' | 'restart' | 'hangar' | 'wrecked' | 'ending'

/** A fade to black, and what happens once it is there. */
export type Transition = { readonly kind: 'travel'; readonly to: LevelId } | { readonly kind: 'respawn' }

export interface Toast {
  readonly title: string
  readonly detail: string
  readonly until: number
}

/** How far the scenes have got. It is stored with the progress, so that a reward and its cue are saved as one. */
export interface Bookmark {
  readonly scenes: SaveData
  /** Where the ship stands, if a cutscene or a conversation is playing. */
  readonly ship: { readonly x: number; readonly y: number; readonly angle: number } | null
}

/** A run of the game: the gameplay, CRADL, and the screens between them. It needs no browser. */
export interface Game {
  readonly cradl: Cradl & ConversationsApi & ScriptsApi
  readonly sim: Sim
  readonly progress: Progress
  /** The open screens. The last is on top. */
  menus: readonly Menu[]
  /** Where the run was left, until Continue opens it. */
  bookmark: Bookmark | null
  /** The stored run, while a level that the address asked for is played on a copy of it. */
  setAside: Progress | null
  /** The objective that the player was last told of. */
  announced: Stage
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
  /** The rules in `holds.ts` that are in force, by name, each with its release. */
  readonly held: Map<string, () => void>
}

export function createGame(cradl: Game['cradl']): Game {
  const progress = newProgress()
  const sim = createSim(cradl.world, progress)
  populate(sim, 'anchorage')
  cradl.possess(sim.ship.entity)
  defineScripts(cradl, sim)
  return {
    cradl,
    sim,
    progress,
    menus: ['title'],
    bookmark: null,
    setAside: null,
    announced: 'meet',
    transition: null,
    nearby: null,
    toast: null,
    problems: [],
    problemsAge: 0,
    visuals: null,
    dressed: false,
    deadFor: 0,
    arrivals: 0,
    held: new Map(),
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
