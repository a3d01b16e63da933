import { addEntity, createWorld } from 'bitecs'
import { installCradl } from 'cradl'
import { createLoader, parsePack } from 'cradl/content'
import { fileOf, nextFrame } from './support.js'

/** Draws from the state, with real files and rigs. */
export default async function ownRenderer() {
  const readText = fileOf('game')
  const world = createWorld()
  const cradl = installCradl(world, {
    content: parsePack(readText('content.json')),
    loader: createLoader({ readText }),
    poseOf: () => ({ x: 40, y: -20 }),
    settings: { minLoadingSeconds: 0.5, maxTickSeconds: 0.25 },
  })
  const frames: unknown[] = []
  const ship = addEntity(world)
  cradl.on('cue', (cue) => frames.push(cue))
  cradl.on('valueKept', (kept) => frames.push(kept))
  cradl.on('introEnded', (end) => frames.push(end))
  cradl.setLoadout('sable')
  cradl.setPilot('tik')
  cradl.setLanguage('es')
  cradl.arrive('anchorage', { via: 'menu' })
  cradl.possess(ship)
  cradl.markVisualsApplied(ship)
  do {
    cradl.tick(0)
    await nextFrame()
  } while (cradl.playback?.phase !== 'parked')

  for (let frame = 0; frame < 70; frame++) {
    cradl.tick(0.25)
    const { loading, fade, hud, pawnVisible, letterbox, subtitle, camera } = cradl.screen
    const actors = cradl.actors.map(({ entity, binding, loadout, rig }) => {
      const values = cradl.overrideOf(entity)
      const driven = values?.properties.map((property) => [property, values.get(property)])
      return { binding, loadout, scrubs: rig.scrub !== undefined, clip: values?.clip, driven }
    })
    const heard = cradl.ambience.map(({ id, sounding, heard, pan }) => [id, sounding, heard, pan])
    const view = camera && { x: camera.x, y: camera.y, zoom: camera.zoom, roll: camera.roll }
    frames.push({ loading, fade, hud, pawnVisible, letterbox, subtitle, view, actors, heard })
  }
  return frames
}
