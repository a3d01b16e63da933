import { readFileSync } from 'node:fs'
import { conversations, createCradl } from 'cradl'
import { parsePack } from 'cradl/content'
import { inkSource } from 'cradl/ink/source'
import { createScriptedLoader } from 'cradl/testing'
import { continueRun } from '../../src/apps/game/flow/travel.js'
import { launch, memoryStorage } from '../game/harness.js'

// These players gave the results under fixtures/stored, on ce3369f. What they do and note must stay as it is.
export const read = (path) => readFileSync(new URL(`fixtures/stored/${path}`, import.meta.url), 'utf8')

const PLACES = { Lamp: { x: 5, y: 5 }, Gate: { x: 90, y: 0 }, Crate: { x: 10, y: 30 } }
const RINGS = 3

/** A game on the stored pack, which notes what happens to it. */
export function openQuay() {
  const cradl = createCradl({
    content: parsePack(read('content.json'), 'content.json'),
    loader: createScriptedLoader({ files: read }),
    poseOf: (actor) => PLACES[actor] ?? { x: 0, y: 0 },
    settings: { minLoadingSeconds: 0.2, textSpeed: 60 },
  }).use(conversations(inkSource))
  const notes = { lines: [], cues: [], rings: [], kept: [], paid: [], endings: [], problems: [] }
  cradl.story('quay.ink').bind('pay', (amount) => void notes.paid.push(amount))
  cradl.on('line', ({ speaker, text }) => notes.lines.push(`${speaker}: ${text}`))
  cradl.on('cue', ({ name, payload }, playback) => {
    // A loop rings for as long as the rest takes, so only its first few count.
    if (!/^d[io]ng$/.test(name)) notes.cues.push(payload ? `${name} ${JSON.stringify(payload)}` : name)
    else if (notes.rings.length < RINGS) notes.rings.push(`${name} ${playback?.key} ${playback?.actorOf('Buoy')}`)
  })
  cradl.on('valueKept', ({ binding, property, value }) => notes.kept.push(`${binding}.${property} ${value}`))
  cradl.on('introEnded', ({ outcome }) => notes.endings.push(`intro ${outcome}`))
  cradl.on('cutsceneEnded', ({ id, outcome }) => notes.endings.push(`${id} ${outcome}`))
  cradl.on('problem', ({ message }) => notes.problems.push(message))
  const stage = () => {
    cradl.possess('skiff')
    for (const name of Object.keys(PLACES)) cradl.bind(name, name)
  }
  return { cradl, notes, stage }
}

/** Takes the first choice, reads on, or gives the signal that is waited for. */
export function goOn(cradl) {
  if (cradl.dialogue?.choices.length) cradl.choose(0)
  else if (cradl.dialogue) cradl.advance()
  else if (cradl.playback?.waiting && cradl.playback.time === 1) cradl.signal('stamp')
}

/** Restores the save and plays to the end, and then visits each story and the level once more. */
export function playOn(save, { skipping = false } = {}) {
  const { cradl, notes, stage } = openQuay()
  const playOut = () => {
    for (let tick = 0; tick < 300; tick++) {
      cradl.tick(0.1)
      if (skipping && cradl.playback?.skippable && !cradl.dialogue?.choices.length) cradl.skip()
      else goOn(cradl)
    }
  }
  cradl.restore(save)
  stage()
  playOut()
  const loops = cradl.playbacks.map(({ id, key }) => `${id} ${key}`)
  cradl.play('gossip')
  cradl.play('toll')
  playOut()
  const variables = ['coins', 'declared', 'papers'].map((name) => cradl.story('quay.ink').get(name))
  const results = structuredClone({ ...notes, loops, variables, level: cradl.player.level })
  cradl.arrive('quay', { via: 'menu' })
  return { ...results, introPlaysAgain: cradl.playback !== null }
}

/** What the release kept as flags of the game's own. */
export const flagsOf = (cradl) => ({
  briefed: cradl.seen('keeper'),
  wardenFound: cradl.seen('bounty'),
  lanternLit: cradl.seen('ending'),
})

/** Continues Lantern Run from what the browser has stored, until the player is free. */
export function continueGame(items) {
  const store = memoryStorage({ ...items })
  const { game, cradl, progress, saves, endings, run, until, readOn, flying } = launch({ storage: () => store })
  const lines = []
  cradl.on('line', ({ tags }) => lines.push(tags.find((tag) => tag.startsWith('id:'))))
  continueRun(game)
  run(0.1)
  const isFree = () => game.menus[0] === 'ending' || (flying() && !cradl.playback && !cradl.dialogue)
  until(isFree, 90, () => [readOn(1), run(0.1)])
  const { seconds: _clock, ...deeds } = progress
  const reached = { ...deeds, ...flagsOf(cradl) }
  const parley = cradl.story('story/lantern.ink').get('parley') ?? false
  return { lines, endings, progress: reached, parley, options: saves.options, problems: game.problems }
}
