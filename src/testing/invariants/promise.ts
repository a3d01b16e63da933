import { getAllEntities, hasComponent } from 'bitecs'
import { AmbienceSource } from '../../components/ambience.js'
import { Override, Role, VisualsApplied } from '../../components/cast.js'
import type { Component } from '../../components/define.js'
import { Direction } from '../../components/direction.js'
import * as holds from '../../components/holds.js'
import { Owned } from '../../components/owned.js'
import { PlaybackState, Preload, Wait } from '../../components/playback.js'
import { coreOf } from '../../create.js'
import type { Core } from '../../systems/core.js'
import { catchUp } from '../../systems/perform.js'
import { previewOf, previewSceneOf } from '../../systems/portrait/state.js'
import { Ticket } from '../../systems/scene/ticket.js'
import { entityOf } from '../../systems/world/actors.js'
import { dialogueOf } from '../dialogue.js'
import type { Host } from '../host.js'
import type { Step, StepName } from '../steps.js'

function scenesOf({ ecs }: Core): Ticket[] {
  return ecs.query(PlaybackState).map(({ entity }) => ecs.of(entity, Ticket))
}

/** What a host does to clear every cause that is its own. Hung loads stay hung, and armed throws stay armed. */
export function clearingSteps({ cradl, entities }: Host): Step[] {
  const core = coreOf(cradl)
  const { ecs, player } = core
  catchUp(core)
  const releases = (component: Component<holds.Hold>, name: StepName, field = 'reason'): Step[] =>
    ecs
      .query(component)
      .flatMap(({ entity, owner, reason }) =>
        owner === 'host' && ecs.of(entity, Owned).owner === null ? { do: name, [field]: reason } : [],
      )
  const steps = [
    ...ecs.query(holds.HoldGroup).map(({ serial }): Step => ({ do: 'releaseHold', hold: serial })),
    ...releases(holds.LoadingHold, 'releaseLoading'),
    ...releases(holds.InputSuppression, 'endCinematic', 'tag'),
    ...releases(holds.HudHold, 'showHud'),
    ...releases(holds.AmbienceSuppression, 'releaseAmbience'),
    ...releases(holds.FeedBlock, 'unblockFeed'),
    ...releases(holds.Fade, 'releaseFade'),
  ]
  for (const { handle } of scenesOf(core)) {
    for (const reason of handle.pauses) steps.push({ do: 'resume', reason, playback: handle.serial })
  }
  for (const { id } of ecs.query(Preload)) steps.push({ do: 'releasePreload', cutscene: id })
  if (!player.alive) steps.push({ do: 'respawn' })
  if (!previewSceneOf(core).widgetVisible) steps.push({ do: 'showPreview' })
  const { pawn } = cradl
  if (pawn === null) steps.push({ do: 'possess' }, { do: 'visualsApplied' })
  for (const [entity, actor] of entities) {
    if (actor === pawn && !ecs.has(entityOf(core, actor) as number, VisualsApplied))
      steps.push({ do: 'visualsApplied', entity })
  }
  return steps
}

/** A story may go round for as long as the player likes, so this many presses are not held against it. */
const MOST_PRESSES = 2000
const MOST_DIRECTED_SECONDS = 600

const PROMISE: Readonly<Record<string, (core: Core, host: Host) => boolean>> = {
  'the player has input': ({ input }) => input.context === 'gameplay',
  'the screen is clear': ({ screen }) => !screen.loading && screen.fade === 0,
  'the HUD is shown': ({ screen }) => screen.hud,
  'the pawn is visible': ({ screen }) => screen.pawnVisible,
  'the ambience sounds': ({ ecs }) => ecs.query(AmbienceSource).every((source) => source.fade === 1 && !source.leaving),
  'the portrait is live': (core) =>
    previewOf(core).ready && previewOf(core).active && previewOf(core).blocked.length === 0,
  'the player can be hurt': ({ screen }) => !screen.protected,
  'no entity is left behind': ({ ecs }) =>
    ecs.query(Owned).every(({ entity, lasting }) => lasting || ecs.has(entity, AmbienceSource)) &&
    ecs.query(Override).length + ecs.query(Role).length + ecs.query(holds.Fade).length === 0,
  'no load is left behind': (core, { loader }) => {
    const { cockpit, pilot } = previewSceneOf(core)
    return (
      loader.live.filter(({ kind }) => kind === 'file').length ===
      Number(cockpit.rig !== null) + Number(pilot.rig !== null)
    )
  },
}
const promises = Object.entries(PROMISE)

/**
 * With every cause cleared, ticks until the promise holds. Returns the parts that still fail when all the time that
 * the settings and the sequences allow has passed. `tick` may return true for a state that is known to come right.
 */
export function awaitPromise(host: Host, tickSeconds: number, tick: () => unknown): string[] {
  const core = coreOf(host.cradl)
  const { settings, ecs } = core
  const step = Math.min(tickSeconds, settings.maxTickSeconds)
  // Every wait may start, and end, a tick late.
  const ticksOf = (...waits: number[]): number => waits.reduce((sum, wait) => sum + Math.ceil(wait / step) + 2, 0)
  const { loadTimeoutSeconds, fadeOutSeconds, fadeInSeconds, minPlaceholderSeconds } = settings
  const playbacks = ecs.query(PlaybackState).length
  // Each throw that is still armed may cost the portrait a rig, and so another placeholder.
  let ticksLeft =
    ticksOf(
      settings.minLoadingSeconds,
      settings.graceSeconds,
      fadeInSeconds,
      ...ecs.query(holds.Fade).map((fade) => fade.seconds),
    ) +
    ticksOf(loadTimeoutSeconds, Math.max(settings.ambienceFadeSeconds, settings.musicCrossfadeSeconds)) +
    ticksOf(minPlaceholderSeconds) * (1 + host.traps.armed.length) +
    ticksOf(loadTimeoutSeconds, fadeOutSeconds) * playbacks
  // A callback that is still armed to call an action may start all of it again.
  ticksLeft *= 1 + host.traps.armed.filter(({ step }) => step).length
  const most = playbacks + host.traps.armed.length
  const allowed = new Set<Ticket>()
  for (let presses = 0, directed = 0; ticksLeft > 0; ticksLeft--) {
    for (const ticket of scenesOf(core)) {
      const { request, handle } = ticket
      // A callback or a story may have started it since the causes were cleared.
      if (request.loop || request.exit === 'stay') host.apply({ do: 'stop', playback: request.serial })
      if (!handle.rolling || allowed.has(ticket) || allowed.size > most + presses) continue
      allowed.add(ticket)
      const blend = typeof request.exit === 'object' ? request.exit.blend : 0
      const waits = handle.sequence?.waits.map(({ timeout = loadTimeoutSeconds }) => timeout) ?? []
      ticksLeft += ticksOf((handle.sequence?.duration ?? loadTimeoutSeconds) / handle.rate, blend, ...waits)
    }
    // A signal that is not bound to come is the host's to send, if the player can still get out.
    for (const { signal, timeout, waited } of ecs.query(Wait)) {
      if (timeout === null && waited > 0 && host.cradl.playback?.skippable !== false)
        host.apply({ do: 'signal', name: signal })
    }
    // A direction takes its time, and the game's commands finish.
    const directions = ecs.query(Direction)
    if (directions.length > 0 && directed++ < MOST_DIRECTED_SECONDS / step) ticksLeft++
    host.commands.advance(Infinity)
    for (const { id, command } of directions) if (command) host.apply({ do: 'settleCommand', id })
    // A conversation waits for the player, who reads on and tries each choice in turn.
    const dialogue = dialogueOf(host.cradl)
    if (dialogue && presses++ < MOST_PRESSES) {
      const { choices } = dialogue
      host.apply(choices.length > 0 ? { do: 'choose', index: presses % choices.length } : { do: 'advance' })
      ticksLeft++
    }
    if (tick() === true || promises.every(([, isKept]) => isKept(core, host))) return []
  }
  return promises.filter(([, isKept]) => !isKept(core, host)).map(([name]) => `once all causes are cleared, ${name}`)
}

/** What a disposed install has failed to take with it. */
export function leftAfterDispose({ cradl, world, loader, entityCount }: Host): string[] {
  const ours = Object.values(cradl.components)
  const all = getAllEntities(world)
  const clean =
    all.length === entityCount &&
    all.every((entity) => !ours.some((component) => hasComponent(world, entity, component)))
  return [
    ...(clean ? [] : ['dispose leaves no entity']),
    ...(loader.live.length === 0 ? [] : ['dispose leaves no load']),
  ]
}
