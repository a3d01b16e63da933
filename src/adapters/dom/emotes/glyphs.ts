import type { EmoteName } from '../../../common/emotes.js'
import { makeSvg } from '../layer.js'

const INK = '#22203a'
const BALLOON = 'M10 2h12a8 8 0 0 1 8 8v10a8 8 0 0 1-8 8h-2l-4 5-4-5h-2a8 8 0 0 1-8-8V10a8 8 0 0 1 8-8z'

/** In a box of 32 by 35. Each is a colour, the path that is filled, and the path that is stroked with its width. */
const GLYPHS: Readonly<Record<EmoteName, readonly [color: string, filled: string, stroked?: string, width?: number]>> =
  {
    surprise: ['#e5392f', 'M13.3 7.5q0-2 2.7-2t2.7 2l-1.1 9.5q-1.6 1.6-3.2 0z', 'M16 22.5v0', 4.6],
    question: ['#2472d8', '', 'M11.5 11c.5-5.5 9.5-5 9 .2-.3 3.3-4.5 3-4.5 6.3M16 22.6v.4', 3.4],
    heart: ['#ec3d6e', 'M16 24C3 16 7.5 7 12.5 7.5q2.5.3 3.5 3 1-2.7 3.5-3C24.5 7 29 16 16 24z'],
    anger: [
      '#d9262c',
      '',
      'M8 12.5q5.5 0 5.5-5.5M18.5 7q0 5.5 5.5 5.5M24 17.5q-5.5 0-5.5 5.5M13.5 23q0-5.5-5.5-5.5',
      2.8,
    ],
    sweat: ['#2b9fe6', 'M16 5q6 8.5 6 13a6 6 0 0 1-12 0q0-4.5 6-13zm-3.8 13q0 3.5 3.3 4-2-1.5-2-4z'],
    dots: [INK, '', 'M9.5 15.5v0M16 15.5v0M22.5 15.5v0', 4.2],
    note: [
      '#8445d6',
      'M8 21.3a3.1 2.7 0 1 0 0-.1zM17.5 19.3a3.1 2.7 0 1 0 0-.1z',
      'M13.2 21V9l9.5-2v12M13.2 10.5l9.5-2',
      2,
    ],
    idea: [
      '#eda200',
      'M13 20c0-3-3.2-4-3.2-8.3a6.2 6.2 0 0 1 12.4 0C22.2 16 19 17 19 20z',
      'M13.8 22.2h4.4M15 24.7h2',
      1.8,
    ],
    sleep: ['#4b59c9', '', 'M8.5 14h7.5l-7.5 8.5h7.5M19 7.5h5l-5 6h5', 2.3],
  }

/** Draws one of the package's emotes, in its balloon. Any other name draws nothing. */
export function drawGlyph(parent: HTMLElement, name: string): void {
  if (!Object.hasOwn(GLYPHS, name)) return
  const [color, filled, stroked = '', width = 0] = GLYPHS[name as EmoteName]
  const svg = makeSvg('svg', parent, { viewBox: '0 0 32 35', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' })
  makeSvg('path', svg, { d: BALLOON, fill: '#fffdf6', stroke: INK, 'stroke-width': '1.6' })
  makeSvg('path', svg, { d: filled, fill: color })
  makeSvg('path', svg, { d: stroked, fill: 'none', stroke: color, 'stroke-width': String(width) })
}
