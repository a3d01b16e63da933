import '@fontsource/oxanium/600.css'
import { drawDepth, drawFilm, drawMoods, drawReactions } from './sheets.js'
import { shoot } from './studio.js'
import { SWAY, TAKES } from './takes.js'

const exposed = { drawDepth, drawFilm, drawMoods, drawReactions, shoot, SWAY, TAKES }
Object.assign(window, { studio: exposed })

declare global {
  const studio: typeof exposed
}
