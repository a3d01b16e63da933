import '@fontsource/oxanium/600.css'
import { drawContactSheet, drawFilm } from './sheets.js'
import { shoot } from './studio.js'
import { TAKES } from './takes.js'

const exposed = { drawContactSheet, drawFilm, shoot, TAKES }
Object.assign(window, { studio: exposed })

declare global {
  const studio: typeof exposed
}
