import { ambience, conversations, createCradl } from 'cradl'
import { inkSource } from 'cradl/ink/source'
import { createScriptedLoader, watchInvariants } from 'cradl/testing'

const ACTORS = { Player: { x: 0, y: 0 }, Mom: { x: 100, y: 0 }, Gate: { x: 300, y: 400 }, Kitchen: { x: 100, y: 50 } }
const gate = {
  version: 1,
  duration: 1,
  tracks: [
    {
      binding: 'Door',
      property: 'y',
      keep: true,
      keys: [
        { time: 0, value: 400 },
        { time: 1, value: 300 },
      ],
    },
  ],
  cues: [{ time: 0.5, name: 'creak' }],
}

/** A game of plain objects, which takes kept values and travels when it is told to, as an engine's adapter would. */
export function directed(source, options = {}) {
  const {
    hz = 10,
    pack = {},
    files = {},
    loads,
    settings,
    commands = {},
    takesKept = true,
    travels = true,
    byName = false,
    ...callbacks
  } = options
  const actors = structuredClone(options.actors ?? ACTORS)
  const all = { 'main.ink': source, 'gate.json': gate, ...files }
  const cutscenes = { scene: { story: 'main.ink' }, gate: { sequence: 'gate.json' }, ...pack.cutscenes }
  const content = { version: 1, levels: { home: {}, road: {} }, ...pack, cutscenes }
  const game = { actors, log: [], problems: [], camera: { x: 0, y: 0, zoom: 2 }, cradl: null, loader: null }
  let watch = null

  function boot() {
    game.loader = createScriptedLoader({ files: all, loads })
    const cradl = createCradl({
      content,
      loader: game.loader,
      poseOf: (actor) => actor,
      cameraOf: () => game.camera,
      findActor: (name) => (byName ? actors[name] : undefined),
      settings: { minLoadingSeconds: 0, textSpeed: 0, walkSpeed: 100, maxTickSeconds: 1, ...settings },
      ...callbacks,
    })
      .use(ambience)
      .use(conversations(inkSource))
    watch = watchInvariants(cradl)
    for (const [name, actor] of Object.entries(actors)) {
      if (name === 'Player') cradl.possess(actor)
      else if (!byName) cradl.bind(actor, name)
    }
    cradl.on('valueKept', ({ binding, property, value }, playback) => {
      game.log.push(`${binding}.${property}=${typeof value === 'number' ? +value.toFixed(6) : value}`)
      if (takesKept) playback.actorOf(binding)[property] = value
    })
    cradl.on('cue', ({ name }) => game.log.push(`cue ${name}`))
    cradl.on('problem', ({ message }) => game.problems.push(message))
    cradl.on('travel', ({ level }) => travels && cradl.arrive(level, { via: 'travel' }))
    cradl.command('give', ({ args }) => void game.log.push(`give ${args.join(' ')}`))
    for (const [name, command] of Object.entries(commands)) cradl.command(name, ...[command].flat())
    game.cradl = cradl
  }

  Object.assign(game, {
    tick(seconds = 1 / hz) {
      game.cradl.tick(seconds)
      game.loader.advance(seconds)
      watch.check()
    },
    run(seconds) {
      for (let left = Math.round(seconds * hz); left > 0; left--) game.tick()
    },
    shown: (name, property) => game.cradl.overrideOf(actors[name])?.get(property),
    reload() {
      const data = JSON.parse(JSON.stringify(game.cradl.save()))
      boot()
      game.cradl.restore(data)
    },
    /** Reads on, with the first choice each time, until nothing is left. `before` may disturb each tick. */
    finish(before = () => {}) {
      for (let tick = 0; tick < 2000; tick++) {
        before(tick)
        const { dialogue } = game.cradl
        if (dialogue) dialogue.choices.length > 0 ? game.cradl.choose(0) : game.cradl.advance()
        game.tick()
        if (game.cradl.playbacks.length === 0) return tick
      }
      throw new Error('The scene does not end.')
    },
  })
  boot()
  return game
}

/** Stands on the scene's first frame. */
export function playing(source, options) {
  const game = directed(source, options)
  game.playback = game.cradl.play('scene')
  game.tick()
  return game
}
