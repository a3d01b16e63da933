// Two ways from the keys that are down to a peer's orders: directly, and through CRADL.
import { installCradl } from 'cradl'
import { createLoader } from 'cradl/content'

const content = { version: 1, levels: { harbor: { intro: { sequence: 'intro.json' } } } }
const intro = {
  version: 1,
  duration: 3,
  tracks: [
    {
      binding: 'Camera',
      property: 'zoom',
      keys: [
        { time: 0, value: 4 },
        { time: 3, value: 1 },
      ],
    },
  ],
  cameras: [{ binding: 'Camera', follow: 'Player' }],
  shots: [{ time: 0, camera: 'Camera' }],
}

export function plainControls() {
  return { read: (_seconds, keys) => ({ thrust: Number(keys.right), fire: keys.fire }) }
}

export function cradlControls(peer, via) {
  const loader = createLoader({ readText: () => JSON.stringify(intro) })
  const cradl = installCradl(peer.world, { content, loader, poseOf: peer.poseOf, settings: { minLoadingSeconds: 0 } })
  cradl.arrive('harbor', { via })
  cradl.possess(peer.ship)
  cradl.markVisualsApplied(peer.ship)
  return {
    cradl,
    read(seconds, keys) {
      cradl.setControl('key:KeyD', Number(keys.right))
      cradl.setControl('key:Space', Number(keys.fire))
      cradl.tick(seconds)
      return { thrust: cradl.input.move.x, fire: cradl.input.wasPressed('fire') }
    },
  }
}
