import type { Story as InkStory } from 'inkjs/engine/Story'
import type { Story, StoryHost } from '../../assets/story/port.js'
import { fileError } from '../../assets/text.js'
import { type InkContainer, writeInkJson } from './json.js'
import { layoutHash } from './layout-hash.js'
import type { PositionOf } from './positions.js'
import { createRunner, type Runner } from './runner.js'
import { type InkClasses, toHostValue, toInkValue } from './values.js'

const STATE_VERSION = 1
/** Keeps a thread's name apart from that of ink's default flow. */
const FLOW_PREFIX = 'thread:'

/** What every state of one story shares. */
export interface CompiledStory {
  readonly file: string
  readonly root: InkContainer
  readonly classes: InkClasses
  /** Holds the content. It is never run. */
  readonly template: InkStory
  readonly positionOf: PositionOf
  hasKnot(knot: string): boolean
}

interface SavedState {
  readonly version: number
  readonly ink: { readonly flows: Record<string, unknown> }
  /** By flow. */
  readonly layouts: Readonly<Record<string, number>>
}

/** One state of an ink story. Each thread is one of ink's flows. */
export function createInkStory(compiled: CompiledStory, host: StoryHost): Story {
  const { file, root, classes, template, positionOf } = compiled
  const changed = new Set<string>()

  function start(): [InkStory, Runner] {
    const fresh = new classes.Story(template.mainContentContainer, template.listDefinitions?.lists ?? [])
    fresh.ResetState()
    fresh.state.storySeed = host.seed
    fresh.variablesState.ObserveVariableChange((name) => changed.add(name))
    return [fresh, createRunner(fresh, classes, host, positionOf)]
  }
  let [story, runner] = start()

  /** False for a thread that is not open. */
  function enter(thread: string): boolean {
    const open = story.aliveFlowNames?.includes(FLOW_PREFIX + thread) ?? false
    if (open) story.SwitchFlow(FLOW_PREFIX + thread)
    return open
  }

  function close(thread: string): void {
    if (enter(thread)) story.RemoveFlow(FLOW_PREFIX + thread)
  }

  function get(name: string): unknown {
    const variables = story.variablesState
    return variables.GlobalVariableExistsWithName(name) ? toHostValue(variables.$(name)) : undefined
  }

  /** Outside ink's own call, where an observer that threw would break the story. */
  function notifyHost(): void {
    for (const name of changed) {
      changed.delete(name)
      host.variableChanged(name, get(name))
    }
  }

  return {
    get,
    close,
    position: () => runner.position(),
    open(thread, knot) {
      if (knot !== undefined && !compiled.hasKnot(knot)) throw fileError(file, `there is no knot "${knot}"`)
      close(thread)
      story.SwitchFlow(FLOW_PREFIX + thread)
      if (knot === undefined) story.state.GoToStart()
      else story.ChoosePathString(knot.normalize())
    },
    next(thread) {
      if (!enter(thread) || !story.canContinue) return null
      try {
        return runner.readLine()
      } finally {
        notifyHost()
      }
    },
    choicesAhead: (thread) => enter(thread) && runner.choicesAhead(),
    choices: (thread) =>
      enter(thread) ? story.currentChoices.map(({ text, tags }) => ({ text: text.trim(), tags: tags ?? [] })) : [],
    choose(thread, index) {
      if (!enter(thread) || !story.currentChoices[index]) throw fileError(file, `there is no choice ${index} on offer`)
      story.ChooseChoiceIndex(index)
    },
    set(name, value) {
      if (get(name) === undefined) throw fileError(file, `there is no variable "${name}"`)
      const inkValue = toInkValue(value, story, classes)
      if (inkValue === undefined)
        throw fileError(file, `"${name}" takes a finite number, a string, a boolean or an array of list items' names`)
      story.variablesState.$(name, inkValue)
      notifyHost()
    },
    save() {
      story.SwitchToDefaultFlow()
      const ink: SavedState['ink'] = JSON.parse(writeInkJson(story, (writer) => story.state.WriteJson(writer)))
      const flows = Object.entries(ink.flows).filter(([name]) => name.startsWith(FLOW_PREFIX))
      const layouts = Object.fromEntries(flows.map(([name, flow]) => [name, layoutHash(root, flow)]))
      return JSON.stringify({ version: STATE_VERSION, ink, layouts } satisfies SavedState)
    },
    load(state) {
      const [loaded, loadedRunner] = start()
      let stale: string[]
      try {
        const { version, ink, layouts }: SavedState = JSON.parse(state)
        if (version !== STATE_VERSION) throw new Error(`its version is ${version}, and not ${STATE_VERSION}`)
        stale = Object.keys(layouts).filter((name) => layouts[name] !== layoutHash(root, ink.flows[name]))
        for (const name of stale) delete ink.flows[name]
        loaded.state.LoadJsonObj(ink)
      } catch (error) {
        throw fileError(file, `its saved state cannot be read: ${(error as Error).message}`)
      }
      const before = Object.keys(story.variablesState).map((name) => [name, String(get(name))])
      story = loaded
      runner = loadedRunner
      for (const [name, value] of before) if (String(get(name)) !== value) changed.add(name)
      notifyHost()
      return stale.map((name) => name.slice(FLOW_PREFIX.length))
    },
  }
}
