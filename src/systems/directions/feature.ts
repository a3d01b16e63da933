import { ensure } from '../../common/maps.js'
import { Blocking, Directed, Direction, Skipping } from '../../components/direction.js'
import { PlaybackState } from '../../components/playback.js'
import { asName, checkLive, refuse } from '../checks.js'
import type { Core, Feature, Listener } from '../core.js'
import { lettersOf } from '../publish-events.js'
import { emitFact } from '../report.js'
import { runOn } from '../scene/prepare.js'
import { isPlaying, sceneOf } from '../scene/state.js'
import type { DirectionsApi } from './api.js'
import { clearStage, handOverFade, troupeOf } from './blocking.js'
import { Announced, type Travel } from './built-in/travel.js'
import { shakeCamera } from './camera.js'
import { awaitCommand, callHandler, settleCommand } from './command.js'
import { directionRunner } from './direct.js'
import { Directing } from './directing.js'
import { poseBlocking } from './pose-blocking.js'

/** What a story can tell the stage to do, and the game's own commands. */
export const directions: Feature<DirectionsApi> = {
  name: 'directions',
  components: [Blocking, Directed, Skipping],
  runners: [directionRunner],
  systems: { run: [goOnSkipping], pose: [poseBlocking], deriveScreen: [shakeCamera] },
  controls: { awaitCommand, settleCommand },
  on: { arrive: followIntoLevel },
  install(core): DirectionsApi {
    const { ecs, player, mail } = core
    const directing = ecs.add(Directing, { entity: player.entity, commands: new Map(), routeOf: null })
    ecs.onRemove(Blocking, (blocking) => handOverFade(core, blocking))
    ensure(mail.listeners, 'command', () => new Set()).add(
      ((event) => event.type === 'command' && callHandler(core, event)) as Listener,
    )
    return {
      command(spelt, handler, { gameplay = false } = {}) {
        checkLive(core)
        const name = asName('command', spelt).toLowerCase()
        if (typeof handler !== 'function') refuse('command', name, 'needs a function')
        const command = { handler, gameplay }
        directing.commands.set(name, command)
        emitFact(core, {
          kind: 'action',
          name: 'step',
          args: [{ do: 'command', name, gameplay }],
          inTick: mail.publishing,
        })
        return () => void (directing.commands.get(name) === command && directing.commands.delete(name))
      },
      setRoutes(routeOf) {
        directing.routeOf = routeOf
      },
    }
  },
}

function goOnSkipping(core: Core): void {
  for (const { entity } of core.ecs.query(Skipping)) {
    if (!isPlaying(core.ecs.of(entity, PlaybackState))) continue
    core.ecs.remove(entity, Skipping)
    runOn(core, entity, 'skip')
  }
}

/** For the scenes that have outlasted an arrival. Their fade stays, and the rest was of the old level. */
function followIntoLevel(core: Core): void {
  const { ecs } = core
  for (const { entity } of ecs.query(Blocking)) clearStage(core, troupeOf(core, sceneOf(core, entity)))
  // An arrival is no answer to a travel that the game has yet to hear of.
  if (lettersOf(core).some(({ event, heard }) => !heard && event.type === 'travel')) return
  for (const { entity, state } of ecs.query(Direction)) {
    if (!ecs.has(entity, Announced)) continue
    ;(state as Travel).arrived = true
    ecs.remove(entity, Announced)
  }
}
