export type { Extra } from '../host/connect-page.js'
export type { PhaserActor, PhaserOptions } from './options.js'
export { cradlPlugin } from './plugin.js'
export type { PhaserCradl } from './scene-api.js'
