import { batch, computed, effect, signal, untracked } from '@preact/signals'
import type { Fault } from '../../../assets/fault.js'
import type { StoryLine } from '../../../assets/story/port.js'
import { DEFAULT_SETTINGS } from '../../../components/settings.js'
import { playablePack } from '../stage/content.js'
import { editorShown, game } from '../stage/game.js'
import { gameCast } from '../stage/game-cast.js'
import { notify } from '../state/notices.js'
import { remembered } from '../state/remembered.js'
import { suggestInDirection } from '../text/direction-suggestions.js'
import { namesFor } from '../text/story-names.js'
import { castOf, lackOf } from './calls.js'
import { faultOf } from './compile.js'
import { findWay, type Request, type Search } from './find-way.js'
import { reroutes, scriptFile, scriptPlace, wantedWay } from './place.js'
import type { Start, Values } from './reader.js'
import { isAt, type Script, type SourcePlace } from './script.js'
import { compileAhead, compileStory, entriesOf, storyOf, textsOf } from './scripts.js'
import { choicesTo, type Staged, stagedBy } from './staged.js'

/** How long the keys must rest. */
const QUIET_MILLISECONDS = { caret: 20, edit: 120 }
const SLICE_MILLISECONDS = 12

/** Why the picture is not that of the caret's line. */
export interface Obstacle {
  readonly kind: 'typing' | 'fault' | 'unreached'
  readonly text: string
  readonly at?: Pick<Fault, 'file' | 'line'>
}

/** The last line that could be staged. */
export const staged = signal<Staged | null>(null)
export const obstacle = signal<Obstacle | null>(null)
/** True from a change until the picture has followed it, or cannot. */
export const restaging = signal(false)
/** True while the scene plays on from the caret. */
export const rolling = signal(false)

const valuesByStory = remembered<Readonly<Record<string, Values>>>('scriptValues', {})
/** The story that the file in the script view is a part of. */
export const story = computed(() => scriptFile.value && storyOf(scriptFile.value))
/** The variables that the writer has set, and the results given to the game's functions. */
export const setValues = computed((): Values => valuesByStory.value[story.value ?? ''] ?? {})

/** With undefined, it is the game's again. */
export function setValue(name: string, value: unknown): void {
  const { [name]: _, ...others } = setValues.value
  const values = value === undefined ? others : { ...others, [name]: value }
  valuesByStory.value = { ...valuesByStory.value, [story.value ?? '']: values }
}

/** Takes this choice from now on, wherever those are on offer. */
export function prefer(choices: readonly StoryLine[], taken: number): void {
  const others = (wantedWay.value.choices ?? []).filter((text) => !choices.some((choice) => choice.text === text))
  wantedWay.value = { ...wantedWay.value, choices: [...others, choices[taken].text] }
}

let asked: string | undefined

/** Comes to the caret by another choice at one fork, and by the same ones elsewhere if it can. */
export function reroute(fork: number, text: string): void {
  if (!staged.value) return
  asked = text
  wantedWay.value = { ...wantedWay.value, choices: choicesTo(staged.value).with(fork, text) }
  reroutes.value++
}

function startInGame(path: string): Start {
  const saved = game?.cradl.save().entities.find(({ StoryState }) => StoryState?.path === path)?.StoryState
  const { state = null, writes = [] } = (saved ?? {}) as { state?: string | null; writes?: [string, unknown][] }
  return { state, values: Object.fromEntries(writes) }
}

function lackAt(script: Script, caret: SourcePlace): string | undefined {
  const [own] = script.outline.lines.filter((line) => isAt(line, caret) && !line.computed)
  const { commands = [], actors = {}, speakers = {} } = playablePack.value.content
  const elsewhere = castOf(script.outline.lines.filter((line) => line !== own)).keys()
  const names = ['Player', ...elsewhere, ...Object.keys({ ...actors, ...speakers }), ...gameCast().keys()]
  const { options = [] } = (own && suggestInDirection(own.text, '', namesFor(script.path))) ?? {}
  return own && lackOf(own, { commands, names, offered: options.map(({ label }) => label) })
}

function whyUnreached({ target, values }: Request, { fault, gaveUp }: Search & { way?: undefined }): Obstacle {
  const start = `Line ${target.line} is not reached`
  if (fault && !gaveUp) {
    const found = faultOf(fault, target.file)
    return { kind: 'fault', text: `${start}: ${found.cause}`, at: found }
  }
  const set = Object.entries(values).map(([name, value]) => `${name} = ${JSON.stringify(value)}`)
  let remedy = ', by any choice or value. Look for a divert above it, or a condition that never holds.'
  if (gaveUp) remedy = ' by any way that was tried. Set the variables that it depends on.'
  if (target.title?.hasParameters) remedy = `: ${target.knot} takes parameters, so a cutscene has to lead there.`
  if (set.length > 0) remedy = ` while you have set ${set.join(', ')}.`
  return { kind: 'unreached', text: start + remedy }
}

/** What `staged` is of. `setup` is all that has a say in it besides the story's text. */
let stagedFor: { readonly caret: SourcePlace; readonly setup: string } | undefined

function* restage(path: string, caret: SourcePlace, setup: string): Generator<void, Obstacle | null> {
  const { script, fault } = compileStory(path)
  if (!script) return fault ? { kind: 'fault', text: fault.cause, at: fault } : null
  const last = staged.value
  const isNear = stagedFor?.caret.file === caret.file && Math.abs(stagedFor.caret.line - caret.line) <= 1
  const isTyping = isNear && last?.request.script !== script && stagedFor?.setup === setup
  const lack = isTyping ? lackAt(script, caret) : undefined
  if (lack !== undefined) return { kind: 'typing', text: lack }
  const target = script.targetAt(caret)
  const { written, above } = last?.request.target ?? {}
  const isStaged = last?.request.script === script && written && written === target.written && above === target.above
  if (isStaged && stagedFor?.setup === setup) {
    stagedFor = { caret, setup }
    return null
  }
  const request: Request = {
    script,
    target,
    entries: entriesOf(path),
    seed: (game?.cradl.settings ?? DEFAULT_SETTINGS).storySeed,
    game: startInGame(path),
    values: setValues.value,
    ...wantedWay.value,
    last: isTyping && stagedFor?.caret.line === caret.line ? last?.way : undefined,
  }
  const search = yield* findWay(request)
  if (!search.way) return whyUnreached(request, search)
  const found = stagedBy(request, search.way)
  stagedFor = { caret, setup }
  staged.value = found
  rememberWay(found)
  return null
}

/** What was chosen further on is kept too, for when the caret goes there again. */
function rememberWay(found: Staged): void {
  const { entry, forks } = found.scenes[found.scenes.length - 1]
  const [taken, offered] = [choicesTo(found), forks.flatMap(({ choices }) => choices.map(({ text }) => text))]
  const later = (wantedWay.value.choices ?? []).filter((text) => !offered.includes(text))
  wantedWay.value = { cutscene: entry.cutscene, choices: [...taken, ...later] }
  if (asked !== undefined && !taken.includes(asked))
    notify(`“${asked}” does not lead to line ${found.request.target.line}.`)
  asked = undefined
}

/** Keeps `staged` at the caret, until the returned function is called. */
export function followCaret(): () => void {
  let lastTexts = ''
  // The game may have moved on each time that it was played.
  const stopCounting = editorShown.subscribe(() => reroutes.value++)
  const stopFollowing = effect(() => {
    const [file, path] = [scriptFile.value, story.value]
    if (!file || !path || !editorShown.value) return
    const caret = scriptPlace.value?.file === file ? scriptPlace.value : { file, line: 1 }
    const texts = JSON.stringify([...textsOf(path)])
    const setup = JSON.stringify([path, entriesOf(path), setValues.value, reroutes.value])
    const work = restage(path, caret, setup)
    function runSlice(): void {
      batch(() => {
        const outcome = advance(work, performance.now() + SLICE_MILLISECONDS, file as string)
        if (outcome === undefined) timer = setTimeout(runSlice)
        else [obstacle.value, restaging.value] = [outcome, false]
        if (outcome) rolling.value = false
      })
    }
    async function begin(): Promise<void> {
      await compileAhead(path as string)
      if (isCurrent) timer = setTimeout(runSlice)
    }
    let isCurrent = true
    let timer = setTimeout(begin, QUIET_MILLISECONDS[texts === lastTexts ? 'caret' : 'edit'])
    lastTexts = texts
    untracked(() => batch(() => ([rolling.value, restaging.value] = [false, true])))
    return () => {
      isCurrent = false
      clearTimeout(timer)
    }
  })
  return () => {
    stopCounting()
    stopFollowing()
    rolling.value = false
  }
}

/** Undefined if the work is not done by then. */
function advance(work: ReturnType<typeof restage>, until: number, file: string): Obstacle | null | undefined {
  try {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value
      if (performance.now() > until) return undefined
    }
  } catch (error) {
    const fault = faultOf(error, file)
    return { kind: 'fault', text: fault.cause, at: fault }
  }
}
