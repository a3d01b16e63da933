import type { ResumedThread, StoryHost, StoryLine } from '../../assets/story/port.js'
import type { CompiledStory } from './compiled.js'
import type { InkStory } from './inkjs.js'
import { keepJournal, OWED, PASSED, SAID, skipsFor, type Trail, withoutGuards } from './journal.js'
import type { Part } from './map/part.js'
import { watchOutput } from './output.js'
import { goTo, placeOf, pointAt } from './place.js'
import { createRunner, type Runner } from './runner.js'
import { Progress } from './save/progress.js'

/** Keeps a thread's name apart from that of ink's default flow. */
export const FLOW_PREFIX = 'thread:'
/** How many lines a thread may be run through to reach the one that it had read last. */
const MOST_REREAD = 1000
/** The thread on which an effect that is owed runs. */
const ASIDE = ' aside'
const BLANK: StoryLine = { text: '', tags: [] }

export interface Thread extends Trail {
  /** False until ink's flow has been run to where the thread stands. */
  live: boolean
  /** True once it has given all that comes before its choices or its end. */
  settled: boolean
  line?: StoryLine | null
  missed?: StoryLine[]
}

/** A running story. Each thread is one of ink's flows. */
export interface Threads extends Pick<Runner, 'position'> {
  readonly story: InkStory
  readonly all: Map<string, Thread>
  readonly progress: Progress
  open(name: string, section: Part): void
  close(name: string): void
  next(name: string): StoryLine | null
  choicesAhead(name: string): boolean
  choices(name: string): StoryLine[]
  choose(name: string, index: number): void
  resume(name: string, afresh?: boolean): ResumedThread | undefined
}

export function createThreads(compiled: CompiledStory, host: StoryHost): Threads {
  const { classes, template, map } = compiled
  const story = new classes.Story(template.mainContentContainer, template.listDefinitions?.lists ?? [])
  story.ResetState()
  story.state.storySeed = host.seed
  const progress = new Progress()
  const journal = keepJournal(story, map.notes, (item) => progress.skips(item))
  const output = watchOutput(story, compiled)
  const runner = createRunner(story, compiled, host, journal)
  const all = new Map<string, Thread>()

  /** Undefined for a thread that is not open. */
  function enter(name: string): Thread | undefined {
    const thread = all.get(name)
    if (!thread) return undefined
    story.SwitchFlow(FLOW_PREFIX + name)
    journal.trail = thread
    if (!thread.live) catchUp(thread)
    return thread
  }

  /** Lets ink work, and notes what it passes. */
  function run(work: () => void): void {
    journal.begun.length = 0
    runner.run(work)
  }

  /** What ink has put out, less the tags of the items that have `acted`, and any others that have acted before. */
  function lineWithout(acted: readonly Part[]): StoryLine {
    const line = output.line(acted)
    return { ...line, tags: progress.pass([...journal.begun, ...output.items().flat()], line.tags) }
  }

  /** The next line, and whether the thread had given it before. */
  function read(thread: Thread): [line: StoryLine, again: boolean] {
    thread.start = thread.end = undefined
    run(() => story.Continue())
    const { done, start, end = done.length } = thread as Trail
    const [speakers, taggers] = output.items()
    const said = journal.take(speakers, SAID)
    // An edit may join and part lines, so each item's tags are accounted for by themselves.
    const passed = [...speakers, ...taggers].filter((item) => journal.take([item], PASSED))
    for (const item of said?.by ?? []) if (!speakers.includes(item)) thread.ahead.push({ deed: PASSED, by: [item] })
    const line = lineWithout(said ? [] : passed)
    done.splice(end, 0, ...taggers.map((item) => ({ deed: PASSED, by: [item] })))
    if (line.text) {
      done.splice(end, 0, { deed: SAID, by: speakers })
      thread.line = line
      if (start) thread.place = start[0]
      done.splice(0, start?.[1] ?? 0)
    }
    thread.settled = !story.canContinue
    return [line, said !== undefined]
  }

  /** Runs one line or statement by itself. */
  function runAlone(item: Part): StoryLine {
    const { state } = story
    const { depth } = state.callStack
    pointAt(story, { at: item })
    state.ResetOutput()
    run(() => {
      do story.Step()
      while (state.callStack.depth > depth || map.notes.get(state.currentPointer.Resolve())?.item === item)
    })
    return lineWithout([])
  }

  function catchUp(thread: Thread): void {
    const { place, settled, line: known } = thread
    const entries = [...thread.done, ...thread.ahead]
    const top = place.at(-1)?.at(-1)
    const missed: StoryLine[] = thread.missed ?? []
    Object.assign(thread, { live: true, missed, item: top?.at, done: [] })
    thread.ahead = entries.filter(({ deed }) => deed !== OWED)
    goTo(story, place)
    if (!top) return
    for (const { deed, by } of entries) if (deed === OWED) missed.push(runAlone(by[0]))
    pointAt(story, top)

    const hasUnread = (): boolean => thread.ahead.some(({ deed }) => deed === SAID)
    for (let count = 0; count < MOST_REREAD && story.canContinue && hasUnread(); count++) {
      const [line, again] = read(thread)
      if (!again) missed.push(line)
      // New lines may lie on the way to the last one, unless the thread's place is that line itself.
      if (!again && line.text && thread.ahead.some(({ deed, by }) => deed === SAID && by.includes(top.at))) break
    }
    if (known === null || hasUnread()) thread.line = null
    thread.ahead = thread.ahead.filter(({ deed }) => deed !== SAID)
    if (!settled || !runner.choicesAhead(true)) return
    while (story.canContinue) {
      const [line, again] = read(thread)
      if (!again) missed.push(line)
    }
  }

  /** Has one of the effects that are owed happen, apart from any thread. */
  function payOne(): StoryLine {
    const [effect] = progress.owed
    const { part, tag } = effect
    progress.owed.delete(effect)
    if (tag) return { text: '', tags: [tag] }
    const place = [[{ at: part, type: 0, exp: false, temps: [] }]]
    all.set(ASIDE, { place, done: [], ahead: [{ deed: OWED, by: [part] }], live: false, settled: false })
    try {
      const [line] = enter(ASIDE)?.missed ?? []
      // Its tags are effects of their own.
      return { ...line, tags: [] }
    } finally {
      close(ASIDE)
    }
  }

  /** Starts the trail afresh, inside a section or a choice. */
  function standIn(thread: Thread, part: Part): void {
    const place = placeOf(map.notes, story.state.callStack._threads, part, true)
    Object.assign(thread, { place, done: [], item: part, line: undefined, settled: false })
  }

  function close(name: string): void {
    if (all.delete(name) && story.aliveFlowNames?.includes(FLOW_PREFIX + name)) story.RemoveFlow(FLOW_PREFIX + name)
  }

  return {
    story,
    all,
    progress,
    close,
    position: runner.position,
    open(name, section) {
      close(name)
      const thread: Thread = { place: [], done: [], ahead: [], live: true, settled: false }
      all.set(name, thread)
      enter(name)
      const path = section.body?.path.toString()
      if (path) story.ChoosePathString(path)
      else story.state.GoToStart()
      standIn(thread, section)
    },
    next(name) {
      if (progress.owed.size > 0 && all.has(name)) return payOne()
      const thread = enter(name)
      if (!thread || !story.canContinue) return null
      const [line, again] = read(thread)
      return again ? BLANK : line
    },
    choicesAhead: (name) => enter(name) !== undefined && runner.choicesAhead(),
    choices: (name) => (enter(name) ? story.currentChoices.map(output.choice) : []),
    choose(name, index) {
      const thread = enter(name) as Thread
      const target = map.parts.get(story.currentChoices[index].pathStringOnChoice) as Part
      progress.mark(target)
      thread.ahead = skipsFor(thread.ahead)
      story.ChooseChoiceIndex(index)
      standIn(thread, target)
    },
    resume(name, afresh) {
      const waiting = all.get(name)
      if (waiting && afresh)
        Object.assign(waiting, { live: false, done: [], ahead: withoutGuards([...waiting.done, ...waiting.ahead]) })
      if (!waiting) return undefined
      const owed = Array.from([...progress.owed], payOne)
      const { line, missed = [] } = enter(name) as Thread
      return { line, missed: [...owed, ...missed.splice(0)].filter(({ text, tags }) => text || tags[0]) }
    },
  }
}
