// The game of docs/tutorial.md. The lines that name cradl are the ones that the tutorial adds.
import { loadPack } from 'cradl/content'
import { createAudio } from 'cradl/howler'
import { cradlPlugin } from 'cradl/phaser'
import Phaser from 'phaser'

class Village extends Phaser.Scene {
  preload() {
    this.load.atlas('wren', 'sprites/wren.png', 'sprites/wren.json')
    this.load.atlas('scenery', 'sprites/scenery.png', 'sprites/scenery.json')
    this.load.tilemapTiledJSON('village', 'maps/village.tmj')
    this.load.image('ground', 'maps/ground.png')
  }

  create() {
    const map = this.make.tilemap({ key: 'village' })
    map.createLayer('ground', map.addTilesetImage('ground'))
    for (const { type, x, y } of map.getObjectLayer('scenery').objects)
      this.add.image(x, y, 'scenery', type).setOrigin(0.5, 1)
    this.hero = this.add.sprite(230, 275, 'wren', 0)
    this.keys = this.input.keyboard.createCursorKeys()
    this.cameras.main.setZoom(3).startFollow(this.hero)

    this.cradl.possess(this.hero)
    this.cradl.addMarks(map)
    this.input.keyboard.on('keydown-E', () => this.cradl.play('visitor'))
    if (import.meta.env.DEV) import('cradl/editor').then(({ attachEditor }) => attachEditor(this.cradl))
    window.scene = this
  }

  update(_time, milliseconds) {
    const step = Math.min(milliseconds, 100) * 0.05
    const { left, right, up, down } = this.keys
    this.hero.x += (right.isDown - left.isDown) * step
    this.hero.y += (down.isDown - up.isDown) * step
  }
}

new Phaser.Game({
  width: 960,
  height: 540,
  pixelArt: true,
  fps: { smoothStep: false },
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: Village,
  plugins: {
    scene: [cradlPlugin({ ...(await loadPack('scenes/content.json')), extras: (cradl) => [createAudio(cradl)] })],
  },
})
