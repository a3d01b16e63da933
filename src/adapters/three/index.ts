export type { Extra } from '../host/connect-page.js'
export type { ClipOptions } from './clips.js'
export { createThreeCradl, type ThreeCradl, type ThreeOptions } from './create-three-cradl.js'
export type { ThreeRig } from './props.js'
