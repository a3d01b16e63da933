import { addEntity, createWorld, observe, onAdd, onRemove, query } from 'bitecs'
import { installCradl, systems } from 'cradl'
import { parsePack } from 'cradl/content'
import { createScriptedLoader } from 'cradl/testing'
import { fileOf } from './support.js'

/** Runs the systems itself, and reads the components through bitECS. */
export default function ownSchedule() {
  const files = fileOf('game')
  const world = createWorld()
  const loader = createScriptedLoader({ files })
  const cradl = installCradl(world, {
    content: parsePack(files('content.json')),
    loader,
    settings: { minLoadingSeconds: 0, maxTickSeconds: 0.5 },
  })
  const { Foreground, QueuedCutscene, InputSuppression, Actor, Override, PreviewScene, Player } = cradl.components
  const log: unknown[] = []
  observe(world, onAdd(Foreground), (entity) => log.push(['began', Foreground[entity]?.id]))
  observe(world, onRemove(Foreground), () => log.push(['ended']))
  const ship = addEntity(world)
  cradl.setPilot('juno')
  cradl.setLoadout('ox')
  cradl.possess(ship)
  cradl.markVisualsApplied(ship)
  cradl.arrive('shoals', { via: 'travel' })
  cradl.play('warden', { tag: 'Cinematic.Boss' })

  const each = <Row>(component: readonly (Row | undefined)[], read: (row: Row) => unknown) =>
    Array.from(query(world, [component]), (entity) => JSON.stringify(read(component[entity] as Row))).sort()
  for (let frame = 0; frame < 50; frame++) {
    if (frame === 4) cradl.pause('menu')
    if (frame === 6) cradl.resume('menu')
    for (const system of systems) {
      system(cradl, 0.5)
      if (system.name === 'resolveInput') log.push(cradl.input.context)
    }
    loader.advance(0.5)
    if (cradl.preview.wantsCapture) cradl.acknowledgeCapture(cradl.preview.revision)
    const { playback } = cradl
    log.push({
      playback: playback && {
        fields: [playback.kind, playback.id, playback.tag, playback.path, playback.skippable, playback.phase],
        clock: [playback.time, playback.overrun, playback.rate, playback.rolling, playback.pauses.has('menu')],
        loaded: [playback.sequence?.duration, playback.pose?.bindings.length],
        sounds: playback.sounds.map(({ path, time, load }) => [path, time, load?.value]),
        isComponent: Foreground[playback.entity] === playback,
      },
      queued: each(QueuedCutscene, ({ id, tag, path }) => [id, tag, path]),
      holds: each(InputSuppression, ({ owner, reason, outlastsTravel }) => [owner, reason, outlastsTravel]),
      actors: each(Actor, ({ binding, loadout, rig }) => [binding, loadout, typeof rig.advance]),
      overrides: each(Override, ({ values }) => [values.binding, values.get('x')]),
      portrait: each(PreviewScene, ({ built, pilot }) => [built, pilot.key, pilot.rig !== null]),
      visited: each(Player, ({ visited, level }) => [level, visited.has('shoals')]),
    })
  }
  cradl.dispose()
  return log
}
