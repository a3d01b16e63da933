// The game of the tutorials. The lines that name cradl are the ones that they add.
import { conversations } from 'cradl'
import { loadPack } from 'cradl/content'
import { createDialogueBox } from 'cradl/dom'
import { createAudio } from 'cradl/howler'
import { inkSource } from 'cradl/ink/source'
import { cradlPlugin } from 'cradl/phaser'
import Phaser from 'phaser'

const plugin = cradlPlugin({
  ...(await loadPack('scenes/content.json')),
  extras: (cradl, element) => [createAudio(cradl), createDialogueBox(cradl.use(conversations(inkSource)), element)],
})

class Village extends Phaser.Scene {
  preload() {
    for (const key of ['wren', 'orla', 'scenery']) this.load.atlas(key, `sprites/${key}.png`, `sprites/${key}.json`)
    this.load.tilemapTiledJSON('village', 'maps/village.tmj')
    this.load.image('ground', 'maps/ground.png')
  }

  create() {
    const map = this.make.tilemap({ key: 'village' })
    map.createLayer('ground', map.addTilesetImage('ground'))
    for (const { type, name, x, y } of map.getObjectLayer('scenery').objects)
      this.add.image(x, y, 'scenery', type).setOrigin(0.5, 1).setName(name)
    this.hero = this.add.sprite(230, 275, 'wren', 0)
    this.add.sprite(130, 282, 'orla', 0).setName('Orla')
    this.bag = []
    this.keys = this.input.keyboard.createCursorKeys()
    this.cameras.main.setZoom(3).startFollow(this.hero)

    this.cradl.possess(this.hero)
    this.cradl.command('give', ({ args }) => this.bag.push(args[0]))
    this.input.keyboard.on('keydown-E', () => this.cradl.play('visitor'))
    this.cradl.addMarks(map)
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
  plugins: { scene: [plugin] },
})
