export { mediaUrl } from '../state/pack.js'
