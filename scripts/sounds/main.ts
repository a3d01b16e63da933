// Makes every sound in the project: `npm run sounds`, or `npm run sounds -- NAME…` for some of them.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../root.js'
import { CATALOGUE } from './catalogue.js'
import { master, measure } from './master.js'

const MAX_PEAK_DB = -3
const MAX_LOUDNESS_ERROR = 0.5

const known = CATALOGUE.map(({ name }) => name)
const asked = process.argv.slice(2)
const unknown = asked.filter((name) => !known.includes(name))
if (unknown.length > 0) {
  console.error(`There is no sound called ${unknown.join(' or ')}. There are: ${known.join(', ')}.`)
  process.exit(2)
}

console.log(`${'sound'.padEnd(16)}${['LUFS', 'range', 'peak', 'kB'].map((title) => title.padStart(8)).join('')}`)
for (const piece of CATALOGUE.filter(({ name }) => asked.length === 0 || asked.includes(name))) {
  const file = join(ROOT, piece.folder, `${piece.name}.mp3`)
  master(piece, file)
  const { loudness, range, peak } = measure(file, piece.kind)
  const figures = [loudness, range, peak, statSync(file).size / 1000].map((figure) => figure.toFixed(1).padStart(8))
  console.log(`${piece.name.padEnd(16)}${figures.join('')}`)
  if (peak <= MAX_PEAK_DB && Math.abs(loudness - piece.loudness) <= MAX_LOUDNESS_ERROR) continue
  console.error(`${piece.name} should measure ${piece.loudness} LUFS and peak below ${MAX_PEAK_DB} dBFS.`)
  process.exitCode = 1
}
