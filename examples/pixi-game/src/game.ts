// The game as it was before CRADL, and still is: its own Transform, systems, camera and HUD.
import { addComponent, addEntity, createWorld, query } from 'bitecs'
import { Application, Assets, Container, Graphics, Sprite, Text } from 'pixi.js'

const SPEED = 280

export async function createGame() {
  const app = new Application()
  await app.init({
    resizeTo: window,
    background: '#0b1026',
    antialias: true,
    autoDensity: true,
    resolution: devicePixelRatio,
  })
  document.body.append(app.canvas)
  const scene = app.stage.addChild(new Container())
  const hud = app.stage.addChild(new Container({ x: 16, y: 16 }))
  const readout = hud.addChild(new Text({ y: 168, style: { fill: '#e9e4d8', fontSize: 14 } }))

  const stars = scene.addChild(new Graphics())
  for (let index = 0; index < 2500; index++) {
    stars.circle(((index * 977) % 4001) - 2400, ((index * index * 61) % 2011) - 1000, 1 + (index % 3) / 2)
  }
  stars.fill('#8f7bff')

  const world = createWorld()
  const Transform = { x: [] as number[], y: [] as number[], rotation: [] as number[] }
  const sprites: Sprite[] = []
  const ship = addEntity(world)
  addComponent(world, ship, Transform)
  Transform.x[ship] = Transform.y[ship] = Transform.rotation[ship] = 0
  const texture = await Assets.load({ src: 'ship.svg', data: { resolution: 2 } })
  sprites[ship] = scene.addChild(new Sprite({ texture, anchor: 0.5 }))

  function steer(move: { x: number; y: number }, seconds: number): void {
    Transform.x[ship] += move.x * SPEED * seconds
    Transform.y[ship] += move.y * SPEED * seconds
    if (move.x || move.y) Transform.rotation[ship] = Math.atan2(move.y, move.x)
  }

  function draw(): void {
    for (const entity of query(world, [Transform])) {
      sprites[entity].position.set(Transform.x[entity], Transform.y[entity])
      sprites[entity].rotation = Transform.rotation[entity]
    }
    scene.position.set(app.screen.width / 2 - Transform.x[ship], app.screen.height / 2 - Transform.y[ship])
    readout.text = `Arrows or drag · ${Transform.x[ship].toFixed(0)}, ${Transform.y[ship].toFixed(0)}`
  }

  return { app, scene, hud, world, Transform, sprites, ship, steer, draw }
}
