import { readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { type ContentPack, conversations, createCradl, type Load, type Loader, type StoryEngine } from 'cradl'
import { inkSource } from 'cradl/ink/source'
import { Compiler, CompilerOptions, type Story } from 'inkjs/full'
import { filesIn, type Result } from './result.js'

const RUNS = 200
/** The share of lines and choices at which the second pass saves, and goes on in a new install. */
const RELOAD_CHANCE = 0.03
const TICK = 0.1
/** A run that shows nothing for this many ticks has stranded the player. */
const MAX_IDLE_TICKS = 100

/** Each line's text and each list of choices, in order, and how the run ended. */
interface Transcript {
  readonly shown: (string | readonly string[])[]
  outcome?: string
}

function randomOf(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return state / 2 ** 32
  }
}

function playAlone(story: Story, seed: number): Transcript {
  const random = randomOf(seed)
  const shown: Transcript['shown'] = []
  story.ResetState()
  story.state.storySeed = seed
  for (;;) {
    try {
      while (story.canContinue) shown.push(...[story.Continue()?.trim() || []].flat())
    } catch {
      return { shown, outcome: 'failed' }
    }
    const choices = story.currentChoices.map(({ text }) => text.trim())
    if (choices.length === 0) return { shown, outcome: 'completed' }
    shown.push(choices)
    story.ChooseChoiceIndex(Math.floor(random() * choices.length))
  }
}

function playThrough(loader: Loader, engine: StoryEngine, seed: number, reloads: { count: number } | null): Transcript {
  const content: ContentPack = { version: 1, levels: { room: {} }, cutscenes: { talk: { story: 'story' } } }
  const [random, reloadRandom] = [randomOf(seed), randomOf(seed + RUNS)]
  const transcript: Transcript = { shown: [] }

  function install() {
    const settings = { storySeed: seed, textSpeed: 0, minLoadingSeconds: 0 }
    const fresh = createCradl<string>({ content, loader, settings }).use(conversations(engine))
    fresh.possess('player')
    fresh.on('line', ({ text }) => transcript.shown.push(text))
    fresh.on('cutsceneEnded', ({ outcome }) => (transcript.outcome = outcome))
    return fresh
  }

  let cradl = install()
  cradl.arrive('room', { via: 'travel' })
  cradl.play('talk')
  for (let idle = 0; idle < MAX_IDLE_TICKS; idle++) {
    cradl.tick(TICK)
    if (transcript.outcome && cradl.input.context === 'gameplay' && cradl.screen.fade === 0) return transcript
    if (!cradl.dialogue || cradl.screen.loading) continue
    idle = 0
    if (reloads && reloadRandom() < RELOAD_CHANCE) {
      const saved = JSON.stringify(cradl.save())
      cradl = install()
      cradl.restore(JSON.parse(saved))
      reloads.count++
    } else if (cradl.dialogue.choices.length > 0) {
      transcript.shown.push([...cradl.dialogue.choices])
      cradl.choose(Math.floor(random() * cradl.dialogue.choices.length))
    } else cradl.advance()
  }
  return { ...transcript, outcome: 'stranded' }
}

function checkStory(file: string): Result[] {
  const readText = (path: string): string => readFileSync(join(dirname(file), path), 'utf8')
  const options = new CompilerOptions(null, [], false, null, {
    ResolveInkFilename: (name) => name,
    LoadInkFileContents: readText,
  })
  const reference = new Compiler(readText(basename(file)).replace(/^\uFEFF/, ''), options).Compile()
  const expected = Array.from({ length: RUNS }, (_, seed) => playAlone(reference, seed))
  const script = inkSource.compile(basename(file), readText)
  const loaded: Load<typeof script> = { status: 'done', value: script, error: undefined, release() {} }
  const loader = { story: () => loaded } as unknown as Loader
  const items = expected.flatMap(({ shown }) => shown)
  const choices = items.filter(Array.isArray).length
  const failed = expected.filter(({ outcome }) => outcome === 'failed').length

  return [null, { count: 0 }].map((reloads) => {
    const wrong = expected.flatMap((run, seed) =>
      isDeepStrictEqual(playThrough(loader, inkSource, seed, reloads), run) ? [] : [seed],
    )
    const work = reloads
      ? `with ${reloads.count} reloads`
      : `${items.length - choices} lines, ${choices} choices, and ${failed} runs that end in the script's own error`
    const seeds = wrong.length > 0 ? `. These seeds differ: ${wrong.join(', ')}` : ''
    return {
      passed: wrong.length === 0,
      line: `${basename(file)}: ${RUNS - wrong.length} of ${RUNS} runs equal inkjs alone, ${work}${seeds}`,
    }
  })
}

export function check(folder: string): Result[] {
  return filesIn(join(folder, 'ink'), /\.ink$/).flatMap(checkStory)
}
