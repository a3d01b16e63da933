import { scripts } from 'cradl'
import { createLoader } from 'cradl/content'
import { cradlPlugin } from 'cradl/phaser'
import { createVideo } from 'cradl/video'

// Naming them here has Vite bundle them before any page asks.
window.engines = { three: () => import('three'), pixi: () => import('pixi.js') }

/** Two 8 × 8 frames. The second is trimmed to its left half, and packed turned. */
function sheet() {
  const frame = (x, w, rotated) => ({
    frame: { x, y: 0, w, h: 8 },
    rotated,
    trimmed: w < 8,
    spriteSourceSize: { x: 0, y: 0, w, h: 8 },
    sourceSize: { w: 8, h: 8 },
  })
  return {
    frames: { whole: frame(0, 8, false), half: frame(8, 4, true) },
    animations: { whole: ['whole'], half: ['half'] },
    meta: { image: 'sheet.png' },
  }
}

/** Boots a Phaser game of 160 × 120 whose frames the test steps, with a scene `level` and a scene `menu`. */
window.startPhaser = async ({ sequence, cutscene, physics = 'arcade', renderer = 'WEBGL', scale }) => {
  const files = { 'scene.json': { version: 1, ...sequence }, 'sheet.json': sheet() }
  const content = {
    version: 1,
    levels: { field: {} },
    cutscenes: { scene: { sequence: 'scene.json', exit: 'cut', ...cutscene } },
  }
  const loader = createLoader({ baseUrl: '/pack/', readText: (path) => JSON.stringify(files[path]) })
  const problems = []
  const extras = (cradl, element) => [createVideo(cradl, element)]
  const game = new Phaser.Game({
    type: Phaser[renderer],
    width: 160,
    height: 120,
    backgroundColor: '#0000ff',
    banner: false,
    scale,
    input: { gamepad: true },
    audio: { noAudio: true },
    physics: { default: physics, matter: { gravity: { y: 0 } } },
    plugins: { scene: [cradlPlugin({ content, loader, onProblem: (message) => problems.push(message), extras })] },
    scene: [
      { key: 'level', create() {} },
      { key: 'menu', create() {} },
    ],
  })
  await new Promise((resolve) => game.events.once('poststep', resolve))
  game.loop.stop()
  const level = game.scene.getScene('level')
  const colors = game.textures.createCanvas('colors', 24, 8)
  for (const [index, color] of ['#ff0000', '#00ff00', '#ffff00'].entries()) {
    colors.context.fillStyle = color
    colors.context.fillRect(index * 8, 0, 8, 8)
    colors.add(index, 0, index * 8, 0, 8, 8)
  }
  colors.refresh()

  const brush = new OffscreenCanvas(160, 120).getContext('2d', { willReadFrequently: true })
  let now = 0
  function step(frames = 1) {
    for (let frame = 0; frame < frames; frame++) {
      now += 1000 / 60
      game.step(now, 1000 / 60)
    }
    brush.drawImage(game.canvas, 0, 0)
  }

  /** The centre and the area of what the last frame drew in a colour. */
  function find(color) {
    const { data } = brush.getImageData(0, 0, 160, 120)
    let [x, y, area] = [0, 0, 0]
    for (let at = 0; at < 160 * 120; at++) {
      if ([16, 8, 0].some((shift, channel) => Math.abs(data[at * 4 + channel] - ((color >> shift) & 255)) > 127))
        continue
      x += (at % 160) + 0.5
      y += Math.floor(at / 160) + 0.5
      area++
    }
    return area > 0 ? { x: x / area, y: y / area, area } : null
  }

  /** Plays the cutscene, and steps until its first frame has been drawn. */
  async function play() {
    const playback = level.cradl.play('scene')
    while (playback.phase !== 'playing' && !playback.outcome) {
      step()
      // Time stands still while a file loads, so that no deadline passes.
      const loads = () => level.cradl.tick(0) ?? playback.pending.length > 0
      while (playback.phase !== 'playing' && loads()) await new Promise((resolve) => setTimeout(resolve, 5))
    }
    step()
    return playback
  }

  Object.assign(window, { game, level, cradl: level.cradl.use(scripts), problems, step, find, play })
}
