import { type Branch, type Cell, GAME, type Offer, type SourceLine } from '../../assets/story/trace.js'
import type { CradlEvent, Playback } from '../../index.js'
import { Progress } from './progress.js'
import type { Listener, Saved, Session } from './session.js'

export interface Scene {
  readonly kind: 'intro' | 'cutscene'
  readonly id: string
  readonly file: string
  /** False if it plays only once in a game. */
  readonly repeats: boolean
}

/** A scene, and the keys of the choices to take in it. */
export interface Route {
  readonly start: Start
  readonly scene: Scene
  readonly plan: readonly string[]
  /** Their texts, once it has been played. */
  readonly texts?: readonly string[]
}

/** The game that a scene begins in: a new one, or what another scene left. */
export interface Start {
  readonly seed: number
  readonly after?: Route
  saved?: Saved
}

export interface Place {
  readonly file: string
  readonly line?: number
  /** In a sequence, the name of the cue. */
  readonly cue?: string
}

export interface Option {
  /** The same wherever this choice is met. */
  readonly key: string
  readonly text: string
  readonly index: number
  readonly offer?: Offer
}

export interface Pick extends Option {
  readonly among: readonly Option[]
}

/** Where something happened, and after how many choices. */
export interface Happening {
  readonly at: Place
  readonly picks: number
}

export interface Effect extends Happening {
  /** In words, as in `the cue "give"`. */
  readonly name: string
  /** True for a cue that a skip may drop. */
  readonly isCosmetic?: boolean
}

export interface Trouble extends Happening {
  readonly cause: string
}

/** Such as `The cutscene of "dock" failed: dock.ink:12:1: ran out of content`. */
const LOCATED = /(?:^|: )([^:]+):(\d+)(?::\d+)?: (.*)/
/** How far back to look for the line that an effect came from. A skip reads many before any is heard. */
const RECENT = 400

/** A stand-in learns from this of an actor whose name a story computes, and has it in the next play. */
export const UNBOUND = /no entity is bound as "(.*?)"/

function located(message: string): Omit<Trouble, 'picks'> | undefined {
  const [, file, line, cause] = message.match(LOCATED) ?? []
  return file ? { at: { file, line: Number(line) }, cause } : undefined
}

/** The record of one play of a scene. */
export class Play implements Listener {
  readonly picks: Pick[] = []
  readonly effects: Effect[] = []
  readonly kept = new Map<string, Happening & { readonly value: unknown }>()
  /** The game's state, at the start and after each change. */
  readonly states: (Happening & { readonly state: string })[] = []
  /** Those that it wrote, as they stood at its end. */
  readonly variables = new Map<Cell, unknown>()
  readonly troubles: Trouble[] = []
  readonly reads = new Set<Cell>()
  /** What was written before the first choice, and then after each. */
  readonly writes = [new Set<Cell>()]
  /** What each written value was made from. */
  readonly sources = new Map<Cell, readonly Cell[]>()
  readonly progress = new Progress()
  /** What could be disturbed, in order. */
  readonly moments = new Set<string>()
  readonly rank: number
  /** True once every scene that it began has ended. */
  finished = false
  /** True if it is not as a player would watch it: it was skipped through, or a stand-in lacked an actor. */
  rough = false
  /** Set if it was given up, neither ended nor shown to be endless. */
  doubt?: Trouble

  private offers: Offer[] = []
  private recent: { readonly line: SourceLine; readonly words: string }[] = []

  constructor(
    readonly start: Start,
    readonly scene: Scene,
    private readonly session: Session,
    /** Tells the playbacks that run beside the scene, and whose effects depend on how long it takes. */
    readonly isAside: (playback: Playback) => boolean,
  ) {
    this.rank = rankOf(this)
    this.noteState()
  }

  /** All that it wrote. */
  get written(): Set<Cell> {
    return new Set(this.writes.flatMap((cells) => [...cells]))
  }

  get route(): Route {
    const { start, scene, picks } = this
    return { start, scene, plan: picks.map(({ key }) => key), texts: picks.map(({ text }) => text) }
  }

  passed(line: SourceLine, text: string): void {
    this.progress.passed(line)
    this.mentioned(line, text)
  }

  mentioned(line: SourceLine, words: string): void {
    if (this.recent.push({ line, words }) > 2 * RECENT) this.recent = this.recent.slice(RECENT)
  }

  tested(branch: Branch): void {
    this.progress.tested(branch, this.picks.length)
  }

  offered(offer: Offer): void {
    this.offers.push(offer)
    this.progress.passed(offer.at)
  }

  read(cell: Cell): void {
    this.reads.add(cell)
    if (cell === GAME) this.progress.askedGame()
  }

  wrote(cell: Cell, from: readonly Cell[], value?: unknown): void {
    if (value !== undefined) this.progress.wrote(cell, value)
    this.writes[this.picks.length].add(cell)
    if (from.length > 0) this.sources.set(cell, [...from])
  }

  did(name: string, word: string): void {
    this.progress.askedGame()
    this.effects.push({ name, ...this.here(word) })
  }

  heard(event: CradlEvent, playback: Playback | undefined): void {
    if (event.type === 'problem') for (const line of event.message.split('\n')) this.noteProblem(line, playback)
    if (playback && this.isAside(playback)) return
    if (event.type === 'cue') {
      const cue = playback?.sequence?.cues.find(({ name }) => name === event.name)
      const where = cue
        ? { at: { file: playback?.path ?? '', cue: cue.name }, picks: this.picks.length }
        : this.here(event.name)
      const payload = JSON.stringify(event.payload)
      const isCosmetic = playback?.sequence?.cues.some(
        (other) => other.onSkip === 'drop' && other.name === event.name && JSON.stringify(other.payload) === payload,
      )
      this.effects.push({
        name: `the cue "${event.name}"${payload ? ` with ${payload}` : ''}`,
        ...where,
        ...(isCosmetic && { isCosmetic }),
      })
      this.noteState(where)
    } else if (event.type === 'valueKept') {
      const where = this.here(event.binding)
      this.kept.set(`${event.binding}.${event.property}`, { value: event.value, ...where })
      this.noteState(where)
    } else if (event.type === 'command') {
      const words = [event.name, ...event.args, ...Object.entries(event.named).map((pair) => pair.join('='))].join(' ')
      const where = { at: located(`${event.at}: `)?.at ?? this.here().at, picks: this.picks.length }
      if (!event.resumed) this.effects.push({ name: `the command "${words}"`, ...where })
      this.progress.askedGame()
      this.noteState(where)
    } else if (event.type === 'travel') this.did(`the travel to "${event.level}"`, event.level)
    else if (event.type === 'line') {
      this.progress.shown(event.text)
      if (!this.session.standsIn) this.noteState(this.onShow(event.text))
    } else if (event.type !== 'problem') this.noteState(this.here())
  }

  /** `where` is what may have changed it. By default, that is the last call or direction. */
  noteState(where?: Happening): void {
    if (this.session.standsIn) return
    const { state } = this.session
    if (state === this.states.at(-1)?.state) return
    if (this.states.length > 0) this.wrote(GAME, [])
    const { at, picks } = where ?? this.here('()', '>>>')
    this.states.push({ state, at, picks })
  }

  /** The choices on show, each with the line of the story that offered it. */
  optionsOf(texts: readonly string[], question: string): Option[] {
    const offers = this.offers.length < texts.length ? [] : this.offers.slice(-texts.length)
    const names = texts.map((text, index) => offers[index]?.at.id ?? `${this.scene.id}: ${question} ${text}`)
    return texts.map((text, index) => {
      const twins = names.slice(0, index).filter((name) => name === names[index]).length
      return { key: twins ? `${names[index]} ${twins}` : names[index], text, index, offer: offers[index] }
    })
  }

  pick(option: Option, among: readonly Option[]): void {
    this.picks.push({ ...option, among })
    this.progress.picked(
      option.key,
      among.map(({ key }) => key),
    )
    this.writes.push(new Set())
    this.offers = []
  }

  readVariables(cells: Iterable<Cell>): void {
    for (const cell of cells) {
      if (cell.variable)
        this.variables.set(cell, this.session.cradl.story?.(cell.variable.story).get(cell.variable.name))
    }
  }

  /** The line that the player sees, or else the last effect. */
  onShow(text = this.session.cradl.dialogue?.text): Happening {
    const isShown = ({ words }: { words: string }): boolean =>
      text?.includes(words.replace(/^[^:]*:/, '').trim() || '\n') ?? false
    const at = this.recent.findLast(isShown)?.line ?? this.recent.at(-1)?.line ?? this.effects.at(-1)?.at
    return { at: at ?? { file: this.scene.file }, picks: this.picks.length }
  }

  /** The choice after which the cell was last written, or else the scene's start. */
  writtenAt(id: string): Happening {
    const picks = Math.max(
      0,
      this.writes.findLastIndex((cells) => [...cells].some((cell) => cell.id === id)),
    )
    const [first] = this.progress.lines.keys()
    return { at: this.picks[picks - 1]?.offer?.at ?? first ?? { file: this.scene.file }, picks }
  }

  /** The last line that has one of the words, or else the last line. */
  private here(...wanted: string[]): Happening {
    const found = this.recent.findLast(({ words }) => wanted.some((word) => words.includes(word))) ?? this.recent.at(-1)
    return { at: found?.line ?? { file: this.scene.file }, picks: this.picks.length }
  }

  private noteProblem(message: string, playback: Playback | undefined): void {
    if (this.session.standsIn && UNBOUND.test(message)) {
      this.rough = true
      return
    }
    const { at = playback?.sequence ? { file: playback.path } : this.here().at, cause = message } =
      located(message) ?? {}
    const picks = this.picks.length
    if (this.session.standsIn && cause.includes('without end') && this.progress.hangsOnGame) {
      this.doubt = { at, picks, cause: 'the story goes round here until the game gives another answer' }
    } else this.troubles.push({ at, cause, picks })
  }
}

export const identityOf = ({ at, cause }: Trouble): string => JSON.stringify([at.file, at.line, at.cue, cause])

/** The scenes that were played before, first to last. */
export function routesBefore({ after }: Start): Route[] {
  const routes: Route[] = []
  for (let route = after; route; route = route.start.after) routes.push(route)
  return routes.reverse()
}

/** What the routes leave, when each is played after the one before. */
export function startAfter(routes: readonly Route[], seed: number): Start {
  return routes.reduce<Start>((start, route) => ({ seed, after: { ...route, start } }), { seed })
}

/** How much a play takes for granted of the game. The less, the surer a fault in it. */
export const RANK = { newGame: 0, afterOthers: 1, again: 2 }

function rankOf({ start, scene }: Omit<Route, 'plan'>): number {
  const played = [...routesBefore(start).map((route) => route.scene), scene]
  if (new Set(played).size < played.length) return RANK.again
  return start.after ? RANK.afterOthers : RANK.newGame
}
