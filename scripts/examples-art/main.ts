import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ROOT, run, tool } from '../root.js'
import { backdrop, SHRINE, tiledMap, tileset, VILLAGE } from './maps.js'
import { writeWaltz } from './music.js'
import { henSheet, personSheet, portrait } from './people.js'
import { robotGlb } from './robot.js'
import { flameSheet, sceneryPictures } from './scenery.js'
import { atlas, type Sheet } from './sheets.js'

// Makes the examples' pictures, maps, music and model. The music needs ffmpeg.
const RPG = 'phaser-rpg/public'
const scenery = sceneryPictures()

function write(path: string, data: string | Buffer): void {
  const file = join(ROOT, 'examples', path)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, data)
}

function writeSheet(path: string, { picture, json }: Sheet): void {
  write(`${path}.png`, picture.toPng())
  write(`${path}.json`, `${JSON.stringify(json)}\n`)
}

for (const person of ['wren', 'orla', 'bram'] as const) {
  writeSheet(`${RPG}/sprites/${person}`, personSheet(person))
  write(`${RPG}/scenes/faces/${person}.png`, portrait(person).toPng())
}
writeSheet(`${RPG}/sprites/hen`, henSheet())
writeSheet(`${RPG}/sprites/scenery`, atlas('scenery', scenery))
writeSheet(`${RPG}/scenes/flame`, flameSheet())
write(`${RPG}/maps/ground.png`, tileset().toPng())
for (const [name, plan] of Object.entries({ village: VILLAGE, shrine: SHRINE })) {
  write(`${RPG}/maps/${name}.tmj`, `${JSON.stringify(tiledMap(plan))}\n`)
  write(`${RPG}/scenes/backdrops/${name}.png`, backdrop(plan, scenery).toPng())
}
writeWaltz(join(ROOT, 'examples', RPG, 'scenes/waltz.mp3'))
write('three-host/public/robot.glb', await robotGlb())
run(tool('biome'), ['format', '--write', 'examples'])
