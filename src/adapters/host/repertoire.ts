import { ensure } from '../../common/maps.js'
import { shortestTurn } from '../../sequence/camera-blend.js'

const STEPS = new Map<string, readonly [x: number, y: number]>([
  ...['right', 'east', 'side'].map((word) => [word, [1, 0]] as const),
  ...['left', 'west'].map((word) => [word, [-1, 0]] as const),
  ...['down', 'south', 'front'].map((word) => [word, [0, 1]] as const),
  ...['up', 'north', 'back'].map((word) => [word, [0, -1]] as const),
])
const RUN_TOGETHER = /\b(up|down|north|south)(?=(?:left|right|east|west)\b)/g

/** What else people call these two. Clips named only `left` and `right` are a walk. */
const SYNONYMS = new Map([
  ['walk', ['walk', 'walking', 'run', 'running', 'move', '']],
  ['idle', ['idle', 'idling']],
])

/** What packs add to a walk's or an idle's name: `Walking_A`, `Walk01`, `Idle_Loop`, `walk_cycle`, `RunForward`. */
const VARIANT = /^(\p{L}|\p{N}+|loop|cycle|forwards?|fwd|in|place|anim|animation|action)$/u

const wordsFor = (action: string): readonly string[] => SYNONYMS.get(action) ?? [action]

/** One of an actor's clips. `heading` is the way that its name says it faces. */
interface Take {
  readonly name: string
  /** Its words, but for those of the heading. */
  readonly words: readonly string[]
  readonly action: string
  readonly heading: number | undefined
}

export interface Choice {
  readonly name: string
  /** Undefined leaves the picture as it is. */
  readonly mirrored: boolean | undefined
  /** Whether the clip itself shows a heading. */
  readonly headed: boolean
  /** How many degrees that is from the one asked for. */
  readonly off: number
}

/** Reads `walk-left`, `Walk_Down`, `upLeftWalk` and `Armature|Walk` alike. */
export function takeOf(name: string): Take {
  const spaced = name.replace(/^.*\|/, '').replace(/[^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=[\p{Lu}\p{N}])/gu, ' ')
  const all = spaced.toLowerCase().replace(RUN_TOGETHER, '$1 ').split(' ')
  let [x, y] = [0, 0]
  for (const [right, down] of all.map((word) => STEPS.get(word) ?? [0, 0])) [x, y] = [x + right, y + down]
  const words = all.filter((word) => word !== '' && !STEPS.has(word))
  return { name, words, action: words.join(''), heading: x || y ? (Math.atan2(y, x) * 180) / Math.PI : undefined }
}

/** Whether the word is one for walking or for idling. */
export function isGait(word: string): boolean {
  return word !== '' && [...SYNONYMS.values()].some((words) => words.includes(word))
}

/** The word for walking or idling that a name comes down to, without its variant and the words that `all` begin with. */
function gaitOf({ words }: Take, all: readonly Take[]): string | undefined {
  const start = words.findIndex((word, at) => isGait(word) || all.some((other) => other.words[at] !== word))
  const stem = words.slice(start).filter((word) => !VARIANT.test(word))
  return stem.length === 1 && isGait(stem[0]) ? stem[0] : undefined
}

/** -1 for a heading to the left, 1 to the right, and 0 for straight up or down. */
export function sideOf(heading: number | undefined): number {
  const across = heading === undefined ? 0 : Math.cos((heading * Math.PI) / 180)
  return Math.abs(across) < 1e-3 ? 0 : Math.sign(across)
}

/** An actor's clips, sorted by what they do and which way they face. */
export class Repertoire {
  static readonly #made = new WeakMap<readonly string[], Repertoire>()
  readonly #byName = new Map<string, Take>()
  readonly #byAction = new Map<string, Take[]>()
  readonly #gaits = new Map<string, string>()
  readonly #found = new Map<string, readonly Take[]>()
  /** A sheet drawn for both sides is not mirrored, unless a clip lacks the side. */
  readonly #hasBothSides: boolean

  static of(names: readonly string[]): Repertoire {
    return ensure(Repertoire.#made, names, () => new Repertoire(names))
  }

  private constructor(names: readonly string[]) {
    const takes = names.map(takeOf)
    for (const take of takes) {
      this.#byName.set(take.name, take)
      ensure(this.#byAction, take.action, () => []).push(take)
    }
    for (const take of takes) {
      const gait = gaitOf(take, takes)
      if (gait === undefined) continue
      this.#gaits.set(take.name, gait)
      // The first variant stands in for a plain one that is not there.
      if (!this.#byAction.has(gait)) this.#byAction.set(gait, this.#byAction.get(take.action) as Take[])
    }
    this.#hasBothSides = [-1, 1].every((side) => takes.some(({ heading }) => sideOf(heading) === side))
  }

  /** Whether it has this clip in some spelling, and not only one that means the same. */
  has(clip: string): boolean {
    return this.#byAction.has(takeOf(clip).action)
  }

  isWalk(name: string): boolean {
    return wordsFor('walk').includes(this.#gaits.get(name) ?? 'none')
  }

  /** For a solid, which turns. Its `WalkLeft` is a sidestep, and no way to face left. */
  plain(clip: string): string | undefined {
    if (this.#byName.has(clip)) return clip
    const { action, heading } = takeOf(clip)
    const takes = heading === undefined ? wordsFor(action).flatMap((word) => this.#byAction.get(word) ?? []) : []
    return takes.find((take) => take.heading === undefined && take.action !== '')?.name
  }

  /** For a flat picture: the take nearest to the heading, seen in a mirror if that is nearer. */
  headed(clip: string, heading: number): Choice | undefined {
    let best: Choice | undefined
    let least = Infinity
    for (const take of this.#takesOf(clip)) {
      const side = sideOf(take.heading)
      for (const mirrored of side === 0 ? [undefined] : [false, true]) {
        const shows = mirrored ? 180 - (take.heading ?? 0) : take.heading
        // A take with no heading loses to any within a right angle. On an exact diagonal, a side view wins.
        const turn = shows === undefined ? 89 : Math.abs(shortestTurn(shows, heading))
        const gap = turn - Math.abs(side) * 1e-3 + (mirrored ? 1e-4 : 0)
        if (gap >= least) continue
        least = gap
        const headed = shows !== undefined
        const turnsAside = side !== 0 && sideOf(heading) !== 0
        const flipped = turnsAside ? mirrored : headed ? undefined : this.mirrors(heading)
        best = { name: take.name, headed, off: turn, mirrored: flipped }
      }
    }
    return best
  }

  /** Whether a picture with no take for the heading is mirrored. It is taken to face right. */
  mirrors(heading: number): boolean | undefined {
    return this.#hasBothSides || sideOf(heading) === 0 ? undefined : sideOf(heading) < 0
  }

  /** The way that a picture faces, as it plays this clip. */
  headingOf(clip: string | undefined, mirrored: boolean): number {
    const heading = this.#byName.get(clip ?? '')?.heading ?? 0
    return ((mirrored ? 180 - heading : heading) + 360) % 360
  }

  /** A name that says its heading means that take alone. */
  #takesOf(clip: string): readonly Take[] {
    return ensure(this.#found, clip, () => {
      const { action, heading } = takeOf(clip)
      const exact = this.#byName.get(clip)
      if (heading !== undefined) return exact ? [exact] : []
      const takes =
        wordsFor(action)
          .map((word) => this.#byAction.get(word))
          .find(Boolean) ?? []
      return exact ? [exact, ...takes] : takes
    })
  }
}
