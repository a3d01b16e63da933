import type { Hold } from '../../src/components/holds.js'
import type { PreviewSlot } from '../../src/components/preview.js'
import { runtimeOf } from '../../src/create.js'
import type { Runtime } from '../../src/systems/runtime.js'
import type { Host } from '../../src/testing/host.js'

type Value = string | number | boolean | null | undefined

const wordIds = new Map<string, number>()
let low = 0
let high = 0

function mix(...values: Value[]): void {
  for (const value of values) {
    const code = typeof value === 'string' ? idOf(value) : value == null ? -7 : +value * 1024
    low = Math.imul(low ^ code, 0x85ebca6b)
    low ^= low >>> 13
    high = Math.imul(high + code + low, 0xc2b2ae35)
    high ^= high >>> 16
  }
}

function idOf(word: string): number {
  let id = wordIds.get(word)
  if (id === undefined) {
    id = 0x100001 + wordIds.size
    wordIds.set(word, id)
  }
  return id
}

/** Mixes items whose order cannot matter. */
function mixBag<Item>(items: Iterable<Item>, mixItem: (item: Item) => void): void {
  const [lowBefore, highBefore] = [low, high]
  let sum = 0
  for (const item of items) {
    low = 0x2545f491
    high = 0x1b873593
    mixItem(item)
    sum = (sum + high) | 0
  }
  low = lowBefore ^ sum
  high = highBefore
  mix('bag')
}

/**
 * A 53-bit digest of all that can change what the level flow does next. It leaves out entity ids, the clock, volumes,
 * reactions on their way to a rig, and how far a timer has run past its limit.
 */
export function fingerprint(host: Host): number {
  const runtime = runtimeOf(host.cradl)
  low = 0x9e3779b9
  high = 0x7f4a7c15
  mixPlayer(runtime)
  mixPlayback(runtime)
  mixHolds(runtime)
  mixPreview(runtime)
  mixHost(host, runtime)
  return (high >>> 0) * 2 ** 21 + (low >>> 11)
}

function mixPlayer({ player, screen, settings, input, tables }: Runtime): void {
  mix(player.alive, player.loadout, player.pilot, player.language, settings.fadeOutSeconds)
  mixBag(player.visited, mix)
  mix(screen.loading, screen.loading ? Math.min(screen.loadingFor, settings.minLoadingSeconds) : 0)
  mix(input.context, input.mapped, input.actions.length, input.moveTarget !== null)
  for (const control of input.controls) mix(control.name, control.value, control.fresh, control.spent)
  mixBag(tables.AmbienceSource.rows, (source) =>
    mix(source.sound, source.leaving, source.sounding, source.fade, source.fadeRate),
  )
}

function mixPlayback({ playback, tables, pending }: Runtime): void {
  for (const queued of tables.QueuedCutscene.rows) mix(queued.id)
  // Only the next tick's checks read these, and a second of one kind adds nothing to them.
  const unpublished = new Set<string>()
  for (const event of pending) {
    if (event.type === 'cue' || 'outcome' in event) unpublished.add(event.type)
  }
  mixBag(unpublished, mix)
  if (!playback) return
  const started = playback.phase === 'playing' || playback.phase === 'fadingOut'
  mix(playback.id, playback.phase, playback.time, playback.rate, playback.pauses.size, playback.rolling)
  mix(started ? 0 : playback.waited, playback.nextCue, playback.outcome, playback.sequence !== null)
  mixBag(playback.firedCues, mix)
  mixBag(playback.rigs, (rig) => mix(rig.path, rig.load?.status))
  if (!started) mixBag(playback.sounds, (sound) => mix(sound.path, sound.load?.status))
  mix(playback.sequenceLoad?.status, tables.Actor.rows.length, tables.Override.rows.length)
}

function mixHolds({ tables }: Runtime): void {
  const mixHold = (hold: Hold): void => mix(hold.owner, hold.reason, hold.outlastsTravel)
  for (const hold of tables.InputSuppression.rows) mixHold(hold)
  mixBag(tables.LoadingHold.rows, (hold) => mix(hold.owner, hold.held))
  mixBag(tables.HudHold.rows, mixHold)
  mixBag(tables.AmbienceSuppression.rows, mixHold)
  mixBag(tables.FeedBlock.rows, mixHold)
  mixBag(tables.Fade.rows, (fade) => mix(fade.owner, fade.level, fade.target, fade.seconds, fade.moving))
  mix(tables.Owned.rows.length)
}

function mixPreview({ scene, preview, settings }: Runtime): void {
  const mixSlot = ({ stale, key, load, rig, waited }: PreviewSlot): void =>
    mix(stale, key, load?.status, rig !== null, load && !rig ? waited : 0)
  mixSlot(scene.cockpit)
  mixSlot(scene.pilot)
  mix(scene.built, scene.widgetVisible, preview.ready, preview.captured, preview.wantsCapture)
  mix(Math.min(preview.placeholderSeen, settings.minPlaceholderSeconds))
}

function mixHost({ entities, loader, traps }: Host, { tables }: Runtime): void {
  mixBag(entities, ([name, entity]) => {
    const marks = [tables.Pawn, tables.VisualsApplied, tables.Binding].map(
      (table) => table.component[entity] !== undefined,
    )
    // An entity that CRADL knows nothing of is as good as none.
    if (marks.includes(true)) mix(name, ...marks)
    else high = 0
  })
  mixBag(loader.live, (load) => {
    if (load.status === 'pending') mix(load.path, load.script.result)
  })
  mixBag(traps.armed, (trap) => mix(trap.callback))
}
