import { chest, jellyfish, pearls, SEABED, submarine, world } from './game.js'

/** What to draw, by entity. */
export interface Shown {
  x: Float32Array
  y: Float32Array
  lid: Float32Array
}

/** The least of the world that a screen shows, either way. */
const VIEW_SIDE = 540

export const canvas = document.body.insertBefore(document.createElement('canvas'), document.body.firstChild)
const brush = canvas.getContext('2d') as CanvasRenderingContext2D

function shape(color: string, path: string): void {
  brush.fillStyle = color
  brush.fill(new Path2D(path))
}

function disc(color: string, x: number, y: number, radius: number): void {
  shape(color, `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0 -.01z`)
}

function drawSea(left: number, time: number): void {
  for (let column = Math.floor(left / 80) - 3; column < left / 80 + 20; column++) {
    const [x, size, sway] = [column * 80, Math.abs(Math.sin(column * 12.9)), Math.sin(time + column) * 16]
    if (column % 3 === 0) shape('#ffffff0a', `M${x} -700h${50 + sway}l-150 900h-130z`)
    disc('#0c3d5c', x, SEABED + 30, 70 + size * 70)
    disc('#ffffff30', x + sway, SEABED - ((time * 40 + size * 900) % 700), 2 + size * 3)
  }
  for (let column = Math.floor(left / 80) - 1; column < left / 80 + 20; column++) {
    const [x, height, sway] = [column * 80, 50 + Math.abs(Math.sin(column * 7.3)) * 110, Math.sin(time + column) * 14]
    shape(
      column % 2 ? '#1f8a70' : '#176b66',
      `M${x} ${SEABED + 9}q-22 ${-height / 2} ${sway} ${-height}q${4 - sway} ${height / 2} ${16 - sway} ${height}z`,
    )
    shape('#c9a86a', `M${x - 1} ${SEABED}q40 ${column % 2 ? 10 : -10} 82 0v600h-82z`)
    if (column % 3 === 1) disc('#e2725b', x + 30, SEABED + 16, 7)
  }
}

function drawSubmarine(time: number): void {
  shape('#fff6c018', 'M44 0L260 -60V70z')
  shape('#d98324', 'M-14 -20v-16h10v-14h16v6h-10v8h14v16zM-36 0l-20 -20v40z')
  shape('#f9c74f', 'M-46 0c0 -34 92 -34 92 0s-92 34 -92 0z')
  shape('#d9a036', 'M-45 5c8 27 82 27 90 0c-20 14 -70 14 -90 0z')
  shape('#cfe3ea', `M-62 ${-13 * Math.sin(time * 20)}h5V${13 * Math.sin(time * 20)}h-5z`)
  for (const x of [-20, 2, 24]) {
    disc('#8a5a1e', x, -2, 8)
    disc('#8fe3f0', x, -2, 5.5)
  }
}

function drawJellyfish(time: number): void {
  for (const x of [-13, -5, 3, 11])
    shape('#f7a8d880', `M${x} 0q${Math.sin(time * 3 + x) * 12} 18 1 38q${3 + Math.sin(time * 3 + x) * 12} -20 2 -38z`)
  shape('#f28ac9d0', 'M-21 2c0 -34 42 -34 42 0q-21 7 -42 0z')
  disc('#ffffff70', -7, -14, 4)
}

function drawPearl(): void {
  disc('#ffffff22', 0, 0, 18)
  disc('#dcd6f0', 0, 0, 10)
  disc('#fff', -3, -3, 5)
}

function drawChest(lid: number): void {
  brush.globalAlpha = lid / 70
  shape('#ffe98a50', 'M-34 -30L-90 -220H90L34 -30z')
  brush.globalAlpha = 1
  for (const x of [-22, -8, 8, 22]) disc('#ffd94a', x, -34, 11)
  shape('#7a4a2b', 'M-38 6v-40h76v40z')
  shape('#e0b040', 'M-28 6v-40h8v40zM20 6v-40h8v40zM-5 -34h10v14h-10z')
  brush.translate(-38, -34)
  brush.rotate((-lid * Math.PI) / 180)
  shape('#94603a', 'M0 0c0 -32 76 -32 76 0z')
}

export function draw(shown: Shown, camera: { x: number; y: number; zoom: number }, time: number): void {
  canvas.width = innerWidth * devicePixelRatio
  canvas.height = innerHeight * devicePixelRatio
  brush.scale(devicePixelRatio, devicePixelRatio)
  const scale = (camera.zoom * Math.min(innerWidth, innerHeight)) / VIEW_SIDE
  const water = brush.createLinearGradient(0, 0, 0, innerHeight)
  water.addColorStop(0, '#1878a0')
  water.addColorStop(1, '#08304e')
  brush.fillStyle = water
  brush.fillRect(0, 0, innerWidth, innerHeight)
  brush.transform(scale, 0, 0, scale, innerWidth / 2 - camera.x * scale, innerHeight / 2 - camera.y * scale)
  drawSea(camera.x - innerWidth / 2 / scale, time)

  function at(entity: number, paint: (time: number) => void): void {
    brush.save()
    brush.translate(shown.x[entity], shown.y[entity])
    paint(time + entity)
    brush.restore()
  }
  at(chest, () => drawChest(shown.lid[chest]))
  for (const entity of pearls(world)) at(entity, drawPearl)
  for (const entity of jellyfish(world)) at(entity, drawJellyfish)
  at(submarine, drawSubmarine)
}
