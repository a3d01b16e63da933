import type { Load, Loader } from '../../assets/loader-port.js'
import { resolvePath } from '../../assets/paths.js'
import type { Story, StoryEngine, StoryScript } from '../../assets/story/port.js'
import { StoryState } from '../../components/conversation.js'
import { defineComponent, type Row } from '../../components/define.js'
import { Sandboxed } from '../../components/sandboxed.js'
import type { Core } from '../core.js'
import { loaderOf } from '../scene/files.js'
import { rootOf } from '../scene/state.js'

/** What is not plain data of one story. */
export interface StoryFile extends Row {
  readonly path: string
  /** Set for a sandboxed scene's own copy, which the scene owns. */
  readonly sandbox: number | null
  /** The truth, which the running story follows. A copy's is on no entity. */
  row: StoryState
  readonly loader: Loader
  /** Only until it settles: a script needs no lease. */
  load: Load<StoryScript> | null
  /** How many scenes wait for the load. */
  waiters: number
  /** True when the host or a save asked for the load, and not only a scene. */
  requested: boolean
  script: StoryScript | null
  /** True when the script is no file's, and so is never loaded. */
  inCode?: boolean
  story: Story | null
  /** The threads that the last state had, and that cannot go on. */
  lost: readonly string[]
  /** The new names of the knots that the last state had entered. */
  movedKnots: Map<string, string>
  /** The last save's cutscenes in this story that the pack no longer has. */
  lostCutscenes: (readonly [id: string, knot: string])[]
  strays: Strays
  readonly onSettled: ((cause?: string) => void)[]
  readonly functions: Map<string, (...args: unknown[]) => unknown>
  readonly observers: Set<{ readonly name: string; readonly callback: (value: unknown) => void }>
}

/** The search for what the last state had, and this story has lost to others. */
export interface Strays {
  /** The stories that its cutscenes have gone to, with the knots that have kept their names. */
  readonly heirs: Map<StoryFile, string[]>
  readonly offeredTo: Set<StoryFile>
  /** The effects that it has lost, and whether the player may have had each. */
  readonly effects: Map<string, boolean>
  /** What has no place so far, in words. */
  readonly unnamed: Set<string>
  /** True once every story of the pack has been asked for. */
  sought: boolean
}

export const noStrays = (): Strays => ({
  heirs: new Map(),
  offeredTo: new Set(),
  effects: new Map(),
  unnamed: new Set(),
  sought: false,
})

/** On the local player's entity: what reads the story files. */
export interface Storyteller extends Row {
  readonly engine: StoryEngine
}

export const StoryFile = defineComponent<StoryFile>('StoryFile', { opaque: true, keysOf: ({ path }) => [path] })
export const Storyteller = defineComponent<Storyteller>('Storyteller', { opaque: true })

/** The saved state that each running story is known to equal. */
export const savedAs = new WeakMap<Story, string>()

/** The state of a story that has not run. */
export const BLANK = { state: null, ahead: false, writes: [], threads: 0, formerly: [] }

/** One file has one state, however its path is spelt. */
export function storyPath(written: string): string {
  return resolvePath('', written)
}

export function newStoryState({ ecs }: Core, path: string): StoryState {
  return ecs.add(StoryState, { ...BLANK, entity: ecs.spawn(null, true), path })
}

/** The game's own story, or for an entity of a sandboxed scene that scene's copy. It is made if need be. */
export function storyFileOf(core: Core, written: string, entity?: number): StoryFile {
  const { ecs } = core
  const path = storyPath(written)
  const root = entity === undefined ? null : rootOf(core, entity)
  const sandbox = root !== null && ecs.has(root, Sandboxed) ? root : null
  const files = [...ecs.find(StoryFile, path)]
  const found = files.find((file) => file.sandbox === sandbox)
  if (found) return found
  const original = files.find((file) => file.sandbox === null)
  if (original) storeState(original)
  const [saved] = ecs.find(StoryState, path)
  return ecs.add(StoryFile, {
    entity: ecs.spawn(sandbox, sandbox === null),
    path,
    sandbox,
    row: sandbox === null ? (saved ?? newStoryState(core, path)) : { ...(saved ?? { ...BLANK, entity: -1, path }) },
    loader: sandbox === null ? core.loader : loaderOf(core, sandbox),
    load: null,
    waiters: 0,
    requested: false,
    script: null,
    story: null,
    lost: [],
    movedKnots: new Map(),
    lostCutscenes: [],
    strays: noStrays(),
    onSettled: [],
    functions: original?.functions ?? new Map(),
    observers: new Set(),
  })
}

/** Writes the running story into its component. */
export function storeState({ row, story }: StoryFile): void {
  if (!story || !row.ahead) return
  row.state = story.save()
  savedAs.set(story, row.state)
  row.ahead = false
}
