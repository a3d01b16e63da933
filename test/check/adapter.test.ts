import { parsePack } from 'cradl/content'
import { checkScenes, createScriptedLoader } from 'cradl/testing'
import { createThreeCradl } from 'cradl/three'
import { Object3D, PerspectiveCamera, Scene } from 'three'
import { expect, it } from 'vitest'

it("runs the three.js adapter's own loop, and sees what it leaves in the scene", async () => {
  const pack = parsePack('{ "version": 1, "cutscenes": { "gate": { "sequence": "gate.json" } } }', 'content.json')
  const tracks = [
    {
      binding: 'Gate',
      property: 'y',
      keep: true,
      keys: [
        { time: 0, value: 0 },
        { time: 2, value: 3 },
      ],
    },
  ]
  const files = { 'gate.json': { version: 1, duration: 2, tracks, cues: [{ time: 1, name: 'dust', onSkip: 'drop' }] } }
  const heights = new Set()
  const gameWith = (onCue) => ({
    boot(saved = { y: 0, visible: true }) {
      const gate = new Object3D()
      gate.position.y = saved.y
      gate.visible = saved.visible
      const cradl = createThreeCradl({
        scene: new Scene().add(gate),
        camera: new PerspectiveCamera(),
        content: pack,
        loader: createScriptedLoader({ files }),
      })
      cradl.bind(gate, 'Gate')
      cradl.on('cue', () => onCue(gate))
      return { cradl, gate, tick: cradl.update }
    },
    stateOf({ gate }) {
      heights.add(gate.position.y)
      return { y: gate.position.y, visible: gate.visible }
    },
  })
  expect([await checkScenes(gameWith(() => {})), [...heights]]).toEqual([[], [0, 3]])
  expect(await checkScenes(gameWith((gate) => Object.assign(gate, { visible: false })))).toMatchObject([
    { cause: "when the scene is skipped, the game's visible ends as true, and not false" },
  ])
})
