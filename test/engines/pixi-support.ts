import { createPixiStage } from 'cradl/pixi'

const { Container, Sprite } = await import('pixi.js')
const runner = () => ({ add() {}, remove() {} })

export { Container, Sprite }

/** A view whose renderer draws nothing. */
export function headlessView(cradl) {
  const runners = { prerender: runner(), postrender: runner(), destroy: runner() }
  return createPixiStage(cradl, { runners, screen: { width: 200, height: 100 }, canvas: {} })
}
