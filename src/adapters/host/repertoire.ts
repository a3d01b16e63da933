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

const wordsFor = (action: string): readonly string[] => SYNONYMS.get(action) ?? [action]

/** One of an actor's clips. `heading` is the way that its name says it faces. */
interface Take {
  readonly name: string
  readonly action: string
  readonly heading: number | undefined
}

export interface Choice {
  readonly name: string
  /** Undefined leaves the picture as it is. */
  readonly mirrored: boolean | undefined
  /** Whether the clip itself shows a heading. */
  readonly headed: boolean
}

/** Reads `walk-left`, `Walk_Down`, `upLeftWalk` and `Armature|Walk` alike. */
function takeOf(name: string): Take {
  const spaced = name.replace(/^.*\|/, '').replace(/[^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
  const words = spaced.toLowerCase().replace(RUN_TOGETHER, '$1 ').split(' ')
  let [x, y] = [0, 0]
  for (const [right, down] of words.map((word) => STEPS.get(word) ?? [0, 0])) [x, y] = [x + right, y + down]
  const action = words.filter((word) => !STEPS.has(word)).join('')
  return { name, action, heading: x || y ? (Math.atan2(y, x) * 180) / Math.PI : undefined }
}

/** -1 for a heading to the left, 1 to the right, and 0 for straight up or down. */
function sideOf(heading: number | undefined): number {
  const across = heading === undefined ? 0 : Math.cos((heading * Math.PI) / 180)
  return Math.abs(across) < 1e-3 ? 0 : Math.sign(across)
}

/** An actor's clips, sorted by what they do and which way they face. */
export class Repertoire {
  static readonly #made = new WeakMap<readonly string[], Repertoire>()
  readonly #byName = new Map<string, Take>()
  readonly #byAction = new Map<string, Take[]>()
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
    this.#hasBothSides = [-1, 1].every((side) => takes.some(({ heading }) => sideOf(heading) === side))
  }

  /** Whether it has this clip in some spelling, and not only one that means the same. */
  has(clip: string): boolean {
    return this.#byAction.has(takeOf(clip).action)
  }

  isWalk(name: string): boolean {
    return wordsFor('walk').includes(this.#byName.get(name)?.action || 'none')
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
        best = { name: take.name, headed, mirrored: turnsAside ? mirrored : headed ? undefined : this.mirrors(heading) }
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
