import { type StoryWatcher, traced } from '../../assets/story/trace.js'
import type { CradlEvent, Playback } from '../../index.js'
import type { TimedStep } from '../scenario.js'
import type { Step } from '../steps.js'
import type { CheckedGame, Install, Subject } from './game.js'

export const HZ = 10
/** None of these changes an outcome, and each would cost ticks. */
export const SETTINGS = { minLoadingSeconds: 0, textSpeed: 0, fadeOutSeconds: 0, fadeInSeconds: 0 }

/** In steps, of which a move is one. */
const COST = { boot: 8, restore: 10, savedCharacter: 1 / 4000, tick: 1 / HZ }
const MOST_SETTLING_TICKS = 600 * HZ
/** How long a game has to answer a travel itself, as after a fade of its own. */
const TRAVEL_TICKS = 5 * HZ
const EVENTS = ['cue', 'valueKept', 'command', 'travel', 'line', 'problem', 'introEnded', 'cutsceneEnded'] as const

/** A game as a player's disk would hold it. Both parts are JSON text. */
export interface Saved {
  readonly scenes?: string
  readonly state: string
}

export interface Listener extends StoryWatcher {
  heard(event: CradlEvent, playback: Playback | undefined): void
  did(effect: string, word: string): void
}

/** One sitting at a game. All that is done to it goes through here, and is noted as a scenario's steps. */
export class Session {
  readonly steps: TimedStep[] = []
  ticks = 0
  work = 0
  listener?: Listener
  /** A travel that the game has yet to answer, and the tick at which the check will. */
  private journey?: { readonly level: string; readonly due: number }
  private running?: CheckedGame

  constructor(
    private readonly subject: Subject,
    private readonly seed: number,
  ) {}

  private get game(): CheckedGame {
    return this.running as CheckedGame
  }

  get cradl(): Install {
    return 'cradl' in this.game ? this.game.cradl : this.game
  }

  get state(): string {
    return JSON.stringify(this.subject.stateOf(this.game) ?? null)
  }

  get standsIn(): boolean {
    return this.subject.standsIn ?? false
  }

  async boot(saved?: Saved): Promise<void> {
    const game = await this.subject.boot(saved && JSON.parse(saved.state), (...effect) => this.listener?.did(...effect))
    if (typeof (Object(game).cradl ?? Object(game)).restore !== 'function')
      throw new TypeError('boot must return an install of CRADL, or an object that has one as `cradl`.')
    this.running = game
    this.work += COST.boot
    this.cradl.configure({ ...SETTINGS, ...(this.seed > 0 && { storySeed: this.seed }) })
    for (const type of EVENTS) this.cradl.on(type, (event, playback) => this.listener?.heard(event, playback))
    let arrivedAt = -1
    this.cradl.tap((fact) => {
      if (fact.kind !== 'action' || fact.name !== 'arrive') return
      this.journey = undefined
      arrivedAt = this.ticks
    })
    this.cradl.on('travel', ({ level }) => {
      // The game's own listener runs first, and may have arrived already.
      const hasArrived = arrivedAt === this.ticks && this.cradl.player.level === level && this.cradl.screen.loading
      if (!hasArrived) this.journey = { level, due: this.ticks + (this.standsIn ? 0 : TRAVEL_TICKS) }
    })
    if (saved?.scenes) this.restore(saved.scenes)
  }

  /** Gets past whatever the game began with. */
  async settle(): Promise<void> {
    for (
      let left = MOST_SETTLING_TICKS;
      left > 0 && (this.cradl.screen.loading || this.cradl.playback || left === MOST_SETTLING_TICKS);
      left--
    ) {
      if (this.cradl.dialogue?.choices.length) this.act({ do: 'choose', index: 0 }, (cradl) => cradl.choose?.(0))
      else if (this.cradl.dialogue) this.act({ do: 'advance' }, (cradl) => cradl.advance?.())
      await this.tick()
    }
  }

  act(step: Step, action: (cradl: Install) => unknown): void {
    this.steps.push({ tick: this.ticks, ...step })
    this.work++
    traced(this.listener, () => action(this.cradl))
  }

  /** A game's own tick may give a promise, for what it has to wait for. */
  tick(): unknown {
    const ticker = (this.game.tick ? this.game : this.cradl) as Pick<Install, 'tick'>
    this.ticks++
    this.work += COST.tick
    return traced(this.listener, () => ticker.tick(1 / HZ))
  }

  /** The records of its plays outlast it, and must not keep the game. */
  close(): void {
    this.listener = undefined
    this.cradl.dispose()
    this.running = undefined
  }

  arrive(level: string, via: 'menu' | 'direct' = 'direct'): void {
    this.act({ do: 'arrive', level, via }, (cradl) => cradl.arrive(level, { via }))
  }

  /** True while a scene waits for an arrival, which this makes if the game does not. */
  travel(): boolean {
    const { journey } = this
    if (journey && this.ticks >= journey.due) this.arrive(journey.level)
    return journey !== undefined
  }

  /** False where a skip would do nothing. */
  skip(): boolean {
    const { playback, dialogue } = this.cradl
    if (!playback?.skippable || dialogue?.choices.length) return false
    this.act({ do: 'skip' }, (cradl) => cradl.skip())
    return true
  }

  save(): Required<Saved> {
    return { scenes: JSON.stringify(this.cradl.save()), state: this.state }
  }

  /** Saves, and goes on in a new game or else in the running one. */
  async reload(anew: boolean): Promise<void> {
    const saved = this.save()
    this.steps.push({ tick: this.ticks, do: 'reload' })
    if (!anew) return this.restore(saved.scenes)
    const { listener } = this
    this.close()
    await this.boot({ state: saved.state })
    this.listener = listener
    this.restore(saved.scenes)
  }

  restore(scenes: string): void {
    this.work += COST.restore + COST.savedCharacter * scenes.length
    traced(this.listener, () => this.cradl.restore(JSON.parse(scenes)))
  }
}
