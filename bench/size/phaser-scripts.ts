// A Phaser game with the dialogue box and scripts, and no pack.
import { scripts } from 'cradl'
import { createDialogueBox } from 'cradl/dom'
import { cradlPlugin } from 'cradl/phaser'
import Phaser from 'phaser'

class Level extends Phaser.Scene {
  create(): void {
    this.add.circle(40, 40, 12, 0xff0000).setName('Mom')
    this.cradl.define('hello', function* (scene) {
      yield* scene.walk('Mom', { x: 200, y: 40 })
      yield* scene.say('Mom', 'Going out?')
    })
    this.cradl.play('hello')
  }
}

const plugin = cradlPlugin({ extras: (cradl, element) => [createDialogueBox(cradl.use(scripts), element)] })
new Phaser.Game({ scene: Level, plugins: { scene: [plugin] } })
