import { readdirSync, readFileSync } from 'node:fs'
import { createCradl, scripts } from 'cradl'
import { transformSync } from 'esbuild'
import { expect, it } from 'vitest'

const manual = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? readFileSync(`docs/${name}`, 'utf8') : []))
const recipe = manual.flatMap((page) => page.split(/^```\w*$/m)).find((block) => block.includes('-= STEP'))

/** The manual's loop, with a step of 30 Hz, as the function that draws one frame. */
function loopOf(cradl, simulate, draw) {
  const { code } = transformSync(recipe, { loader: 'ts' })
  const game = { cradl: Object.assign(cradl, { update: cradl.tick }), simulate, draw, STEP: 1 / 30, owed: 0, shots: 0 }
  return new Function(...Object.keys(game), `{ ${code}; return frame }`)(...Object.values(game))
}

it.each([120, 24])('fires once for each press, on a screen of %d Hz', (hz) => {
  const cradl = createCradl()
  let fired = 0
  const frame = loopOf(
    cradl,
    (_step, shots) => (fired += shots),
    () => {},
  )
  for (let count = 0; count < 60; count++) {
    cradl.setControl('key:Space', Number(count % 5 === 0 && count < 40))
    frame(1 / hz)
  }
  expect(fired).toBe(8)
})

it('moves an actor by as much on every frame of a 120 Hz screen', () => {
  const cradl = createCradl({ poseOf: () => ({ x: 0, y: 0 }) }).use(scripts)
  cradl.bind('guard', 'Guard')
  cradl.define('round', (scene) => scene.walk('Guard', { x: 1000, y: 0 }, { speed: 120 }))
  cradl.play('round')
  const drawn = []
  const frame = loopOf(
    cradl,
    () => {},
    () => drawn.push(cradl.overrideOf('guard').get('x')),
  )
  for (let count = 0; count < 12; count++) frame(1 / 120)
  expect(drawn).toEqual(drawn.map((_, index) => expect.closeTo(index)))
})
