import { scripts } from 'cradl'
import { createLoader } from 'cradl/content'
import { createThreeCradl } from 'cradl/three'
import { BoxGeometry, Group, Mesh, MeshBasicMaterial, PerspectiveCamera, Scene, Vector3 } from 'three'
import { expect } from 'vitest'

export const still = (binding, property, value, more) => ({ binding, property, keys: [{ time: 0, value }], ...more })
export const box = (name) =>
  Object.assign(new Mesh(new BoxGeometry(), new MeshBasicMaterial({ color: 0x123456 })), { name })
export const named = (name, ...children) =>
  Object.assign(children.length ? new Group().add(...children) : new Group(), { name })
export const worldOf = (object) => [...object.getWorldPosition(new Vector3())]
export const near = (numbers) => numbers.map((number) => expect.closeTo(number, 4))

export function setUp(sequence, cutscene = {}, rigKinds = {}, options = {}) {
  const [scene, camera] = [new Scene(), new PerspectiveCamera(50, 2)]
  const content = { version: 1, levels: {}, cutscenes: { scene: { sequence: 'scene.json', exit: 'cut', ...cutscene } } }
  const loader = createLoader({
    baseUrl: 'http://localhost/',
    rigKinds,
    readText: () => JSON.stringify({ version: 1, ...sequence }),
  })
  const renderer = { domElement: { clientWidth: 200, clientHeight: 100 } }
  const cradl = createThreeCradl({ renderer, scene, camera, content, loader, ...options }).use(scripts)
  const problems = []
  cradl.on('problem', ({ message }) => problems.push(message))
  const tick = cradl.update
  /** Gives what `look` sees in the middle of a render. */
  function render(look = () => {}) {
    scene.updateMatrixWorld()
    scene.onBeforeRender()
    const seen = look()
    scene.onAfterRender()
    return seen
  }
  async function play(time = 0) {
    const playback = cradl.play('scene')
    while (playback.phase !== 'playing' && !playback.outcome)
      tick(await new Promise((resolve) => setTimeout(resolve, 0, 0)))
    playback.seek(time)
    tick(0)
    return playback
  }
  /** Starts a script, and gives its playback once it has begun. */
  async function direct(script) {
    cradl.define('script', script)
    const playback = cradl.play('script')
    await run(0.1)
    return playback
  }
  /** Lets time pass, and files load. Gives what `look` saw on each frame. */
  async function run(seconds, look) {
    const seen = []
    for (let frame = 0; frame < Math.round(seconds * 20); frame++) {
      await new Promise((resolve) => setTimeout(resolve))
      tick(0.05)
      seen.push(render(look))
    }
    return seen
  }
  return { direct, run, scene, camera, cradl, problems, tick, render, play }
}
