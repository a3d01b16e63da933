// A game that plays sequences and draws them itself, on a canvas.
import { createCradl } from 'cradl'
import { loadPack } from 'cradl/content'

const context = document.querySelector('canvas')?.getContext('2d') as CanvasRenderingContext2D
const hero = { x: 0, y: 0 }
const cradl = createCradl<typeof hero>({ ...(await loadPack('content/content.json')), poseOf: (actor) => actor })
cradl.bind(hero, 'Hero')
cradl.arrive('dock', { via: 'travel' })
cradl.play('walk')

function frame(): void {
  cradl.tick(1 / 60)
  context.reset()
  context.fillRect(Number(cradl.overrideOf(hero)?.get('x') ?? hero.x), hero.y, 10, 10)
  context.fillText(cradl.screen.subtitle?.text ?? '', 20, 140)
  requestAnimationFrame(frame)
}
frame()
