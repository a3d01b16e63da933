import type { CutsceneDefinition } from '../../assets/pack.js'
import type { EaseName } from '../../sequence/data.js'
import type { Step } from './steps.js'

/** What a script does with `yield*`. A helper of your own is a generator of this type. */
export type Steps<Result = void> = Generator<Step, Result, unknown>

/** It runs again after a restore, so it reads and changes the game only through `scene`. */
export type Script = (scene: Scene) => Steps<unknown>

/** As a cutscene of a pack has them. */
export type ScriptOptions = Omit<CutsceneDefinition, 'sequence' | 'story' | 'knot' | 'loop'>

/** What `use(scripts)` adds, beside the verbs and views of conversations. */
export interface ScriptsApi {
  /** Makes a cutscene for `play`, in place of any of that id. A play that is under way finishes as it was. */
  define(id: string, script: Script, options?: ScriptOptions): void
  /** The scripts' ids, in the order of their definition. */
  readonly defined: readonly string[]
}

/** A binding, or a point. */
export type ScenePlace = string | { readonly x: number; readonly y: number; readonly z?: number }

export interface LineOptions {
  /** For its voice and its translations. */
  readonly id?: string
  /** As in ink, without the `#`: `mood: happy`, `bubble`, or a choice's `locked`. */
  readonly tags?: readonly string[]
}

export interface DirectionOptions {
  /** Lets the script go on at once, as `&` does in ink. */
  readonly background?: boolean
}

export interface TimedOptions extends DirectionOptions {
  /** In seconds. */
  readonly over?: number
}

export interface EasedOptions extends TimedOptions {
  readonly ease?: EaseName
}

export interface WalkOptions extends DirectionOptions {
  /** In world units a second. */
  readonly speed?: number
  /** How far short of the place to stop. */
  readonly stop?: number
  /** Places on the way, or `grid` for one axis at a time. */
  readonly via?: 'grid' | readonly ScenePlace[]
}

type Named = Readonly<Record<string, string | number | boolean | undefined>>

/** What a script can do. Nothing happens without `yield*`. */
export interface Scene {
  /** Shows a line, and waits until the player has left it. It may hold markup. */
  say(speaker: string | null, text: string, options?: LineOptions): Steps
  say(text: string, options?: LineOptions): Steps
  /** Offers choices under the line before, and gives the index of the one taken. */
  choose(choices: readonly (string | (LineOptions & { readonly text: string }))[]): Steps<number>
  /** Reads or changes the game, once and synchronously. Gives the result as JSON holds it, and saves that. */
  run<Result>(name: string, work: () => Result): Steps<Result>
  /** Starts the directions together, and waits for them all. */
  all(...directions: readonly Steps[]): Steps
  /** Calls what was given to `cradl.command`. A last argument that is an object is its `named`. */
  command(name: string, ...args: readonly (string | number | Named)[]): Steps

  walk(actor: string, to: ScenePlace, options?: WalkOptions): Steps
  /** Towards a place, or `left`, `right`, `up` or `down`. */
  face(actor: string, towards: ScenePlace): Steps
  place(actor: string, at: ScenePlace): Steps
  show(actor: string): Steps
  hide(actor: string): Steps
  tween(actor: string, property: string, to: number, options?: EasedOptions): Steps
  clip(
    actor: string,
    name: string,
    options?: DirectionOptions & { readonly loop?: boolean; readonly keep?: boolean },
  ): Steps
  jump(actor: string, options?: DirectionOptions & { readonly height?: number }): Steps
  emote(actor: string, name: string, options?: DirectionOptions): Steps
  /** Goes to the place and follows it, or `back` to the game's own. */
  camera(to: ScenePlace, options?: EasedOptions & { readonly zoom?: number }): Steps
  shake(options?: TimedOptions & { readonly amount?: number }): Steps
  fade(way: 'out' | 'in', options?: TimedOptions): Steps
  /** A file, or one of the pack's `effects`. */
  sound(file: string): Steps
  /** A file, or `off`. */
  music(file: string): Steps
  cue(name: string): Steps
  /** For a time, or with none for all that was started in the background. */
  wait(seconds?: number): Steps
  /** Until `cradl.signal(name)`. */
  waitFor(signal: string, options?: { readonly timeout?: number }): Steps
  /** Plays a cutscene as a part of this one. Any other key is a binding, as in `{ Door: 'NorthDoor' }`. */
  play(id: string, options?: DirectionOptions & Named): Steps
  travel(level: string): Steps
}
