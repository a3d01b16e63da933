import { make, makeSvg, setShown } from '../dom/layer.js'
import type { VideoTrack } from './video-track.js'

export const UNMUTE_CSS = `
:where(.cradl-unmute) { position: absolute; inset: 0; pointer-events: auto; cursor: pointer; }
:where(.cradl-unmute > svg) {
  position: absolute; top: 12px; left: 12px; width: 44px; height: 44px; padding: 10px; border-radius: 50%;
  background: #000a; fill: none; stroke: var(--_text); stroke-width: 2; stroke-linecap: round; stroke-linejoin: round;
}
`

const CROSSED_SPEAKER = 'M2 9h4l5-4v14l-5-4H2zM16 9l6 6M22 9l-6 6'

/**
 * Lies over a video that the browser has silenced, and takes the click or tap that turns its sound on, which would else
 * skip it. It takes only one for each video, so a browser that goes on refusing cannot keep the player there.
 */
export function createUnmuteCover(layer: HTMLElement): (front: VideoTrack | undefined) => void {
  const cover = make('cradl-unmute', layer)
  const pressed = new WeakSet<VideoTrack>()
  let covered: VideoTrack | undefined
  cover.dataset.cradlIgnore = ''
  makeSvg('path', makeSvg('svg', cover, { viewBox: '0 0 24 24', 'aria-hidden': 'true' }), { d: CROSSED_SPEAKER })
  cover.addEventListener('pointerdown', () => covered && pressed.add(covered))
  return (front) => {
    covered = front?.silenced && !pressed.has(front) ? front : undefined
    setShown(cover, covered !== undefined)
  }
}
