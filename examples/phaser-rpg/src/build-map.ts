import type Phaser from 'phaser'

export interface BuiltMap {
  map: Phaser.Tilemaps.Tilemap
  water: Phaser.Tilemaps.TilemapLayer
  solids: Phaser.Physics.Arcade.StaticGroup
}

/** Draws a Tiled map. Each point of its `scenery` layer is the foot of a picture, which blocks the way there. */
export function buildMap(scene: Phaser.Scene, key: string): BuiltMap {
  const map = scene.make.tilemap({ key })
  const tiles = map.addTilesetImage('ground') as Phaser.Tilemaps.Tileset
  const water = map.createLayer('ground', tiles) as Phaser.Tilemaps.TilemapLayer
  water.setCollisionByProperty({ solid: true })
  const solids = scene.physics.add.staticGroup()
  for (const { type, name, x = 0, y = 0 } of map.getObjectLayer('scenery')?.objects ?? []) {
    const picture = scene.add.image(x, y, 'scenery', type).setOrigin(0.5, 1).setDepth(y).setName(name)
    solids.add(picture)
    const width = ['oak', 'maple', 'pine'].includes(type) ? 14 : picture.width
    const depth = picture.width > 60 ? 34 : 10
    const body = picture.body as Phaser.Physics.Arcade.StaticBody
    body.setSize(width, depth, false).setOffset((picture.width - width) / 2, picture.height - depth)
  }
  scene.physics.world.setBounds(0, 0, map.widthInPixels, map.heightInPixels)
  return { map, water, solids }
}
