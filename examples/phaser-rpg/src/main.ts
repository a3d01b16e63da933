import { conversations, DEFAULT_INPUT_MAP } from 'cradl'
import { loadPack } from 'cradl/content'
import { createDialogueBox, speechBubbles } from 'cradl/dom'
import { createAudio } from 'cradl/howler'
import { inkSource } from 'cradl/ink/source'
import { cradlPlugin } from 'cradl/phaser'
import Phaser from 'phaser'
import { Boot } from './boot.js'
import { World } from './world.js'

// The game reads its controls from CRADL too, which gives it a gamepad, a stick under the thumb and a button.
const { moveLeft, moveRight, moveUp, moveDown } = DEFAULT_INPUT_MAP.gameplay
const gameplay = { moveLeft, moveRight, moveUp, moveDown, act: { controls: ['key:KeyE', 'pad:0', 'touch:act'] } }

const plugin = cradlPlugin({
  ...(await loadPack('scenes/content.json')),
  sortByY: true,
  settings: { textSpeed: 60, walkSpeed: 56 },
  inputMap: { ...DEFAULT_INPUT_MAP, gameplay, system: {} },
  input: { touch: { labels: { 'touch:act': 'E' } } },
  extras: (cradl, element, project) => [
    createAudio(cradl),
    createDialogueBox(cradl.use(conversations(inkSource)), element, { bubbles: speechBubbles(project) }),
  ],
})

const sizeForScreen = () => (innerWidth < innerHeight ? { width: 540, height: 960 } : { width: 960, height: 540 })

const game = new Phaser.Game({
  ...sizeForScreen(),
  pixelArt: true,
  roundPixels: false,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  audio: { noAudio: true },
  physics: { default: 'arcade', arcade: { fixedStep: false } },
  plugins: { scene: [plugin] },
  scene: [Boot, World],
})

// A phone may be turned at any time.
addEventListener('resize', () => {
  const { width, height } = sizeForScreen()
  if (width !== game.scale.width) game.scale.setGameSize(width, height)
})

// For the browser's console.
Object.assign(window, { game })
