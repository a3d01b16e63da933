import { encodePath } from '../../../assets/paths.js'
import { mediaRevision } from '../state/pack.js'

/** The address of an image or a sound. It changes when any of them does. */
export function mediaUrl(path: string): string {
  return new URL(`/pack/${mediaRevision.value}/${encodePath(path)}`, location.href).href
}
