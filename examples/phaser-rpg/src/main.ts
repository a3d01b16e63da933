import { conversations } from 'cradl'
import { loadPack } from 'cradl/content'
import { createDialogueBox } from 'cradl/dom'
import { createAudio } from 'cradl/howler'
import { inkSource } from 'cradl/ink/source'
import { cradlPlugin } from 'cradl/phaser'
import Phaser from 'phaser'
import { Boot } from './boot.js'
import { World } from './world.js'

const plugin = cradlPlugin({
  ...(await loadPack('scenes/content.json')),
  sortByY: true,
  settings: { textSpeed: 60 },
  extras: (cradl, element) => [createAudio(cradl), createDialogueBox(cradl.use(conversations(inkSource)), element)],
})

const game = new Phaser.Game({
  width: 960,
  height: 540,
  pixelArt: true,
  roundPixels: false,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  audio: { noAudio: true },
  physics: { default: 'arcade', arcade: { fixedStep: false } },
  plugins: { scene: [plugin] },
  scene: [Boot, World],
})

// For the browser's console.
Object.assign(window, { game })
