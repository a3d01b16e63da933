import { getAllEntities, hasComponent } from 'bitecs'
import type { Hold } from '../../components/holds.js'
import type { PlaybackEntry } from '../../systems/playback/entry.js'
import { syncWorld } from '../../systems/world/sync-world.js'
import { dialogueOf, storyCountOf } from '../dialogue.js'
import type { Host } from '../host.js'
import type { Step, StepName } from '../steps.js'
import { type FullRuntime, fullRuntimeOf } from './full-runtime.js'

/** What a host does to clear every cause that is its own. Hung loads stay hung, and armed throws stay armed. */
export function clearingSteps({ cradl, entities }: Host): Step[] {
  syncWorld(fullRuntimeOf(cradl))
  const { tables, bySerial, player, scene } = fullRuntimeOf(cradl)
  const releases = (rows: readonly Hold[], name: StepName, field = 'reason'): Step[] =>
    rows
      .filter((hold) => hold.owner === 'host')
      .map(({ entity, reason }) =>
        tables.Owner.get(entity) ? { do: 'releaseHold', hold: reason } : { do: name, [field]: reason },
      )
  const steps = [
    ...releases(tables.LoadingHold.rows, 'releaseLoading'),
    ...releases(tables.InputSuppression.rows, 'endCinematic', 'tag'),
    ...releases(tables.HudHold.rows, 'showHud'),
    ...releases(tables.AmbienceSuppression.rows, 'releaseAmbience'),
    ...releases(tables.FeedBlock.rows, 'unblockFeed'),
    ...releases(tables.Fade.rows, 'releaseFade'),
  ]
  for (const [playback, entry] of bySerial) {
    for (const reason of entry.playhead.pauses) steps.push({ do: 'resume', reason, playback })
    if (lastsUntilStopped(entry)) steps.push({ do: 'stop', playback })
  }
  for (const { id } of tables.Preload.rows) steps.push({ do: 'releasePreload', cutscene: id })
  if (!player.alive) steps.push({ do: 'respawn' })
  if (!scene.widgetVisible) steps.push({ do: 'showPreview' })
  const { pawn } = cradl
  if (pawn === null) steps.push({ do: 'possess' }, { do: 'visualsApplied' })
  for (const [entity, id] of entities) {
    if (id === pawn && !tables.VisualsApplied.component[id]) steps.push({ do: 'visualsApplied', entity })
  }
  return steps
}

/** Before it has loaded, nobody can say whether a background sequence will wait for a signal. */
function lastsUntilStopped({ request, assets }: PlaybackEntry): boolean {
  const mayWait = assets.sequence?.waits?.some(({ signal }) => signal !== undefined) ?? !assets.sequence
  return request.kind === 'rehearsal' || (!request.foreground && (request.loop || mayWait))
}

/** A story may go round for as long as the player likes, so this many presses are not held against it. */
const MOST_PRESSES = 2000

const PROMISE: Readonly<Record<string, (runtime: FullRuntime, host: Host) => boolean>> = {
  'the player has input': ({ input }) => input.context === 'gameplay',
  'the screen is clear': ({ screen }) => !screen.loading && screen.fade === 0,
  'the HUD is shown': ({ screen }) => screen.hud,
  'the pawn is visible': ({ screen }) => screen.pawnVisible,
  'the ambience sounds': ({ tables }) =>
    tables.AmbienceSource.rows.every((source) => source.fade === 1 && !source.leaving),
  'the portrait is live': ({ preview }) => preview.ready && preview.active && preview.blocked.length === 0,
  'the player can be hurt': ({ screen }) => !screen.protected,
  'no entity is left behind': (runtime) => {
    const { Owned, AmbienceSource, Override, Role } = runtime.tables
    return (
      Owned.rows.length === 1 + AmbienceSource.rows.length + storyCountOf(runtime) &&
      Override.rows.length + Role.rows.length === 0
    )
  },
  'no load is left behind': ({ scene }, { loader }) =>
    loader.live.filter(({ kind }) => kind !== 'story').length ===
    Number(scene.cockpit.rig !== null) + Number(scene.pilot.rig !== null),
}
const promises = Object.entries(PROMISE)

/**
 * With every cause cleared, ticks until the promise holds. Returns the parts that still fail when all the time that
 * the settings and the sequences allow has passed. `tick` may return true for a state that is known to come right.
 */
export function awaitPromise(host: Host, tickSeconds: number, tick: () => unknown): string[] {
  const runtime = fullRuntimeOf(host.cradl)
  const { settings, tables } = runtime
  const step = Math.min(tickSeconds, settings.maxTickSeconds)
  // Every wait may start, and end, a tick late.
  const ticksOf = (...waits: number[]): number => waits.reduce((sum, wait) => sum + Math.ceil(wait / step) + 2, 0)
  const { loadTimeoutSeconds, fadeOutSeconds, fadeInSeconds, minPlaceholderSeconds } = settings
  const playbacks = runtime.bySerial.size
  // Each throw that is still armed may cost the portrait a rig, and so another placeholder.
  let ticksLeft =
    ticksOf(
      settings.minLoadingSeconds,
      settings.graceSeconds,
      fadeInSeconds,
      ...tables.Fade.rows.map((fade) => fade.seconds),
    ) +
    ticksOf(loadTimeoutSeconds, Math.max(settings.ambienceFadeSeconds, settings.musicCrossfadeSeconds)) +
    ticksOf(minPlaceholderSeconds) * (1 + host.traps.armed.length) +
    ticksOf(loadTimeoutSeconds, fadeOutSeconds) * playbacks
  // A callback that is still armed to call an action may start all of it again.
  ticksLeft *= 1 + host.traps.armed.filter(({ step }) => step).length
  const most = playbacks + host.traps.armed.length
  const allowed = new Set<PlaybackEntry>()
  for (let presses = 0; ticksLeft > 0; ticksLeft--) {
    for (const entry of runtime.bySerial.values()) {
      const { assets, playhead, request } = entry
      // A callback or a story may have started it since the causes were cleared.
      if (assets.sequence && lastsUntilStopped(entry)) host.apply({ do: 'stop', playback: request.serial })
      if (!assets.sequence || allowed.has(entry) || allowed.size > most + presses) continue
      allowed.add(entry)
      const signals = (assets.sequence.waits ?? []).map(({ timeout = loadTimeoutSeconds }) => timeout)
      const blend = typeof request.exit === 'object' ? request.exit.blend : 0
      ticksLeft += ticksOf(assets.sequence.duration / playhead.rate, blend, ...signals)
    }
    // A conversation waits for the player, who reads on and tries each choice in turn.
    const dialogue = dialogueOf(host.cradl)
    if (dialogue && presses++ < MOST_PRESSES) {
      const { choices } = dialogue
      host.apply(choices.length > 0 ? { do: 'choose', index: presses % choices.length } : { do: 'advance' })
      ticksLeft++
    }
    if (tick() === true || promises.every(([, holds]) => holds(runtime, host))) return []
  }
  return promises.filter(([, holds]) => !holds(runtime, host)).map(([name]) => `once all causes are cleared, ${name}`)
}

/** What a disposed install has failed to take with it. */
export function leftAfterDispose({ cradl, world, loader, entities, bystanders }: Host): string[] {
  const ours = Object.values(cradl.components)
  const all = getAllEntities(world)
  const clean =
    all.length === entities.size + bystanders &&
    all.every((entity) => !ours.some((component) => hasComponent(world, entity, component)))
  return [
    ...(clean ? [] : ['dispose leaves no entity']),
    ...(loader.live.length === 0 ? [] : ['dispose leaves no load']),
  ]
}
