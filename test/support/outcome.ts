import { inkSource } from 'cradl/ink/source'
import { createTestGame } from 'cradl/testing'

export const INSTALLS = ['installCradl', 'createCradl']
export const BACKGROUND = { holds: [] }

export const cue = (time, name, extra = {}) => ({ time, name, onSkip: 'fire', ...extra })
export const kept = (binding, property, value) => ({
  binding,
  property,
  keep: true,
  keys: [
    { time: 0, value: 0 },
    { time: 1, value },
  ],
})

const STORY_KEYS = ['knot', 'holds', 'cadence', 'skippable', 'loop', 'exit']

/**
 * A pack from `scenes`: each is a `knot` of `ink`, or else a sequence of two seconds with these fields, in a file named
 * after it. The fields of its cutscene stand among them.
 */
function packOf({ scenes = {}, ink = '-> END', pack }) {
  const files = { 'main.ink': ink }
  const cutscenes = {}
  for (const [id, { file = `${id}.json`, ...fields }] of Object.entries(scenes)) {
    const part = (isOwn) => Object.entries(fields).filter(([key]) => STORY_KEYS.includes(key) === isOwn)
    cutscenes[id] = { ...(fields.knot ? { story: 'main.ink' } : { sequence: file }), ...Object.fromEntries(part(true)) }
    if (!fields.knot) files[file] = { version: 1, duration: 2, ...Object.fromEntries(part(false)) }
  }
  return { files, content: { version: 1, levels: { dock: {}, reef: {} }, cutscenes, ...pack } }
}

/** A game at 10 Hz, in play at the dock or else restored from a save. `heard` has the effects that listeners have had. */
export function launch(install, { settings, loads, save, ...made }) {
  const game = createTestGame({
    ...packOf(made),
    install,
    loads,
    hz: 10,
    stories: inkSource,
    settings: { minLoadingSeconds: 0, textSpeed: 0, ...settings },
  })
  const { cradl } = game
  const [heard, ends, problems] = [[], [], []]
  cradl.on('cue', ({ name, payload }) => heard.push(payload ? `${name} ${payload}` : name))
  cradl.on('valueKept', ({ binding, property, value }) => heard.push(`${binding}.${property} ${value}`))
  cradl.on('cutsceneEnded', ({ id, outcome }) => ends.push(`${id} ${outcome}`))
  cradl.on('problem', ({ message }) => problems.push(message))
  if (made.ink?.includes('EXTERNAL give')) cradl.story('main.ink').bind('give', (item) => void heard.push(item))
  if (save) cradl.restore(JSON.parse(JSON.stringify(save)))
  else cradl.arrive('dock', { via: 'direct' })
  game.spawnPawn()
  cradl.bind(game.entity('lift'), 'Lift')
  if (!save) game.runUntil(({ loading }) => !loading)
  return Object.assign(game, {
    heard,
    ends,
    problems,
    /** Plays a cutscene, and lets that many of its seconds pass. */
    start(id, seconds = 0, options = {}) {
      const playback = cradl.play(id, options)
      game.run(0.1 + seconds)
      return playback
    },
    /** Reads on, taking the first choice, for long enough to end any scene here. */
    watch(seconds = 12) {
      for (let tick = 0; tick < seconds * 10; tick++) {
        if (cradl.dialogue?.choices.length) cradl.choose(0)
        else cradl.advance()
        game.tick()
      }
      return heard
    },
  })
}
