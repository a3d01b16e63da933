import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { conversations, createCradl, type Load, type Loader, type StoryScript } from 'cradl'
import { inkSource } from 'cradl/ink/source'
import { Compiler, CompilerOptions, type Story } from 'inkjs/full'

const TICK = 0.1
/** A run that shows nothing for this many ticks has stranded the player. */
const MAX_IDLE_TICKS = 100

/** Each line's text and each list of choices, in order, and how the run ended. */
export interface Transcript {
  readonly shown: (string | readonly string[])[]
  outcome?: string
}

/** Gives the index of the choice to take. */
export type Picker = (choices: readonly string[]) => number

export function randomOf(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return state / 2 ** 32
  }
}

/** Reads the files beside a story. */
export const readerBeside = (file: string) => (path: string) => readFileSync(join(dirname(file), path), 'utf8')

export function compileAlone(path: string, readText: (path: string) => string): Story {
  const files = { ResolveInkFilename: (name: string) => name, LoadInkFileContents: readText }
  return new Compiler(
    readText(path).replace(/^\uFEFF/, ''),
    new CompilerOptions(null, [], false, null, files),
  ).Compile()
}

/** The player sees bold and italic text without its marks. */
const plain = (text: string): string => text.replace(/<\/?[bi]>/g, '').trim()

/** With inkjs and nothing of ours. */
export function playAlone(story: Story, seed: number, pick: Picker): Transcript {
  const shown: Transcript['shown'] = []
  story.ResetState()
  story.state.storySeed = seed
  for (;;) {
    try {
      while (story.canContinue) shown.push(...[plain(story.Continue() ?? '') || []].flat())
    } catch {
      return { shown, outcome: 'failed' }
    }
    const choices = story.currentChoices.map(({ text }) => plain(text))
    if (choices.length === 0) return { shown, outcome: 'completed' }
    shown.push(choices)
    story.ChooseChoiceIndex(pick(choices))
  }
}

/** A game whose cutscene "talk" is the story, and which writes its lines and its ending in the transcript. */
export function installWith(script: StoryScript, seed: number, transcript: Transcript) {
  const loaded: Load<StoryScript> = { status: 'done', value: script, error: undefined, release() {} }
  const cradl = createCradl<string>({
    content: { version: 1, levels: { room: {} }, cutscenes: { talk: { story: 'story' } } },
    loader: { story: () => loaded } as unknown as Loader,
    settings: { storySeed: seed, textSpeed: 0, minLoadingSeconds: 0 },
  }).use(conversations(inkSource))
  cradl.possess('player')
  cradl.on('line', ({ text }) => transcript.shown.push(text))
  cradl.on('cutsceneEnded', ({ outcome }) => (transcript.outcome = outcome))
  return cradl
}

export type Game = ReturnType<typeof installWith>

/** Plays to the end. At each line or choice, `interrupt` may give another game to go on in. */
export function playOn(
  first: Game,
  transcript: Transcript,
  pick: Picker,
  interrupt: (cradl: Game) => Game | undefined,
): Transcript {
  let cradl = first
  for (let idle = 0; idle < MAX_IDLE_TICKS; idle++) {
    cradl.tick(TICK)
    if (transcript.outcome && cradl.input.context === 'gameplay' && cradl.screen.fade === 0) return transcript
    if (!cradl.dialogue || cradl.screen.loading) continue
    idle = 0
    const { choices } = cradl.dialogue
    const other = interrupt(cradl)
    if (other) cradl = other
    else if (choices.length > 0) {
      transcript.shown.push([...choices])
      cradl.choose(pick(choices))
    } else cradl.advance()
  }
  return { ...transcript, outcome: 'stranded' }
}

export function begun(cradl: Game): Game {
  cradl.arrive('room', { via: 'travel' })
  cradl.play('talk')
  return cradl
}

export function restored(cradl: Game, from: Game): Game {
  cradl.restore(JSON.parse(JSON.stringify(from.save())))
  return cradl
}
