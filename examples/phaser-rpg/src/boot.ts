import Phaser from 'phaser'
import { connectHud } from './hud.js'
import { loadSave } from './save.js'

const ACTORS = ['wren', 'orla', 'bram', 'hen']

/** Loads the game's own art, and starts a new game or the saved one. */
export class Boot extends Phaser.Scene {
  preload(): void {
    for (const key of ACTORS) this.load.aseprite(key, `sprites/${key}.png`, `sprites/${key}.json`)
    for (const key of ['village', 'shrine']) this.load.tilemapTiledJSON(key, `maps/${key}.tmj`)
    this.load.atlas('scenery', 'sprites/scenery.png', 'sprites/scenery.json')
    this.load.image('ground', 'maps/ground.png')
  }

  create(): void {
    // A scene's walk to the left finds the animation `wren-walk-left` by the sprite's texture.
    for (const key of ACTORS) {
      const { frames, meta } = this.cache.json.get(key)
      for (const { name, from, to } of meta.frameTags) {
        const range = this.anims.generateFrameNames(key, { start: from, end: to })
        this.anims.create({ key: `${key}-${name}`, frames: range, frameRate: 1000 / frames[from].duration, repeat: -1 })
      }
    }
    const save = loadSave(this.cradl)
    this.scene.start('world', save ? { map: save.map, at: 'Entry', save } : { map: 'village', at: 'Start' })

    const { cradl } = this
    connectHud(cradl, this.game)
    if (import.meta.env.DEV) import('cradl/editor').then(({ attachEditor }) => attachEditor(cradl))
  }
}
