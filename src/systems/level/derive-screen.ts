import type { Actor, Playback } from '../../components/playback-view.js'
import { blendCameras } from '../../sequence/camera-blend.js'
import type { CameraPose, SequencePose } from '../../sequence/types.js'
import { cameraOf } from '../pawn/pose-of.js'
import { isSetAside, outranks, type PlaybackEntry } from '../playback/entry.js'
import type { Runtime } from '../runtime.js'
import { clampFade, EPSILON } from '../timers.js'
import { showSubtitles } from './subtitles.js'

/** Works out what the player sees from the holds and poses that exist now, so that nothing is ever restored. */
export function deriveScreen(runtime: Runtime): void {
  const { screen, tables } = runtime
  const fades = tables.Fade.rows
  screen.fade = 0
  for (let index = 0; index < fades.length; index++) {
    const { entity, level } = fades[index]
    const exiting = runtime.entries[entity]
    if (!exiting || !isSetAside(exiting, tables.Playback.rows)) screen.fade = Math.max(screen.fade, level)
  }
  screen.hud = tables.HudHold.rows.length === 0
  screen.pawnVisible = tables.Pawn.rows.length > 0 && (tables.Actor.rows.length === 0 || !hasProxy(runtime))
  if (screen.protected) protect(runtime)
  if (runtime.onScreen.length > 0 || screen.camera || screen.subtitle || screen.letterbox > 0) showPoses(runtime)
}

function hasProxy({ tables }: Runtime): boolean {
  return tables.Actor.rows.some(isProxy)
}

function isProxy(actor: Actor): boolean {
  return actor.loadout !== null
}

function coversPlayer({ foreground, kind }: Playback): boolean {
  return foreground || kind === 'rehearsal'
}

function protect({ screen, tables, settings, delta, foreground }: Runtime): void {
  const covered = screen.loading || foreground !== null || tables.Playback.rows.some(coversPlayer)
  // Below zero stands for a grace that has not begun, since it must read whole on the tick that starts it.
  if (covered) screen.graceLeft = -1
  else screen.graceLeft = screen.graceLeft < 0 ? settings.graceSeconds : Math.max(0, screen.graceLeft - delta)
  screen.protected = covered || screen.graceLeft > EPSILON
}

function showPoses(runtime: Runtime): void {
  const { screen, onScreen } = runtime
  for (let index = 0; index < onScreen.length; index++) {
    const { pose, blend } = onScreen[index]
    if (pose) screen.fade = Math.max(screen.fade, clampFade(pose.fade * (1 - blend)))
  }
  screen.camera = cameraBelow(runtime, null)
  screen.letterbox = clampFade(letterboxBelow(runtime, null))
  showSubtitles(runtime, winnerBelow(runtime, null, hasSubtitle)?.pose ?? null)
}

const hasCamera = (pose: SequencePose): boolean => pose.camera !== null
const hasLetterbox = (pose: SequencePose): boolean => pose.letterbox > 0
const hasSubtitle = (pose: SequencePose): boolean => pose.subtitle !== null

/** The highest playback under `above` whose pose has something. */
function winnerBelow(
  { onScreen }: Runtime,
  above: PlaybackEntry | null,
  has: (pose: SequencePose) => boolean,
): PlaybackEntry | null {
  let winner: PlaybackEntry | null = null
  for (let index = 0; index < onScreen.length; index++) {
    const entry = onScreen[index]
    if (!entry.pose || !has(entry.pose) || (above && !outranks(above, entry))) continue
    if (!winner || outranks(entry, winner)) winner = entry
  }
  return winner
}

/** An exit blend eases to whatever will show after the teardown. */
function cameraBelow(runtime: Runtime, above: PlaybackEntry | null): CameraPose | null {
  const winner = winnerBelow(runtime, above, hasCamera)
  const camera = winner?.pose?.camera ?? null
  const next = camera && winner?.blend ? (cameraBelow(runtime, winner) ?? cameraOf(runtime)) : undefined
  return camera && winner && next ? blendCameras(camera, next, winner.blend) : camera
}

function letterboxBelow(runtime: Runtime, above: PlaybackEntry | null): number {
  const winner = winnerBelow(runtime, above, hasLetterbox)
  const own = winner?.pose?.letterbox ?? 0
  return winner?.blend ? own + (letterboxBelow(runtime, winner) - own) * winner.blend : own
}
