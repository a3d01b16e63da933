import { addEntity, createWorld } from 'bitecs'
import { conversations, installCradl } from 'cradl'
import { createAudio } from 'cradl/audio'
import { createLoader } from 'cradl/content'
import { createDomInput } from 'cradl/dom'
import { createAudio as createHowlerAudio } from 'cradl/howler'
import { inkSource } from 'cradl/ink/source'
import { createVideo } from 'cradl/video'
import { Howl, Howler } from 'howler'
import { followAmbience } from '../../../src/adapters/host/follow-ambience.ts'
import * as analysis from './analysis.ts'

const sounds = new URLSearchParams(location.search).get('sounds')
const frame = () => new Promise(requestAnimationFrame)

async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 5))
}

/** Lets that much time pass at the output. */
async function wait(seconds) {
  const end = Howler.ctx.currentTime + seconds
  await until(() => Howler.ctx.currentTime >= end)
}

/** A game with one level, `dock`, and no picture. It runs on real frames, and logs both clocks at each. */
function createHost({ intro, ambience = [], music, effects, settings, dom = false, ...more } = {}) {
  const files = { 'intro.json': intro, ...more.files }
  const level = { ambience, music, intro: intro && { sequence: 'intro.json', cadence: 'everyEntry' } }
  const world = createWorld()
  const position = { x: 0, y: 0 }
  const cradl = installCradl(world, {
    content: { version: 1, levels: { dock: level, void: {}, ...more.levels }, effects, ...more.pack },
    loader: createLoader({
      baseUrl: sounds,
      readText: (path) =>
        typeof files[path] === 'string' ? files[path] : JSON.stringify({ version: 1, duration: 20, ...files[path] }),
    }),
    poseOf: () => position,
    settings: { minLoadingSeconds: 0, ambienceFadeSeconds: 0.1, loadTimeoutSeconds: 1000, ...settings },
  })
  if (more.talk) cradl.use(conversations(inkSource))
  const audio = (more.withoutPixi ? createHowlerAudio : createAudio)(cradl, more.audio)
  const video = more.video && createVideo(cradl, document.getElementById('stage'))
  if (dom) createDomInput(cradl, { element: document.body })
  const problems = []
  cradl.on('problem', ({ message }) => problems.push(message))
  const pawn = addEntity(world)
  cradl.possess(pawn)
  cradl.markVisualsApplied(pawn)

  const frames = []
  const extras = [audio, video || []].flat()
  let last = performance.now()
  let frozen = false
  async function run() {
    for (await frame(); !cradl.disposed; await frame()) {
      const now = performance.now()
      cradl.tick(frozen ? 0 : (now - last) / 1000)
      last = now
      // Before the sync, since the audio clock may move on between a sound's start and the next reading.
      frames.push({ at: Howler.ctx.currentTime, time: cradl.playback?.time })
      for (const extra of extras) extra.sync()
    }
  }
  run()

  /** Compares `clock.wav` at the output with sequence time, at each frame of a stretch that begins after a glide. */
  async function measureSync(seconds = 0.4) {
    await until(() => cradl.playback?.rolling)
    await frame()
    const mark = tap.mark()
    const from = Howler.ctx.currentTime + 0.05
    const measured = () => frames.filter(({ at }) => at >= from)
    await until(() => measured().length >= 8 && measured().at(-1).at >= from + seconds)
    const taken = measured()
    await wait(0.01)
    const recording = await tap.between(mark)
    const heard = taken.map(({ at, time }) => ({ time, ...analysis.clockAt(recording, at) }))
    // A busy machine has stalls of its own. The frame that ends one finds the sound held or about to be moved.
    const steady = heard.filter((_, index) => index > 1 && taken[index].at - taken[index - 2].at < 0.08)
    if (steady.length < 3) return measureSync(seconds)
    const errors = steady.map(({ position, time }) => Math.abs(position - time))
    const levels = steady.map(({ level }) => level).sort()
    return { worst: Math.max(...errors), level: levels[levels.length >> 1], time: steady[0].time }
  }

  return {
    cradl,
    audio,
    video,
    position,
    problems,
    frames,
    measureSync,
    follow: (setGain) => extras.push(followAmbience(cradl, 'Ambience.Bed', setGain)),
    arrive: (id = 'dock') => cradl.arrive(id, { via: 'menu' }),
    reach: (seconds) => until(() => cradl.playback?.time >= seconds),
    /** From here on, game time passes only by `step`. */
    freeze: () => (frozen = true),
    step(seconds) {
      cradl.tick(0)
      for (let tick = 0; tick < Math.round(seconds * 10); tick++) cradl.tick(0.1)
    },
    /** An effect is dropped until its file is in, so this asks until a voice starts. */
    playWhenLoaded: (id, at) => until(() => voicesStartedBy(() => audio.playEffect(id, at)) > 0),
  }
}

let voices = 0
const playing = new Set()
const { start } = AudioBufferSourceNode.prototype
AudioBufferSourceNode.prototype.start = function (...times) {
  start.apply(this, times)
  // @pixi/sound unlocks a context of its own with an empty sound.
  if (this.context !== Howler.ctx) return
  voices++
  playing.add(this)
  this.addEventListener('ended', () => playing.delete(this))
}

function voicesStartedBy(action) {
  const before = voices
  action()
  return voices - before
}

/** How far into `clock.wav` the output is, once that is heard. */
async function playhead() {
  const recording = await tap.listen(0.02)
  const { level, position } = analysis.clockAt(recording, recording.start)
  return level > 0.1 ? position : playhead()
}

/** The level of each tone in what comes next, on the left and on the right, to two places. */
async function hear(...tones) {
  const { left, right, rate } = await tap.listen(0.1)
  const levels = (side) => tones.map((hertz) => Math.round(analysis.levelOf(side, hertz, rate) * 100) / 100)
  return { left: levels(left), right: levels(right) }
}

/** Blocks the page, as a long garbage collection or a shader compile does. */
function stall(seconds) {
  for (const end = performance.now() + seconds * 1000; performance.now() < end; );
}

const counts = { voices: () => voices, playing: () => playing.size }
const libraries = { pixiSound: () => import('@pixi/sound'), three: () => import('three') }
Object.assign(window, {
  Howl,
  Howler,
  tools: { ...analysis, ...counts, libraries, sounds, createHost, frame, until, wait, hear, playhead, stall },
})
