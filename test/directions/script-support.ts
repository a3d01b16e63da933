import { createCradl, scripts } from 'cradl'

/** A game with no pack, at 10 Hz, whose lines show at once. `saved` is restored once the scripts are defined. */
export function gameOf(defined, { saved, options, before } = {}) {
  const actors = { Mom: { x: 0, y: 0 }, Player: { x: 100, y: 0 }, Kitchen: { x: 0, y: 50 } }
  const cradl = createCradl({
    poseOf: (actor) => actor,
    findActor: (name) => actors[name],
    settings: { textSpeed: 0, minLoadingSeconds: 0 },
    ...options,
  }).use(scripts)
  const events = []
  const tick = (count = 1) => {
    for (let left = count; left > 0; left--) {
      cradl.tick(0.1)
      events.push(...cradl.events)
    }
  }
  const eventsOf = (type) => events.filter((event) => event.type === type)
  before?.(cradl)
  for (const [id, script] of Object.entries(defined)) cradl.define(id, script)
  if (saved) cradl.restore(JSON.parse(JSON.stringify(saved)))
  return {
    cradl,
    actors,
    tick,
    eventsOf,
    /** A number chooses, and a text is a verb. A few ticks follow each. */
    do(...steps) {
      for (const step of steps) {
        if (typeof step === 'number') cradl.choose(step)
        else cradl[step]()
        tick(2)
      }
    },
    get shown() {
      return cradl.dialogue && [cradl.dialogue.text, ...cradl.dialogue.choices]
    },
    get problems() {
      return eventsOf('problem').map(({ message }) => message)
    },
    get ends() {
      return eventsOf('cutsceneEnded').map(({ outcome }) => outcome)
    },
  }
}

export function playing(script, options) {
  const game = gameOf({ talk: script }, options)
  if (!options?.saved) game.cradl.play('talk')
  game.tick(3)
  return game
}
