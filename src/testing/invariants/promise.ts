import { getAllEntities, getEntityComponents } from 'bitecs'
import type { Hold } from '../../components/holds.js'
import type { IntroPlayback } from '../../components/playback.js'
import { runtimeOf } from '../../install.js'
import type { Runtime } from '../../systems/runtime.js'
import type { Host } from '../host.js'
import type { Step, StepName } from '../steps.js'

/** What a host does to clear every cause that is its own. Hung loads stay hung, and armed throws stay armed. */
export function clearingSteps({ cradl, entities }: Host): Step[] {
  const { tables, playback, player, scene } = runtimeOf(cradl)
  const releases = (rows: readonly Hold[], name: StepName, field = 'reason'): Step[] =>
    rows.filter((hold) => hold.owner === 'host').map((hold) => ({ do: name, [field]: hold.reason }))
  const steps = [
    ...releases(tables.LoadingHold.rows, 'releaseLoading'),
    ...releases(tables.InputSuppression.rows, 'endCinematic', 'tag'),
    ...releases(tables.HudHold.rows, 'showHud'),
    ...releases(tables.AmbienceSuppression.rows, 'releaseAmbience'),
    ...releases(tables.FeedBlock.rows, 'unblockFeed'),
    ...releases(tables.Fade.rows, 'releaseFade'),
  ]
  for (const reason of playback?.pauses ?? []) steps.push({ do: 'resume', reason })
  if (!player.alive) steps.push({ do: 'respawn' })
  if (!scene.widgetVisible) steps.push({ do: 'showPreview' })
  const { pawn } = cradl
  if (pawn === null) steps.push({ do: 'possess' }, { do: 'visualsApplied' })
  for (const [entity, id] of entities) {
    if (id === pawn && !tables.VisualsApplied.component[id]) steps.push({ do: 'visualsApplied', entity })
  }
  return steps
}

const PROMISE: Readonly<Record<string, (runtime: Runtime, host: Host) => boolean>> = {
  'the player has input': ({ input }) => input.context === 'gameplay',
  'the screen is clear': ({ screen }) => !screen.loading && screen.fade === 0,
  'the HUD is shown': ({ screen }) => screen.hud,
  'the pawn is visible': ({ screen }) => screen.pawnVisible,
  'the ambience sounds': ({ tables }) =>
    tables.AmbienceSource.rows.every((source) => source.fade === 1 && !source.leaving),
  'the portrait is live': ({ preview }) => preview.ready && preview.active && preview.blocked.length === 0,
  'no entity is left behind': ({ tables }) =>
    tables.Owned.rows.length === 1 + tables.AmbienceSource.rows.length && tables.Override.rows.length === 0,
  'no load is left behind': ({ scene }, { loader }) =>
    loader.live.length === Number(scene.cockpit.rig !== null) + Number(scene.pilot.rig !== null),
}
const promises = Object.entries(PROMISE)

/**
 * With every cause cleared, ticks until the promise holds. Returns the parts that still fail when all the time that
 * the settings and the sequences allow has passed.
 */
export function awaitPromise(host: Host, tickSeconds: number, tick: () => void): string[] {
  const runtime = runtimeOf(host.cradl)
  const { settings, tables } = runtime
  const step = Math.min(tickSeconds, settings.maxTickSeconds)
  // Every wait may start, and end, a tick late.
  const ticksOf = (...waits: number[]): number => waits.reduce((sum, wait) => sum + Math.ceil(wait / step) + 2, 0)
  const { loadTimeoutSeconds, fadeOutSeconds, fadeInSeconds, minPlaceholderSeconds } = settings
  const playbacks = tables.IntroPlayback.rows.length + tables.QueuedCutscene.rows.length
  // Each throw that is still armed may cost the portrait a rig, and so another placeholder.
  let ticksLeft =
    ticksOf(settings.minLoadingSeconds, fadeInSeconds, ...tables.Fade.rows.map((fade) => fade.seconds)) +
    ticksOf(loadTimeoutSeconds, Math.max(settings.ambienceFadeSeconds, settings.musicCrossfadeSeconds)) +
    ticksOf(minPlaceholderSeconds) * (1 + host.traps.armed.length) +
    ticksOf(loadTimeoutSeconds, fadeOutSeconds) * playbacks
  const counted = new Set<IntroPlayback>()
  for (; ticksLeft > 0; ticksLeft--) {
    const { playback } = runtime
    if (playback?.sequence && !counted.has(playback) && counted.size < playbacks) {
      counted.add(playback)
      ticksLeft += ticksOf(playback.sequence.duration / playback.rate)
    }
    tick()
    if (promises.every(([, holds]) => holds(runtime, host))) return []
  }
  return promises.filter(([, holds]) => !holds(runtime, host)).map(([name]) => `once all causes are cleared, ${name}`)
}

/** What a disposed install has failed to take with it. */
export function leftAfterDispose({ cradl, world, loader, entities, bystanders }: Host): string[] {
  const ours = new Set<unknown>(Object.values(cradl.components))
  const all = getAllEntities(world)
  const clean =
    all.length === entities.size + bystanders &&
    all.every((entity) => !getEntityComponents(world, entity).some((component) => ours.has(component)))
  return [
    ...(clean ? [] : ['dispose leaves no entity']),
    ...(loader.live.length === 0 ? [] : ['dispose leaves no load']),
  ]
}
