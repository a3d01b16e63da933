export { type Audio, type AudioOptions, createAudio } from './create-audio.js'
export type { EffectPlace } from './effects.js'
