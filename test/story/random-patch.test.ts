import { expect, it } from 'vitest'
import { content, gameWith, STORY } from '../support/conversation.js'
import { problems } from '../support/flow.js'
import { edited, favourite, inkOf, knotOf, randomOf, randomStory } from './random-story.js'

/** `PATCH_SEEDS=5000` tries more. */
const SEEDS = Number(process.env.PATCH_SEEDS ?? 30)
const SAVES_A_SEED = 4
const MOST_TICKS = 2000

const timeIn = ({ duration }, random) => random.below(duration * 10 + 1) / 10

/** Half of the cues share a name, and differ only in their payloads. */
function cueOf(sequence, id, random) {
  return { time: timeIn(sequence, random), name: id % 2 ? 'give' : `cue${id}`, payload: { id } }
}

function randomSequence(random) {
  const sequence = { duration: 3, wait: 0.5 + random.below(15) / 10, cues: [] }
  for (let id = 0; id < 6; id++) sequence.cues.push(cueOf(sequence, id, random))
  return sequence
}

const SEQUENCE_EDITS = [
  (sequence, random) => sequence.cues.push(cueOf(sequence, 100 + 2 * sequence.added++, random)),
  ({ cues }, random) => cues.splice(random.below(cues.length), 1),
  (sequence, random) => Object.assign(random.pick(sequence.cues), { time: timeIn(sequence, random) }),
  (sequence, random) => Object.assign(sequence, { wait: 0.5 + random.below(15) / 10 }),
  (sequence) => {
    sequence.duration = 2
    for (const cue of sequence.cues) cue.time = Math.min(cue.time, 2)
  },
]

function editedSequence(original, random) {
  const sequence = { ...structuredClone(original), added: 0 }
  for (let count = random.below(4); count > 0; count--) random.pick(SEQUENCE_EDITS)(sequence, random)
  return sequence
}

/** A game whose one scene is the sequence, which waits on the story. It notes each effect in `effects`. */
function gameOf(story, { duration, wait, cues }, effects) {
  const waits = [{ time: wait, story: STORY, knot: knotOf(story, story.first) }]
  const game = gameWith(inkOf(story), {
    content: { ...content, cutscenes: { scene: { sequence: 'scene.json' } } },
    files: { 'scene.json': { version: 1, duration, waits, cues: cues.toSorted((a, b) => a.time - b.time) } },
  })
  game.cradl.story(STORY).bind('give', (what) => effects.push(what))
  game.cradl.command('grant', ({ args }) => void effects.push(args[0]))
  game.cradl.on('cue', ({ name, payload }) => effects.push(name + (payload?.id ?? '')))
  return game
}

/** Plays until the scene has ended, and then adds the story's counters to the effects. */
function playOut(game, story, effects, seed, eachTick = () => {}) {
  const { cradl } = game
  for (let tick = 0; game.eventsOf('cutsceneEnded').length === 0; tick++) {
    expect(tick).toBeLessThan(MOST_TICKS)
    eachTick()
    if (cradl.dialogue?.choices.length) cradl.choose(favourite(cradl.dialogue.choiceTags, seed))
    else cradl.advance()
    game.tick()
  }
  const countOf = (id) => cradl.story(STORY).get(`count${id}`) % 100
  return [...effects, ...story.counters.flatMap((id) => Array(countOf(id)).fill(`count${id}`))]
}

function watched(story, sequence, seed, eachTick) {
  const effects = []
  const game = gameOf(story, sequence, effects)
  game.cradl.play('scene')
  return playOut(game, story, effects, seed, () => eachTick?.(game, effects))
}

it(
  'neither doubles nor loses anything across a random patch that no problem names',
  () => {
    let quiet = 0
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = randomOf(seed)
      const [story, sequence] = [randomStory(random), randomSequence(random)]
      const [newStory, newSequence] = [edited(story, random), editedSequence(sequence, random)]
      const saves = []
      const before = watched(story, sequence, seed, (game, effects) =>
        saves.push([JSON.stringify(game.cradl.save()), [...effects]]),
      )
      const stillThere = watched(newStory, newSequence, seed).filter((effect) => before.includes(effect))

      for (let count = 0; count < SAVES_A_SEED; count++) {
        const tick = random.below(saves.length)
        const effects = [...saves[tick][1]]
        const game = gameOf(newStory, newSequence, effects)
        game.cradl.restore(JSON.parse(saves[tick][0]))
        const all = playOut(game, newStory, effects, seed)
        const isMoved = problems(game).some((problem) => problem.includes('this effect has moved'))
        const doubled = isMoved ? [] : all.filter((effect, index) => all.indexOf(effect) !== index)
        const isNamed = isMoved || problems(game).some((problem) => /the (choice|knot|old order) /.test(problem))
        const lost = isNamed ? [] : stillThere.filter((effect) => !all.includes(effect))
        expect({ seed, tick, doubled, lost }).toEqual({ seed, tick, doubled: [], lost: [] })
        if (!isNamed) quiet++
      }
    }
    // A problem excuses a loss, so most restores must have none.
    expect(quiet / (SEEDS * SAVES_A_SEED)).toBeGreaterThan(0.75)
  },
  SEEDS * 1000,
)
