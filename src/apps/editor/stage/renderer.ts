// Lets Pixi run under the page's Content-Security-Policy, which forbids eval.
import 'pixi.js/unsafe-eval'
import { autoDetectRenderer, type Renderer } from 'pixi.js'
import { loadRigKinds, type RigKinds } from '../../stage/rig-kinds.js'
import type { Size } from '../ui/size.js'

// These exist once `startRenderer` has resolved, and never change.
/** One renderer for the whole page. Its canvas moves to whichever page draws. */
export let renderer: Renderer
export let rigKinds: RigKinds

export async function startRenderer(): Promise<void> {
  rigKinds = await loadRigKinds()
  renderer = await autoDetectRenderer({
    background: '#0b1026',
    autoDensity: true,
    resolution: Math.min(devicePixelRatio, 2),
    eventFeatures: { move: false, globalMove: false, click: false, wheel: false },
  })
}

export function fitRenderer({ width, height }: Size): void {
  if (width !== renderer.screen.width || height !== renderer.screen.height)
    renderer.resize(Math.max(1, width), Math.max(1, height))
}
