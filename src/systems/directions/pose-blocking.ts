import { removeItem } from '../../common/lists.js'
import { Blocking } from '../../components/direction.js'
import { PlaybackState } from '../../components/playback.js'
import { OnScreen } from '../../components/screen.js'
import { AXES } from '../../sequence/names.js'
import type { Core } from '../core.js'
import { isSandboxed, sceneOf } from '../scene/state.js'
import { type DirectedActor, relist, type Troupe, troupeOf } from './blocking.js'
import { directedCamera } from './camera.js'
import { entityIn, gameValue } from './places.js'

/** Puts each scene's camera and fade on the screen, and stops showing what the game has taken. */
export function poseBlocking(core: Core): void {
  const { ecs } = core
  for (const { entity, fade } of ecs.query(Blocking)) {
    const scene = sceneOf(core, entity)
    const { phase, step } = ecs.of(scene, PlaybackState)
    if (phase === 'waiting' || phase === 'loading') continue
    const troupe = troupeOf(core, scene)
    for (const performer of troupe.watched) watch(core, troupe, performer, step)
    const camera = directedCamera(core, troupe)
    const shown = ecs.get(entity, OnScreen)
    if (shown) Object.assign(shown.picture, { camera, fade })
    else if (camera || fade > 0)
      ecs.add(OnScreen, { entity, scene, picture: { camera, fade, letterbox: 0, subtitle: null, subtitles: [] } })
  }
}

function watch(core: Core, troupe: Troupe, performer: DirectedActor, seconds: number): void {
  const { values, handed, clip, inParent } = performer.pose.blocking
  if (clip?.loopSeconds) clip.time = (clip.time + seconds) % clip.loopSeconds
  const entity = entityIn(core, troupe, performer.pose.binding)
  const now = (property: string): unknown => gameValue(core, entity, property) ?? null
  // A sandboxed scene hands nothing over, so what the game does meanwhile is no answer to it.
  const taken = Object.keys(isSandboxed(core, troupe.entity) ? {} : handed).filter(
    (property) => now(property) !== handed[property],
  )
  // A place is taken whole. An axis that was right already would else pin the actor, on a lift or over a drop.
  if (taken.some((property) => AXES.includes(property)))
    taken.push(...AXES.filter((axis) => axis in handed && now(axis) === values[axis]))
  for (const property of taken) {
    delete values[property]
    delete handed[property]
    removeItem(inParent, property)
  }
  if (taken.length > 0) relist(core, performer)
  if (Object.keys(handed).length === 0 && !clip?.loopSeconds) troupe.watched.delete(performer)
}
