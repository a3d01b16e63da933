import { directionsIn } from '../../../assets/story/direction.js'
import type { Story, StoryLine } from '../../../assets/story/port.js'
import { ownValue } from '../../../common/maps.js'
import { isAt, type Script, type Target } from './script.js'

/** By a variable's name, or as `name()` by that of a function of the game's, whose result it is. */
export type Values = Readonly<Record<string, unknown>>

/** A place where a scene begins. */
export interface Entry {
  /** Undefined for a knot that is entered though the pack does not start there. */
  readonly cutscene?: string
  readonly knot?: string
}

/** A story, and the game around it. */
export interface Setting {
  readonly script: Script
  /** The pack's cutscenes in this story. */
  readonly entries: readonly Entry[]
  readonly seed: number
}

export interface Start {
  /** The game's state of the story, or null for a new game. */
  readonly state: string | null
  readonly values: Values
}

/** Where a reader has come to a stop. */
export interface Halt {
  readonly arrived: boolean
  /** The target's line, or the one that its choices show under. */
  readonly line?: StoryLine
  readonly choices: readonly StoryLine[]
}

export interface Snapshot {
  readonly state: string
  readonly casts: readonly Values[]
}

const MOST_LINES = 2000
const MOST_NESTED = 16

/** Reads a copy of a story, far from any game: no function of the game's is called, and no direction is carried out. */
export class Reader {
  readonly story: Story
  /** The directions that the scene has come past. */
  passed: StoryLine[] = []
  /** For the scene, and each of its own story's that it plays as a part: the actors that this was given. */
  #casts: readonly Values[] = []

  constructor(
    private readonly setting: Setting,
    { state, values }: Start,
  ) {
    this.story = setting.script.compiled.createStory({
      seed: setting.seed,
      unboundGivesZero: true,
      looseEndsFinish: true,
      functionOf: (name) => (Object.hasOwn(values, `${name}()`) ? () => values[`${name}()`] : undefined),
      variableChanged() {},
    })
    if (state !== null) this.story.load(state)
    for (const [name, value] of Object.entries(values))
      if (this.story.get(name) !== undefined) this.story.set(name, value)
  }

  /** The game's own threads are in the copy too, under other names. */
  get thread(): string {
    return `way ${this.#casts.length}`
  }

  /** Begins a scene, or takes a choice. */
  take(step: Entry | number): void {
    if (typeof step === 'number') this.story.choose(this.thread, step)
    else {
      this.passed = []
      this.#open(step, {})
    }
  }

  /** Reads on to the target, to choices, or to the scene's end. Throws a fault of the story's. */
  readTo(target: Target | undefined): Halt {
    const isTarget = (line: StoryLine): boolean => !!target && this.#casts.length === 1 && isAt(line, target)
    if (target && !target.written) return { arrived: true, choices: [] }
    let spoken: StoryLine | undefined
    for (let count = 0; count < MOST_LINES; count++) {
      if (this.#casts.length === 0) return { arrived: false, choices: [] }
      const line = this.story.next(this.thread)
      if (line?.text && isTarget(line)) return { arrived: true, line, choices: [] }
      if (line?.text) spoken = this.#pass(line) ? undefined : line
      if (line) continue
      const choices = this.story.choices(this.thread)
      if (choices.length > 0) return { arrived: choices.some(isTarget), line: spoken, choices }
      this.story.close(this.thread)
      this.#casts = this.#casts.slice(0, -1)
    }
    throw new Error(`the story runs on without end, for over ${MOST_LINES} lines`)
  }

  snapshot(): Snapshot {
    return { state: this.story.save(), casts: this.#casts }
  }

  restore({ state, casts }: Snapshot): void {
    this.story.load(state)
    this.#casts = casts
    while (this.story.next(this.thread));
  }

  #open({ knot }: Entry, cast: Values): void {
    this.#casts = [...this.#casts, cast]
    this.story.open(this.thread, knot)
  }

  /** False for a line that is no direction. */
  #pass(line: StoryLine): boolean {
    const [call] = directionsIn(line) ?? []
    if (!call) return false
    const recast = (word: string): string => String(ownValue(this.#casts.at(-1) ?? {}, word) ?? word)
    const named = Object.fromEntries(Object.entries(call.named).map(([key, word]) => [key, recast(word)]))
    const part = call.name === 'play' && this.setting.entries.find(({ cutscene }) => cutscene === call.args[0])
    // A part in the same story shares its variables, and its choices are on the way.
    if (part && this.#casts.length < MOST_NESTED) this.#open(part, { ...this.#casts.at(-1), ...named })
    else this.passed.push({ ...line, directions: [{ ...call, args: call.args.map(recast), named }] })
    return true
  }
}
