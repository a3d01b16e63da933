/** Each engine that the contract runs against, with its folder in node_modules. The oldest that we claim comes first. */
export const VERSIONS = [
  ['phaser', 'phaser-3.60'],
  ['phaser', 'phaser-3'],
  ['phaser', 'phaser'],
  ['pixi', 'pixi.js'],
  ['three', 'three-160'],
  ['three', 'three'],
]
