import { defineComponent } from '../../components/define.js'
import { AmbienceSuppression, Fade, HudHold, InputSuppression } from '../../components/holds.js'
import { Owned } from '../../components/owned.js'
import { Ending, PlaybackState } from '../../components/playback.js'
import { Foreground, IntroPlayback, QueuedCutscene } from '../../components/playback-view.js'
import { Sandboxed } from '../../components/sandboxed.js'
import type { Core } from '../core.js'
import { holdOn } from '../holds/take.js'
import { notify } from '../notify.js'
import { chainWithinTick } from '../schedule.js'
import { returnScenes } from './aside.js'
import { beginScene } from './create.js'
import { settleOutcome } from './end.js'
import { endOf, REMAINING } from './handle.js'
import { Awaited, raise, Ticket } from './ticket.js'

/** On the holds that a scene leaves for one tick, in which the code that awaits it may start the next. */
export const Lingering = defineComponent('Lingering')

/** Before the next one runs, or it would start from where this had left the actors and the camera. */
export function removeStoppedSandboxes({ ecs }: Core): void {
  for (const sandboxed of ecs.query(Sandboxed)) {
    const { entity } = sandboxed
    if (ecs.holds(Sandboxed, sandboxed) && ecs.has(entity, Ending)) ecs.despawn(entity)
  }
}

/** Removes each scene that has ended, and begins the next cutscene in line. */
export function removeEndedScenes(core: Core): void {
  const { ecs } = core
  let inView = false
  for (const ending of ecs.query(Ending)) {
    if (!ecs.holds(Ending, ending)) continue
    const { entity, outcome, phase, endsInView } = ecs.of(ending.entity, PlaybackState)
    if (ecs.has(entity, Foreground)) {
      inView = endsInView
      if ((outcome === 'completed' || outcome === 'skipped') && phase !== 'blendingOut')
        notify(core, 'handBack', entity)
    }
    ecs.despawn(entity)
  }
  // The black of a teardown reads whole on this tick, and clears from the next.
  for (const fade of ecs.query(Fade)) fade.moving ||= fade.owner === 'runtime'
  returnScenes(core)
  const [next] = ecs.query(QueuedCutscene)
  if (!next || ecs.query(Foreground).length > 0) return
  beginScene(core, next.entity)
  if (inView) chainWithinTick(core)
}

/** Runs as a scene's entity goes, whoever removes it. All that the scene took goes with that, so this only tells of it. */
export function announceEnd(core: Core, state: PlaybackState): void {
  const { ecs } = core
  const scene = state.entity
  const ticket = ecs.of(scene, Ticket)
  if (!state.outcome) settleOutcome(core, scene, 'aborted')
  const end = endOf(state)
  ticket.remains = {
    end,
    rows: new Map(REMAINING.map((component) => [component, ecs.get(scene, component)])),
    actors: new Map(Array.from(ticket.cast.roles.keys(), (name) => [name, ticket.handle.actorOf(name)])),
    hadInput: ecs.has(scene, Foreground),
  }
  // The loading screen is cover enough, unless the game removed the scene between ticks: it may be down by the next.
  if (ticket.remains.hadInput && (!core.screen.loading || ecs.isLost(scene))) {
    if (!state.endsInView) cover(core, ticket.request.tag)
    else if (ecs.has(scene, Awaited)) linger(core, scene)
  }
  if (ecs.has(scene, IntroPlayback)) raise(core, scene, { type: 'introEnded', ...end })
  else if (ecs.of(scene, Owned).owner === null)
    raise(core, scene, { type: 'cutsceneEnded', id: ticket.request.id, ...end })
  for (const settle of ticket.onEnd.splice(0)) settle()
}

/** It outlasts an emptied world, which may be what ended the scene. */
function cover(core: Core, tag: string): void {
  const hold = holdOn(core, core.ecs.spawn(null, true), 'runtime', tag)
  core.ecs.add(Fade, { ...hold, level: 1, target: 0, seconds: core.settings.fadeInSeconds, moving: false })
  core.screen.fade = 1
}

/** A promise's continuation runs only after the game has read this tick, and drawn it. */
function linger({ ecs }: Core, scene: number): void {
  const { entity } = ecs.add(Lingering, { entity: ecs.spawn() })
  for (const component of [InputSuppression, HudHold, AmbienceSuppression]) {
    const hold = ecs.get(scene, component)
    if (hold) ecs.add(component, { ...hold, entity, owner: 'runtime' })
  }
}

export function dropLingeringHolds({ ecs }: Core): void {
  for (const { entity } of ecs.query(Lingering)) ecs.despawn(entity)
}

/** Removes scenes in the order in which they were asked for. */
export function abortScenes({ ecs }: Core, matches: (scene: number) => boolean = () => true): void {
  for (const state of ecs.query(PlaybackState)) {
    const isRoot = ecs.holds(PlaybackState, state) && ecs.of(state.entity, Owned).owner === null
    if (isRoot && matches(state.entity)) ecs.despawn(state.entity)
  }
}
