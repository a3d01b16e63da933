import { readFileSync } from 'node:fs'
import { conversations, createCradl, scripts } from 'cradl'
import { inkSource } from 'cradl/ink/source'
import { createScriptedLoader } from 'cradl/testing'
import { gsap } from 'gsap'
import { gate as script } from './script.js'
import { gate as tweens } from './tweens.js'

export const sourceOf = (file) => readFileSync(new URL(file, import.meta.url), 'utf8')

const SECONDS = 0.1
const copyOf = (data) => JSON.parse(JSON.stringify(data))

/** All that the game itself saves. */
export const newWorld = () => ({
  actors: { Player: { x: 0, y: 0 }, Mom: { x: 144, y: 0 }, Gate: { x: 300, y: 400 } },
  level: 'home',
  bag: [],
})

const loader = createScriptedLoader({ files: { 'scene.ink': sourceOf('scene.ink') } })
const content = { version: 1, levels: { home: {}, road: {} }, speakers: { Mom: {}, Player: {} } }

/** It says nothing of this scene but its name. An engine's adapter would find the actors and keep their values. */
function withCradl(install) {
  return (world, saved) => {
    const { actors } = world
    const cradl = install({
      poseOf: (actor) => actor,
      cameraOf: () => actors.Player,
      findActor: (name) => actors[name],
      settings: { textSpeed: 0, minLoadingSeconds: 0 },
    })
    cradl.possess(actors.Player)
    cradl.on('valueKept', ({ binding, property, value }) => Object.assign(actors[binding], { [property]: value }))
    cradl.on('travel', ({ level }) => cradl.arrive(Object.assign(world, { level }).level, { via: 'travel' }))
    cradl.on('problem', ({ message }) => world.bag.push(message))
    cradl.command('give', ({ args }) => void world.bag.push(args[0]))
    if (saved) cradl.restore(saved)
    else cradl.play('gate')
    return {
      tick(choice) {
        if (cradl.dialogue?.choices.length) cradl.choose(choice)
        else cradl.advance()
        cradl.tick(SECONDS)
      },
      skip: () => cradl.skip(),
      quit: () => copyOf(cradl.save()),
      isOver: () => cradl.playbacks.length === 0 && cradl.input.context === 'gameplay' && cradl.screen.fade === 0,
    }
  }
}

/** A save cannot hold a function's place, so after a reload the scene is either played again or left out. */
function withTweens(playsAgain) {
  return (world, saved) => {
    const timeline = gsap.timeline({ paused: true })
    const [controls, screen] = [{ locked: false }, { fade: 0 }]
    let [answer, time, speed] = [undefined, 0, 1]
    const host = {
      // On a timeline of the test's own, whose clock the ticks move.
      gsap: { to: (target, to) => new Promise((onComplete) => timeline.to(target, { ...to, onComplete }, time)) },
      box: { say: () => new Promise((resolve) => (answer = resolve)) },
      camera: { ...world.actors.Player },
      give: (item) => world.bag.push(item),
      travel: (level) => Object.assign(world, { level }),
    }
    if (!saved || (saved.unfinished && playsAgain)) tweens(world.actors, { ...host, controls, screen })
    return {
      async tick(choice) {
        answer?.(choice)
        time = Math.min(time + SECONDS * speed, timeline.duration())
        timeline.time(time)
        await new Promise(setImmediate)
      },
      skip: () => (speed = 1000),
      quit: () => ({ unfinished: controls.locked }),
      isOver: () => !controls.locked && screen.fade === 0,
    }
  }
}

export const GAMES = {
  ink: withCradl((options) => {
    const cutscenes = { gate: { story: 'scene.ink' } }
    return createCradl({ ...options, content: { ...content, cutscenes }, loader }).use(conversations(inkSource))
  }),
  script: withCradl((options) => {
    const cradl = createCradl(options).use(scripts)
    cradl.define('gate', script)
    return cradl
  }),
  'tweens, played again': withTweens(true),
  'tweens, left out': withTweens(false),
}
