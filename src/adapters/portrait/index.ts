import '../pixi/on-server/import-pixi.js'

export type { PortraitHit } from '../pixi/portrait/hit-test.js'
export { createPortrait } from './create-portrait.js'
export type { PortraitCanvas, PortraitOptions, PortraitSubject } from './types.js'
