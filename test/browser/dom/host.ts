import { addEntity, createWorld } from 'bitecs'
import { installCradl } from 'cradl'
import { createLoader } from 'cradl/content'
import * as dom from 'cradl/dom'

const INTRO = {
  version: 1,
  duration: 2,
  tracks: [{ binding: 'Screen', property: 'letterbox', keys: [{ time: 0, value: 1 }] }],
  subtitles: [
    { time: 0, duration: 1, speaker: '<i>Zoë</i>', text: '<img src=x onerror="alert(1)"> & co' },
    { time: 0.5, duration: 1, text: 'Over her' },
  ],
}
const element = document.getElementById('stage')

/** A game with no picture, whose time passes only by `step`. `dock` has a two-second intro, and `field` has none. */
async function start({ level = 'field', settings, input: options, overlay: overlayOptions } = {}) {
  const world = createWorld()
  const levels = { field: {}, dock: { name: '<b>Dock</b>', intro: { sequence: 'intro.json', cadence: 'everyEntry' } } }
  const cradl = installCradl(world, {
    content: { version: 1, levels, languages: { es: {} } },
    loader: createLoader({ baseUrl: location.href, readText: () => JSON.stringify(INTRO) }),
    settings: { minLoadingSeconds: 0.2, loadTimeoutSeconds: 1000, ...settings },
  })
  const input = dom.createDomInput(cradl, { element, toWorld: ({ x, y }) => ({ x: x * 2, y: y * 2 }), ...options })
  const overlay = dom.createOverlay(cradl, element, overlayOptions)
  const heard = []
  cradl.on('action', ({ action }) => heard.push(action))
  cradl.on('introEnded', ({ outcome }) => heard.push(outcome))

  /** Gives the state after the last tick, and the actions and intro outcomes of them all. */
  function step(ticks = 1) {
    for (let tick = 0; tick < ticks; tick++) {
      input.poll()
      cradl.tick(0.1)
      overlay.sync()
    }
    const { context, move, moveTarget } = cradl.input
    const rounded = [move.x, move.y].map((value) => Math.round(value * 100) / 100 || 0)
    return { context, move: rounded, target: moveTarget, firing: cradl.input.isDown('fire'), heard: heard.splice(0) }
  }

  async function enter(id) {
    cradl.arrive(id, { via: 'travel' })
    while (cradl.screen.loading) {
      step()
      await new Promise((resolve) => setTimeout(resolve))
    }
    step()
  }

  const pawn = addEntity(world)
  cradl.possess(pawn)
  cradl.markVisualsApplied(pawn)
  Object.assign(window, { cradl, input, overlay, step, enter })
  await enter(level)
}

Object.assign(window, { dom, start })
