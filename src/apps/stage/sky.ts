import { Container, Graphics, type Rectangle, Sprite, Texture } from 'pixi.js'

const STARS = 220
const GRID_STEP = 200
const GRID_REACH = 12
/** The side of the square, in screen heights, in which the stars wrap round. */
const STAR_FIELD = 2.6

/** A backdrop that makes motion and distance readable, since a pack holds no scenery. */
export class Sky {
  /** Goes behind the world. */
  readonly backdrop = new Container()
  /** Goes in the world: a cross every 200 units. */
  readonly grid = drawGrid()
  readonly #nebula = this.backdrop.addChild(new Sprite())
  readonly #field = this.backdrop.addChild(new Container())
  readonly #stars: { readonly sprite: Sprite; readonly x: number; readonly y: number; readonly nearness: number }[]

  constructor() {
    const texture = paint(16, (context) => glow(context, 8, 8, 8, '255 255 255', 1))
    this.#stars = Array.from({ length: STARS }, () => {
      const nearness = Math.random() ** 3
      const sprite = new Sprite({ texture, anchor: 0.5, scale: 0.22 + nearness * 0.25, alpha: 0.5 + nearness / 2 })
      return { sprite: this.#field.addChild(sprite), x: Math.random(), y: Math.random(), nearness }
    })
  }

  /** Gives each level, by its place in the pack, a sky of its own. */
  paintLevel(index: number): void {
    const colours = ['143 123 255', '63 224 197', '255 93 108', '255 180 84']
    const old = this.#nebula.texture
    this.#nebula.texture = paint(512, (context) => {
      context.fillStyle = '#0b1026'
      context.fillRect(0, 0, 512, 512)
      glow(context, 400, 90, 380, colours[index % colours.length], 0.26)
      glow(context, 70, 470, 340, colours[(index + 1) % colours.length], 0.12)
    })
    if (old !== Texture.EMPTY) old.destroy(true)
  }

  /** Call it once the camera has framed the world. */
  follow({ pivot, rotation }: Container, screen: Rectangle): void {
    this.#nebula.setSize(screen.width, screen.height)
    this.grid.position.set(Math.round(pivot.x / GRID_STEP) * GRID_STEP, Math.round(pivot.y / GRID_STEP) * GRID_STEP)
    this.#field.position.set(screen.width / 2, screen.height / 2)
    this.#field.rotation = rotation
    const side = Math.max(screen.height * STAR_FIELD, screen.width * 1.2)
    const wrap = (share: number): number => (share - Math.floor(share) - 0.5) * side
    for (const { sprite, x, y, nearness } of this.#stars) {
      const drift = (0.04 + nearness * 0.3) / 2000
      sprite.position.set(wrap(x - pivot.x * drift), wrap(y - pivot.y * drift))
    }
  }
}

function drawGrid(): Graphics {
  const grid = new Graphics()
  const reach = GRID_REACH * GRID_STEP
  for (let x = -reach; x <= reach; x += GRID_STEP) {
    for (let y = -reach; y <= reach; y += GRID_STEP) grid.rect(x - 6, y - 0.75, 12, 1.5).rect(x - 0.75, y - 6, 1.5, 12)
  }
  return grid.fill({ color: 0x8f9bd0, alpha: 0.22 })
}

function paint(side: number, draw: (context: CanvasRenderingContext2D) => void): Texture {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side })
  draw(canvas.getContext('2d') as CanvasRenderingContext2D)
  return Texture.from(canvas)
}

function glow(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  rgb: string,
  alpha: number,
): void {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius)
  gradient.addColorStop(0, `rgb(${rgb} / ${alpha})`)
  gradient.addColorStop(0.5, `rgb(${rgb} / ${alpha * 0.4})`)
  gradient.addColorStop(1, `rgb(${rgb} / 0)`)
  context.fillStyle = gradient
  context.fillRect(x - radius, y - radius, radius * 2, radius * 2)
}
