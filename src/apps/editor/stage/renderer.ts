// Lets Pixi run under the page's Content-Security-Policy, which forbids eval.
import 'pixi.js/unsafe-eval'
import { autoDetectRenderer, type Renderer } from 'pixi.js'
import { loadRigKinds, type RigKinds } from '../../stage/rig-kinds.js'
import { Sky } from '../../stage/sky.js'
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

let sky: Sky | undefined

/** It outlives every stage, so that the stars stay put from one to the next. */
export function sharedSky(): Sky {
  sky ??= new Sky()
  return sky
}

/** Puts the canvas in an element. Gives the holder of subtitles and the dialogue box, which the editor's styles do not reach. */
export function mountPicture(element: HTMLElement): HTMLElement {
  const [host, layers] = [document.createElement('div'), document.createElement('div')]
  host.className = 'layers'
  layers.style.height = '100%'
  host.attachShadow({ mode: 'open' }).append(layers)
  element.prepend(renderer.canvas, host)
  return layers
}

export function fitRenderer({ width, height }: Size): void {
  if (width !== renderer.screen.width || height !== renderer.screen.height)
    renderer.resize(Math.max(1, width), Math.max(1, height))
}
