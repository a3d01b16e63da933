import { type Branch, type Cell, CHANCE, type SourceLine } from '../../assets/story/trace.js'

/** How many lines and choices may bring nothing new before a play is taken to go round in circles. */
const STALE_BEATS = 200
/** The same where no story can be seen into, and so a counter may be running unseen. */
const STALE_BEATS_UNTRACED = 1000
const STALE_TICKS = 6000
const MOST_BEATS = 20_000

/** The time at which each thing last happened is a count of ticks. */
interface Test {
  branch: Branch
  heldAt: number
  failedAt: number
  drewCloserAt: number
  drewAwayAt: number
}

/** A part of a scene that a play does not get out of. */
export interface Circle {
  readonly lines: readonly SourceLine[]
  /** The keys of its choices. */
  readonly keys: ReadonlySet<string>
  /** True if nothing in it could ever go another way. */
  readonly closed: boolean
}

export const outcomeKey = (id: string, holds: boolean): string => `${id} ${holds}`

/** What one play has come by, and whether it is still getting anywhere. */
export class Progress {
  readonly lines = new Map<SourceLine, number>()
  /** The nearest that each condition came to going the other way, and after how many choices. */
  readonly nearest = new Map<string, { readonly branch: Branch; readonly picks: number }>()
  private readonly tests = new Map<string, Test>()
  private readonly offeredAt = new Map<string, number>()
  private readonly takenAt = new Map<string, number>()
  private readonly takings = new Map<string, number>()
  private readonly values = new Map<Cell, { readonly value: unknown; readonly changedAt: number }>()
  private readonly texts = new Set<string>()
  private readonly furthest = new Map<string, number>()
  private now = 0
  private beats = 0
  private news = { at: 0, beats: 0 }
  private askedAt = -1

  tick(): void {
    this.now++
  }

  passed(line: SourceLine): void {
    if (!this.lines.has(line)) this.noteNews()
    this.lines.set(line, this.now)
  }

  shown(text: string): void {
    this.beats++
    if (this.lines.size > 0 || this.texts.has(text)) return
    this.texts.add(text)
    this.noteNews()
  }

  picked(key: string, among: readonly string[]): void {
    this.beats++
    if (!this.takenAt.has(key)) this.noteNews()
    this.takenAt.set(key, this.now)
    this.takings.set(key, this.timesTaken(key) + 1)
    for (const other of among) this.offeredAt.set(other, this.now)
  }

  timesTaken(key: string): number {
    return this.takings.get(key) ?? 0
  }

  played(id: string, time: number): void {
    if (time <= (this.furthest.get(id) ?? 0)) return
    this.furthest.set(id, time)
    this.noteNews()
  }

  wrote(cell: Cell, value: unknown): void {
    if (this.values.get(cell)?.value !== value) this.values.set(cell, { value, changedAt: this.now })
  }

  askedGame(): void {
    this.askedAt = this.now
  }

  /** True if a condition has just been tested, and the game just been asked. */
  get hangsOnGame(): boolean {
    const isRecent = (at: number): boolean => at >= Math.max(0, this.now - 1)
    return (
      isRecent(this.askedAt) &&
      [...this.tests.values()].some(({ heldAt, failedAt }) => isRecent(Math.max(heldAt, failedAt)))
    )
  }

  tested(branch: Branch, picks: number): void {
    const key = `${outcomeKey(branch.id, branch.holds)} ${branch.side}`
    if (branch.gap < (this.nearest.get(key)?.branch.gap ?? Infinity)) {
      this.nearest.set(key, { branch, picks })
      this.noteNews()
    }
    const test = this.tests.get(branch.id) ?? { branch, heldAt: -1, failedAt: -1, drewCloserAt: -1, drewAwayAt: -1 }
    if (branch.gap < test.branch.gap) test.drewCloserAt = this.now
    if (branch.gap > test.branch.gap) test.drewAwayAt = this.now
    test[branch.holds ? 'heldAt' : 'failedAt'] = this.now
    test.branch = branch
    this.tests.set(branch.id, test)
  }

  /** Undefined while the play may yet get somewhere. `gameIsUnknown` if a real game might answer otherwise than this one. */
  circle(gameIsUnknown: boolean): Circle | undefined {
    const staleBeats = this.beats - this.news.beats
    const isStale = staleBeats > (this.lines.size > 0 ? STALE_BEATS : STALE_BEATS_UNTRACED)
    if (!isStale && this.now - this.news.at < STALE_TICKS && this.beats < MOST_BEATS) return undefined
    // The first half may still have been the way in.
    const since = (this.news.at + this.now) / 2
    const recent = <Key>(times: ReadonlyMap<Key, number>): Key[] =>
      [...times].flatMap(([key, at]) => (at > since ? [key] : []))
    const [lines, keys] = [recent(this.lines), new Set(recent(this.takenAt))]
    const changes = (cell: Cell): boolean => (this.values.get(cell)?.changedAt ?? -1) > since
    const mayTurn = ({ branch: { reads }, heldAt, failedAt, drewCloserAt, drewAwayAt }: Test): boolean => {
      if (heldAt > since === failedAt > since) return false
      if (drewCloserAt > since || reads.includes(CHANCE) || (gameIsUnknown && this.askedAt > since)) return true
      return drewAwayAt <= since && reads.some(changes)
    }
    const closed =
      (isStale || (lines.length > 0 && this.beats < MOST_BEATS)) &&
      recent(this.offeredAt).every((key) => keys.has(key)) &&
      ![...this.tests.values()].some(mayTurn)
    return { lines, keys, closed }
  }

  private noteNews(): void {
    this.news = { at: this.now, beats: this.beats }
  }
}
