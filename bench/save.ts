// What saving and restoring cost with a long story. `--against DIR` times a checkout of an earlier release beside it.
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import type * as Core from 'cradl'
import type * as Ink from 'cradl/ink/source'
import { ROOT } from '../scripts/root.js'
import { check } from './check.js'
import { race, timed } from './sequence/measure.js'

const WORDS = 100_000
const WORDS_A_KNOT = 200
const ROUNDS = 9
const BATCH = 10
const TICK = 0.1
/**
 * A save is linear in the story, but the larger one outgrows the processor's caches and V8's young heap. So does
 * `JSON.stringify` of it alone, which is timed beside it.
 */
const GROWTH = { save: { target: 12, limit: 22 }, restore: 12 }

/** Each knot has twenty lines and choices of ten words, a variable, a counted visit and alternatives. */
function storyOf(words: number, patched = false): string {
  const knots = Array.from({ length: words / WORDS_A_KNOT }, (_, knot) => {
    const line = (index: number): string => `Line ${index} of scene ${knot}, which runs on a while.`
    const lines = (from: number): string => Array.from({ length: 4 }, (_, index) => line(from + index)).join('\n')
    const name = patched && knot % 50 === 0 ? `renamed${knot}` : `k${knot}`
    return `VAR v${knot} = 0
== ${name}
${patched && knot % 10 === 0 ? 'A new line.\n' : ''}${lines(0)}
{${name} > 1: Again.} {First|Then} ${line(4)}
* [${line(5)}]
${lines(6)}
~ v${knot}++
* [${line(10)}]
${lines(11)}
- ${lines(15)}
${line(19)}
-> END`
  })
  return knots.join('\n')
}

interface Build {
  readonly core: typeof Core
  readonly ink: typeof Ink
}

async function buildIn(folder: string): Promise<Build> {
  const load = (file: string) => import(pathToFileURL(resolve(folder, 'src', file)).href)
  return { core: await load('index.ts'), ink: await load('adapters/ink/source.ts') }
}

function gameOf({ core, ink }: Build, words: number, patched = false) {
  const source = storyOf(words, patched)
  const script = ink.inkSource.compile('story.ink', () => source)
  const knots = script.outline?.().knots ?? []
  const cutscenes = Object.fromEntries(knots.map((knot, index) => [`s${index}`, { story: 'story.ink', knot }]))
  const loader = { story: () => ({ status: 'done', value: script, release() {} }) } as unknown as Core.Loader
  const settings = { textSpeed: 0, minLoadingSeconds: 0 }
  const cradl = core
    .createCradl<string>({ content: { version: 1, levels: { room: {} }, cutscenes }, loader, settings })
    .use(core.conversations(ink.inkSource))
  cradl.possess('player')
  cradl.arrive('room', { via: 'travel' })
  cradl.on('problem', ({ message }) => console.error(message))

  function untilLine(): void {
    for (let ticks = 0; !cradl.dialogue; ticks++) {
      if (ticks > 100) throw new Error('No line came.')
      cradl.tick(TICK)
    }
  }

  let playing = -1
  /** Plays on to the first line of a scene. */
  function play(scene: number): void {
    while (playing < scene) {
      while (cradl.dialogue) {
        if (cradl.dialogue.choices.length > 0) cradl.choose(0)
        else cradl.advance()
        cradl.tick(TICK)
      }
      cradl.play(`s${++playing}`)
      untilLine()
    }
  }
  return { cradl, play, untilLine, scenes: knots.length }
}

type Game = ReturnType<typeof gameOf>

/** The work of a game: the story has moved on before each save, and each restore runs until its line shows. */
function trialsOf(saver: Game, restorer = saver): { save(): void; restore(): void; bytes: number } {
  let count = 0
  const save = (): string => {
    saver.cradl.story('story.ink').set('v0', ++count)
    return JSON.stringify(saver.cradl.save())
  }
  const saves = [save(), save()]
  const restore = (): void => {
    restorer.cradl.restore(JSON.parse(saves[++count % 2]))
    restorer.cradl.tick(TICK)
    restorer.untilLine()
  }
  return { save, restore, bytes: saves[0].length }
}

/** The milliseconds that each takes. */
function time(works: readonly (() => void)[]): number[] {
  const batchOf = (work: () => void) => () => timed(BATCH, () => Array.from({ length: BATCH }, work)) / 1e6
  return Object.values(race(Object.fromEntries(works.map(batchOf).entries()), ROUNDS))
}

const { against } = parseArgs({ options: { against: { type: 'string' } } }).values
const build = await buildIn(ROOT)
const games = [gameOf(build, WORDS), gameOf(build, WORDS * 10)]
if (against) games.push(gameOf(await buildIn(against), WORDS))
const patched = gameOf(build, WORDS, true)

for (const late of [false, true]) {
  const stage = late ? 'In the last scene, with every other played' : 'In the first scene'
  for (const game of games) game.play(late ? game.scenes - 1 : 0)
  const trials = games.map((game) => trialsOf(game))
  console.log(
    `\n${stage}, of ${WORDS.toLocaleString('en')} words. Saves of ${trials.map(({ bytes }) => `${(bytes / 1000).toFixed(1)} kB`).join(', ')}`,
  )
  for (const work of ['save', 'restore'] as const) {
    const [now, tenfold, earlier] = time(trials.map((trial) => trial[work]))
    console.log(`       ${work}: ${now.toFixed(2)} ms`)
    check(`${work}, with ten times the story`, tenfold / now, '<=', GROWTH[work])
    if (against) check(`${work}, against the earlier release`, now / earlier, '<=', 3)
  }
  const [small, large] = time(
    games.slice(0, 2).map(({ cradl }) => {
      const data = cradl.save()
      return () => void JSON.stringify(data)
    }),
  )
  console.log(
    `       JSON.stringify of a finished save alone, with ten times the story: ${(large / small).toFixed(1)}×`,
  )
  const [across] = time([trialsOf(games[0], patched).restore])
  console.log(`       restore after a patch that edits 50 knots and renames 10: ${across.toFixed(2)} ms`)
}
